#pragma once

#include "station/world.hpp"

namespace gwimun::station {

/// Lays out the level's loot, and stocks its stashes, for this seed.
void deal_loot(World& world);

/// Lays a stack on the open floor nearest to a place.
void drop(World& world, content::Stack stack, Vec3 near);

/// How many of an item the player could take now.
int room_for(const World& world, Item item);

/// Gives as much of a stack as fits, and returns how many are left. A gun comes loaded.
int give(World& world, content::Stack stack);

/// A stack that is found, as the difficulty has it.
content::Stack supplied(const World& world, content::Stack stack);

/// Gives what was found in a locker or the like, and lays on the floor whatever does not fit.
void hand_over(World& world, std::span<const content::Stack> stacks, Vec3 near);

/// A few pistol rounds, so that no run becomes unwinnable.
void drop_rounds_if_dry(World& world, Vec3 near);

/// Embers, a named's first-aid kit, and pistol rounds for a player who is nearly dry.
void leave_spoils(World& world, const Actor& fallen);

}  // namespace gwimun::station
