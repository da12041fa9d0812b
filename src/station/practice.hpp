#pragma once

#include "combat/bout.hpp"
#include "station/world.hpp"

// A bout against chosen opponents in a lit hall, in place of the missions and the director's waves.
namespace gwimun::station {

inline bool practising(const World& world) { return combat::is_practice(world.config.practice); }

/// Puts the player of a new run in the hall, with the kit of her bout.
void begin_practice(World& world);

/// Brings the opponents in, keeps them on her trail, and clears the run once they are dead. It comes last in a tick.
void run_practice(World& world);

}  // namespace gwimun::station
