#pragma once

#include "combat/bout.hpp"
#include "field/world.hpp"

// A bout against chosen opponents, in place of the waves and the clock's events.
namespace gwimun::field {

inline bool practising(const World& world) { return combat::is_practice(world.config.practice); }

/// Gives a new run the build of its bout.
void begin_practice(World& world);

/// Brings the opponents in, once their moment has come.
void send_opponents(World& world);

/// Whether they have come and are all dead, with no toad left to burst.
bool bout_is_won(const World& world);

}  // namespace gwimun::field
