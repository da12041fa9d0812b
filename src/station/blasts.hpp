#pragma once

#include "station/world.hpp"

namespace gwimun::station {

/// The share of a blast that reaches a body: none behind a wall or a shut door.
float exposure(const World& world, const Blast& blast, const Body& body);

/// Sets off those of the world's `blasts` that are due. What they set off in turn waits for a later tick.
void run_blasts(World& world);

}  // namespace gwimun::station
