#pragma once

#include <optional>

#include "combat/sorcery.hpp"
#include "content/station/rules.hpp"
#include "core/vec3.hpp"

namespace gwimun::station {

enum class Action : std::uint8_t { fire, aim, reload, use, jump, crouch, sprint, shove, warp, flashlight, heal };

struct Actions {
    std::uint32_t bits = 0;

    constexpr bool has(Action action) const { return (bits & bit(action)) != 0; }
    constexpr void set(Action action, bool on = true) { bits = on ? bits | bit(action) : bits & ~bit(action); }
    static constexpr std::uint32_t bit(Action action) { return 1U << static_cast<unsigned>(action); }
};

inline constexpr float steepest_pitch = 88;

/// One thing done in the bag. `from` and `to` are its slots, unless said otherwise.
struct Order {
    enum class Verb : std::uint8_t {
        move,   ///< Onto an empty slot, into a stack of its kind, or in exchange for another.
        split,  ///< Half goes to the first empty slot.
        drop,   ///< The whole stack, on the floor.
        drop_one,
        use,       ///< Dresses a wound, wards the nearest door, lights incense, or puts a thing on.
        take_off,  ///< `from` is a `Wear`.
        craft,     ///< `from` is a recipe.
        fit,       ///< Onto `gun`.
        unfit      ///< `from` is a `Socket` of `gun`.
    };

    Verb verb = Verb::move;
    Index from = 0;
    Index to = 0;
    content::Gun gun{};
};

/// Everything that a person or a bot can say on one tick.
struct Input {
    Vec2 move;  ///< x is to the right and y is forward; at most 1 long.
    Look look;  ///< Where the head points, before recoil. It is absolute, so the mouse is never scaled by time.
    Actions held;
    Actions pressed;  ///< Since the last tick. The rules keep an early jump, shot, reload or shove until it can happen.
    std::optional<content::Gun> select;
    /// Where the bag pauses the game, a step that carries out an order does nothing else, and takes no time.
    std::optional<Order> order;
};

struct RunConfig {
    std::uint64_t seed = 1;
    bool invulnerable = false;
    bool unarmed = false;
    bool endless = false;
    content::Difficulty difficulty = content::Difficulty::normal;
    combat::Bout practice = combat::no_bout;
    GWIMUN_STATE(seed, invulnerable, unarmed, endless, difficulty, practice)
};

}  // namespace gwimun::station
