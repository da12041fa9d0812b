#pragma once

#include <functional>

#include "view/lab/playground.hpp"

// What the lab's two views agree on.
namespace gwimun::view::lab {

inline constexpr Colour spirit_blue = rgb(0x70C8FF);
inline constexpr Colour lamplight = rgb(0xFF9A40);
inline constexpr float dying_seconds = 0.35F;
inline constexpr float lobbing_seconds = 0.25F;

/// From a place in the yard to the stage.
using Projection = std::function<Vec2(Vec2)>;

/// Where the possessed matchlock hovers, in the yard, without her picture's offset.
inline Vec2 gun_place(const Playground& playground) {
    const Yard& yard = playground.yard();
    return yard.muzzle() + Vec2{-12 * yard.hero().facing, 0.4F * std::sin(playground.reactions().seconds() * 3)};
}

/// How far her run has come through one cycle of two steps.
inline float stride_share(const Hero& hero) { return std::fmod(hero.steps / 2, 1.0F); }

inline bool is_running(const Hero& hero) { return std::abs(hero.motion.base().x) > 20; }

}  // namespace gwimun::view::lab
