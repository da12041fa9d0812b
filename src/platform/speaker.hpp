#pragma once

#include <functional>
#include <span>

#include "platform/subsystem.hpp"

namespace gwimun::platform {

/// The sound device. It calls `render` on a thread of its own, for interleaved stereo samples.
class Speaker {
public:
    using Render = std::function<void(std::span<float>)>;

    Speaker(int sample_rate, Render render);
    ~Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;

    /// False on a machine with no sound device.
    bool present() const { return device_ != 0; }

private:
    Subsystem audio_;
    Render render_;
    std::uint32_t device_ = 0;
};

}  // namespace gwimun::platform
