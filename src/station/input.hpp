#pragma once

#include <optional>

#include "content/station/items.hpp"
#include "core/vec3.hpp"

namespace gwimun::station {

enum class Action : std::uint8_t { fire, aim, reload, use, jump, crouch, sprint, shove, warp, flashlight };

struct Actions {
    std::uint32_t bits = 0;

    constexpr bool has(Action action) const { return (bits & bit(action)) != 0; }
    constexpr void set(Action action, bool on = true) { bits = on ? bits | bit(action) : bits & ~bit(action); }
    static constexpr std::uint32_t bit(Action action) { return 1U << static_cast<unsigned>(action); }
};

inline constexpr float steepest_pitch = 88;

/// Everything that a person or a bot can say on one tick.
struct Input {
    Vec2 move;  ///< x is to the right and y is forward; at most 1 long.
    Look look;  ///< Where the head points, before recoil. It is absolute, so the mouse is never scaled by time.
    Actions held;
    Actions pressed;  ///< Since the last tick. The rules keep an early jump, shot, reload or shove until it can happen.
    std::optional<content::Gun> select;
};

struct RunConfig {
    std::uint64_t seed = 1;
    bool invulnerable = false;
    bool unarmed = false;
    GWIMUN_STATE(seed, invulnerable, unarmed)
};

}  // namespace gwimun::station
