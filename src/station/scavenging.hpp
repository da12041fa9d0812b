#pragma once

#include "station/interaction.hpp"

// Stashes, medical beds and shrines.
namespace gwimun::station {

/// Shares out each budget among its stashes, for this seed.
void stock_stashes(World& world);

/// Shuts this share of the searched stashes again, with new supplies but no more gear, and refills the beds as much.
void restock(World& world, float share);

/// Whether a fixture is a stash or a bed that nobody has finished searching. That much is plain to see.
bool unsearched(const World& world, Index fixture);

/// The points that a bed can still heal.
int points_left(const World& world, Index bed);

/// Whether talismans seal a door or locker with this lock. In Endless, embers stand in for every key.
bool takes_embers(const World& world, content::Lock lock);

std::optional<Offer> stash_offer(const World& world, Index stash);
Offer bed_offer(const World& world, Index bed);
Offer shrine_offer(const World& world, Index shrine);

/// One tick of the use key held on a stash or a bed, after `Player::held_for` has been moved on.
void search(World& world, Index fixture);
void treat(World& world, Index bed);

}  // namespace gwimun::station
