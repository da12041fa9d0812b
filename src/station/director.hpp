#pragma once

#include "station/world.hpp"

namespace gwimun::station {

/// How many ordinary monsters may wind up at one target at once.
int attack_tokens(const World& world);

/// Sends for this many low spirits, apart from the budget. They come as soon as there is an unseen way in.
void summon(World& world, int count);

/// Paces the waves and rests, brings in the named and the Tiger, and brings back whoever was left far behind.
void direct(World& world);

}  // namespace gwimun::station
