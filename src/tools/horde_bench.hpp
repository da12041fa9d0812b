#pragma once

#include <string>

#include "tools/horde_scene.hpp"

namespace gwimun::tools {

struct HordeReport {
    std::string json;  ///< One object (docs/command-line.md).
    std::string csv;   ///< The monsters of the last tick.
};

/// Lets the scene settle, and then times its ticks.
HordeReport bench_horde(const content::Content& content, HordeSceneDef def);

}  // namespace gwimun::tools
