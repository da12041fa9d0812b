#pragma once

#include "gfx/space/draw_list.hpp"

namespace gwimun::view::indoors {

/// Embers or smoke that leave a place without end. Each is worked out from the time, so none has to be kept.
struct Plume {
    Vec3 at;
    Vec3 scatter;  ///< How far from `at` one may start, along each axis.
    Vec3 travel;   ///< Over its life.
    int count = 1;
    float life = 1;  ///< Seconds.
    Vec2 width;      ///< At birth and at death.
    gfx::QuadStyle style;
    std::uint64_t seed = 0;

    void draw(gfx::DrawList& list, const gfx::Sprite& sprite, float seconds) const;
};

/// A picture that stands upright on `foot`, turned to the eye.
void stand(gfx::DrawList& list, const gfx::Frame& frame, Vec3 foot, Vec2 size, const gfx::QuadStyle& style);

inline constexpr Vec3 skyward{0, 1, 0};
/// Enemy fire has the same red in both modes.
inline constexpr Colour hostile_fire = rgb(0xFF2A48);

constexpr gfx::QuadStyle shining(Colour colour) { return {.tint = colour, .additive = 1}; }

}  // namespace gwimun::view::indoors
