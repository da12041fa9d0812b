#pragma once

#include "field/world.hpp"

namespace gwimun::field {

/// Every monster chases the player in its family's manner, and is pushed by its neighbours and by knockback.
void move_crowd(World& world);

/// The distance at which a monster's touch hurts.
inline float touch_distance(const World& world, Index row) {
    return world.horde.radius[row] * world.rules.crowd.touch_share + world.rules.player.radius;
}

}  // namespace gwimun::field
