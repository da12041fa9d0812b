#pragma once

#include <cstdint>
#include <limits>

#include "core/state.hpp"

namespace gwimun {

/// Fixed-point time. Both a tick and a millisecond are whole numbers of it, so no cooldown is rounded to ticks.
using Time = std::int64_t;

inline constexpr int ticks_per_second = 60;
inline constexpr Time one_tick = 1000;
inline constexpr Time one_second = one_tick * ticks_per_second;
inline constexpr Time never = std::numeric_limits<Time>::max() / 2;
inline constexpr float tick_seconds = 1.0F / ticks_per_second;

/// For durations, which are never negative.
constexpr Time from_seconds(double seconds) { return (static_cast<Time>(seconds * one_second * 2) + 1) / 2; }
constexpr double exact_seconds(Time time) { return static_cast<double>(time) / one_second; }
constexpr float to_seconds(Time time) { return static_cast<float>(exact_seconds(time)); }
constexpr Time scaled(Time time, float factor) { return from_seconds(exact_seconds(time) * factor); }

struct Clock {
    Time now = 0;
    Time step = one_tick;  ///< How far a tick moves it. A time warp lowers this.
    GWIMUN_STATE(now, step)

    constexpr float dt() const { return to_seconds(step); }
};

/// Monsters and the run clock follow the world's; the player's body and weapons follow the player's.
struct Clocks {
    Clock world;
    Clock player;
    GWIMUN_STATE(world, player)

    constexpr void tick() {
        world.now += world.step;
        player.now += player.step;
    }
};

}  // namespace gwimun
