#pragma once

#include <cstdint>

namespace gwimun::platform {

/// Keeps one of SDL's subsystems started, if it can be.
class Subsystem {
public:
    explicit Subsystem(std::uint32_t flags);
    ~Subsystem();
    Subsystem(const Subsystem&) = delete;
    Subsystem& operator=(const Subsystem&) = delete;

    bool started() const { return started_; }

private:
    std::uint32_t flags_;
    bool started_;
};

}  // namespace gwimun::platform
