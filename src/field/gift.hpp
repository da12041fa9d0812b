#pragma once

#include "field/world.hpp"

// The heroes' own rules. The scholar's is about cards, and is in growth.cpp.
namespace gwimun::field {

/// Call once the crowd has moved, and before the weapons fire.
void run_gift(World& world);

/// Call for a hit that is about to hurt her. Returns true if a ward has taken it.
bool gift_meets_hit(World& world);

/// Whether the trance is on, the ward is up, or the ambush is sprung.
bool gift_is_awake(const World& world);

}  // namespace gwimun::field
