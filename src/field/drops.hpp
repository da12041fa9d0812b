#pragma once

#include "field/world.hpp"

namespace gwimun::field {

/// The gem, potion and chest that a death leaves, where the player can get at them.
void drop_loot(World& world, const Monster& dead);

/// When there are too many, the furthest joins its nearest neighbour, so no XP is lost.
void drop_gem(World& world, Vec2 at, std::int64_t xp);

void collect_drops(World& world);

float pickup_range(const World& world);

}  // namespace gwimun::field
