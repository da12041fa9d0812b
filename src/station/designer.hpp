#pragma once

#include <functional>

#include "station/world.hpp"

// What live tuning and the designer panel do to a run, between two ticks and outside its rules (docs/tuning.md).
namespace gwimun::station {

/// `swap` gives `world.content` new values of the same shape. What the state had copied from the old ones is brought up
/// to date, and everyone keeps the same share of health.
void retune(World& world, const std::function<void()>& swap);

/// Removes every monster and all that they have cast, with no kill and no drop.
void clear_monsters(World& world);

/// Either way in time. The missions, the building and what she carries stay, the monsters go, and what was due earlier
/// is left out.
void jump_to(World& world, Time time);

/// On the floor ahead of her; the Tiger comes as mist, to a hall. Returns how many came: there is one Tiger at a time,
/// and a limit to the rest.
int spawn(World& world, Index breed, int count);

/// One of a thing, or a magazine of ammunition. False if she has no room for it.
bool grant(World& world, Item item);

/// The same, on the floor ahead of her.
void set_down(World& world, Item item);

}  // namespace gwimun::station
