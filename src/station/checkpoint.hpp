#pragma once

#include <algorithm>

#include "station/world.hpp"

namespace gwimun::station {

/// A retry begins with at least half her health, or a mission finished on the last breath would be a trap.
inline void take_up_checkpoint(World& world) {
    world.events.clear();
    Health& health = world.player.health;
    health.points = std::max(health.points, (health.most + 1) / 2);
}

}  // namespace gwimun::station
