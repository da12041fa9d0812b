#pragma once

#include "field/world.hpp"

namespace gwimun::field {

/// Gives each named monster and the boss its thought for this tick, and carries it out.
void run_elites(World& world);

/// Their shots, marks and fire: these move, land and hurt.
void move_hazards(World& world);

}  // namespace gwimun::field
