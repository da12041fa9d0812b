#pragma once

#include "field/world.hpp"

namespace gwimun::field {

/// Moves what the weapons have let fly, and resolves its hits.
void move_blows(World& world);

/// A new one, with every figure at its default.
Blow& add_blow(World& world);

/// Where a sweeping blade points at a moment on the player's clock.
float swing_degrees(const content::WeaponDef& def, const Blow& blow, Time when);

/// A turret's pole, as against its shots.
inline bool is_pole(const content::WeaponDef& def, const Blow& blow) {
    return def.motion == content::Motion::turret && blow.velocity == Vec2{};
}

Vec2 orbit_place(const World& world, const Blow& blow);

}  // namespace gwimun::field
