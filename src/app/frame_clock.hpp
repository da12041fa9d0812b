#pragma once

#include <algorithm>
#include <chrono>
#include <utility>

#include "app/saves/settings.hpp"

namespace gwimun::app {

/// Says when each frame is due under a cap, and how long it was.
class FrameClock {
public:
    using Stopwatch = std::chrono::steady_clock;

    explicit FrameClock(Stopwatch::time_point start) : last_(start), due_(start) {}

    Stopwatch::time_point due() const { return due_; }

    /// Returns the seconds since the last frame began.
    float begin_frame(Stopwatch::time_point now, FrameCap cap) {
        // Where the driver does not wait for the display, even no cap keeps a menu from using a whole core.
        constexpr std::array rates{333, 30, 60, 120, 144, 1000};
        const auto gap = std::chrono::nanoseconds(std::chrono::seconds(1)) / rates.at(static_cast<std::size_t>(cap));
        // Counted from when it was due, so that waking late does not lower the rate. A stall is not made up for.
        due_ = std::max<Stopwatch::time_point>(due_ + gap, now + gap / 4);
        return std::chrono::duration<float>(now - std::exchange(last_, now)).count();
    }

private:
    Stopwatch::time_point last_;
    Stopwatch::time_point due_;
};

}  // namespace gwimun::app
