#pragma once

#include "field/world.hpp"

namespace gwimun::field {

/// Moves what the weapons have let fly, and resolves its hits.
void move_blows(World& world);

Vec2 orbit_place(const World& world, const Blow& blow);

}  // namespace gwimun::field
