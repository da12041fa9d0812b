#pragma once

#include <filesystem>
#include <fstream>

#include "field/world.hpp"

namespace gwimun::station {
struct World;
}

namespace gwimun::tools {

/// Writes a run's events as JSON Lines (docs/command-line.md).
class EventLog {
public:
    /// Throws BadInput if the file cannot be made.
    explicit EventLog(const std::filesystem::path& path);

    /// The events of the last step.
    void record(const field::World& world);
    void record(const station::World& world);
    /// Throws if anything written so far was lost.
    void flush();

private:
    std::filesystem::path path_;
    std::ofstream file_;
};

}  // namespace gwimun::tools
