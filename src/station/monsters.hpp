#pragma once

#include "station/world.hpp"

namespace gwimun::station {

/// One tick of a monster's legs and arms: prowling, searching, pursuit, doors, rushes and blows.
/// Unless it may `advance`, it stands its ground, and still strikes whoever comes in reach.
void run_monster(World& world, Actor& monster, bool advance = true);

}  // namespace gwimun::station
