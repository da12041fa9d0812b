#pragma once

#include "station/world.hpp"

namespace gwimun::station {

/// Whether a monster at close quarters can get at a body: directly, under a table, or over the edge of a perch.
bool can_get_at(const World& world, const Body& monster, const Body& target, content::Blocks what);

}  // namespace gwimun::station
