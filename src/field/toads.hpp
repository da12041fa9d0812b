#pragma once

#include "field/world.hpp"

namespace gwimun::field {

inline bool is_toad(const World& world, Index breed) { return breed == world.content.bestiary.toad_breed(); }

/// Null unless this toad is about to burst.
const Fuse* fuse_of(const World& world, Id toad);

/// Bursts the toads whose time has come, and lights those that have come near the player or been killed.
void run_toads(World& world);

}  // namespace gwimun::field
