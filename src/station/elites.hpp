#pragma once

#include "station/world.hpp"

// The named and the Tiger: the Field's minds, in the Station's bodies.
namespace gwimun::station {

void run_elite(World& world, Actor& elite);

/// It comes as mist, weakened by each seal that is burnt already.
void add_tiger(World& world);

/// What one burnt seal takes. It never kills.
void weaken_tiger(const World& world, Actor& tiger);

}  // namespace gwimun::station
