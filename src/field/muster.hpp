#pragma once

#include "field/world.hpp"

namespace gwimun::field {

/// Keeps the Parade's host at its number. A run that is staged at some number begins with all of them packed round her.
void muster_host(World& world);

}  // namespace gwimun::field
