#pragma once

#include "field/world.hpp"

namespace gwimun::field {

/// A weapon's figures at a level, with the charms that the player holds. Cards show these same figures.
content::WeaponLevel weapon_figures(const World& world, Index weapon, int level);

/// Uses each weapon that is ready.
void fire_weapons(World& world);

/// The nearest living monster whose edge is within `range`.
std::optional<Index> nearest_monster(const World& world, Vec2 from, float range);

}  // namespace gwimun::field
