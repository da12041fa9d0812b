#pragma once

#include "station/world.hpp"

namespace gwimun::station {

/// Flames, talismans and marked floor.
void move_hazards(World& world);

}  // namespace gwimun::station
