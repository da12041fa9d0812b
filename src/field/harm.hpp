#pragma once

#include "field/world.hpp"

namespace gwimun::field {

/// Takes it from a named's shield first. Returns how much of it was not overkill.
int wound(World& world, Index row, int amount);

/// A hit by the weapon in `slot`, with its critical roll and knockback. Returns false if the monster is dead already.
bool hurt_monster(World& world, Index row, Index slot, float damage, Vec2 push);

/// Returns false if a dash, a ward or the grace after a hit let it pass.
bool hurt_player(World& world, const Monster& by, int damage, const content::SlowDef& slow = {});

/// The strongest of the monsters that touch the player hurts her.
void touch_player(World& world);

/// The one place where a death pays, so that several lethal hits pay once.
void remove_dead(World& world);

}  // namespace gwimun::field
