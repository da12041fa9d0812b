#pragma once

#include <feel/time_scale.hpp>

#include "core/time.hpp"

namespace gwimun::app {

/// After a longer stall the game loses the time, since the player could not see what she would be catching up on.
inline constexpr float longest_frame = 0.2F;

/// Turns frames of any length into whole ticks, so the frame rate, stalls, pauses and hit-stops decide only when a
/// tick happens, never what it does.
class Pacer {
public:
    /// Starts a frame. A pause is simply not calling this.
    feel::TimeStep pass_time(float real_seconds) {
        const feel::TimeStep step = time_.advance(feel::Seconds{std::min(real_seconds, longest_frame)});
        ticks_owed_ += static_cast<double>(step.game.count()) * ticks_per_second;
        return step;
    }

    /// Calls `tick` for each that the frame has earned. Time earned while `waiting` is dropped.
    void run(auto waiting, auto tick) {
        for (; ticks_owed_ >= 1 && !waiting(); ticks_owed_ -= 1) {
            tick();
        }
        ticks_owed_ = waiting() ? 0 : ticks_owed_;
    }

    feel::TimeScale& time() { return time_; }
    const feel::TimeScale& time() const { return time_; }
    /// The share of the last tick that should not be shown yet.
    float lag() const { return 1 - static_cast<float>(ticks_owed_); }

private:
    feel::TimeScale time_;
    double ticks_owed_ = 0;
};

}  // namespace gwimun::app
