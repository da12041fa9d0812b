#pragma once

#include "field/world.hpp"

// Chests, jars and shrines.
namespace gwimun::field {

/// How long a find stays once it is used.
inline constexpr Time find_lingers = 3 * one_second;

void add_find(World& world, Find::Kind kind, Vec2 at);

/// Sets down those that are due, uses those that she or her blows have reached, and ends a blessing.
void tend_finds(World& world);

}  // namespace gwimun::field
