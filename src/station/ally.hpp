#pragma once

#include "station/world.hpp"

// The shaman. Once freed she follows and throws talismans; she can be downed but not killed.
namespace gwimun::station {

void add_ally(World& world);

/// She is the first actor, from the start of a run to its end.
inline const Actor& ally(const World& world) { return world.actors.front(); }

void run_ally(World& world, Actor& shaman);
void help_up(World& world, Actor& shaman);

}  // namespace gwimun::station
