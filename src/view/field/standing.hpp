#pragma once

#include "view/field/scene.hpp"

namespace gwimun::view {

/// Something upright. These are drawn back to front, after all their shadows.
struct Standing {
    /// A threat shows faintly through a screen that it is behind. A named shows through everything.
    enum class Role : std::uint8_t { other, screen, threat, named };
    const gfx::Frame* frame = nullptr;
    gfx::Pose pose{{}};
    gfx::Style style;
    float shadow = 0;  ///< Half the width of the shadow under it. With 0 it casts none.
    float lift = 0;    ///< Height above the ground.
    Role role = Role::other;
    float wet = 0;               ///< From 0 on land to 1 over water.
    bool floats = false;         ///< It passes over water without touching it.
    float sunk = 0;              ///< The share of it that is under the ground.
    bool spotlit = false;        ///< The ground is lit round it, to show whether it casts a shadow.
    Colour outline{0, 0, 0, 0};  ///< Parts a named from the crowd.
    bool raging = false;
};

/// A body that falls is shown from the side, since from the front it would be only a head.
inline Vec2 side_on(Vec2 facing) { return {facing.x < 0 ? -1.0F : 1.0F, 0}; }

/// A body's `wet` after one more tick at a place.
float wetter(float wet, const field::World& world, Vec2 at);

/// Its shadow on land, and its ripples in water.
void draw_footing(const Scene& scene, const Standing& thing);

/// A wader's feet fade into the water.
void draw_upright(const Scene& scene, const Standing& thing, float opacity = 1);

}  // namespace gwimun::view
