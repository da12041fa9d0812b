#pragma once

#include <vector>

#include "station/world.hpp"

// The basement's hazard: torn cables that hang into the flood, and arc while their room's lamps burn.
namespace gwimun::station {

struct Cable {
    Vec3 foot;          ///< Where it meets the water.
    float warning = 0;  ///< Rises from 0 to 1 before an arc, and stays there through it.
    bool arcs = false;
};

/// Those that have power and water, as they are now.
std::vector<Cable> live_cables(const World& world);

/// Shocks whoever stands in the water round an arcing cable.
void run_cables(World& world);

}  // namespace gwimun::station
