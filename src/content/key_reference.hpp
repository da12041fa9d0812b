#pragma once

#include <string>
#include <vector>

#include "content/node.hpp"

namespace gwimun::content {

struct KeyReference {
    std::string markdown;
    std::vector<std::string> faults;  ///< Each number that has no unit, and each rule for units that fits no key.
};

/// Every key that the readers ask for, with its unit, range and meaning. `data` must be sound.
KeyReference key_reference(const Node& data, const std::filesystem::path& units_file);

}  // namespace gwimun::content
