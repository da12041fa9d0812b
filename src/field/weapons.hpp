#pragma once

#include <span>

#include "field/world.hpp"

namespace gwimun::field {

/// The weapon in a slot, or its evolution.
inline const content::WeaponDef& form_in(const World& world, Index slot) {
    return world.content.arsenal.form(world.build.weapons[slot].weapon, world.build.weapons[slot].level);
}

/// A weapon's figures at a level, with the charms that the player holds. Cards show these same figures.
content::WeaponLevel weapon_figures(const World& world, Index weapon, int level);

/// Uses each weapon that is ready.
void fire_weapons(World& world);

/// The nearest living monster whose edge is within `range`. `but` is sorted.
std::optional<Index> nearest_monster(const World& world, Vec2 from, float range, std::span<const Id> but = {});

}  // namespace gwimun::field
