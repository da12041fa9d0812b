#pragma once

#include "field/world.hpp"

namespace gwimun::field {

/// XP needed to leave `level`.
float xp_to_next(const content::GrowthDef& growth, int level);

/// Each level gained is owed its own pick.
void gain_xp(World& world, float xp);

/// If a pick is owed, lays out cards. There is always at least one.
void deal_cards(World& world);

/// Takes a card of the offer, and deals again if more picks are owed. A place with no card is ignored.
void pick_card(World& world, std::size_t place);

void apply_card(World& world, const Card& card);

/// The build as it would be after a charm's card.
Build with_charm(Build build, const content::Arsenal& arsenal, const Card& card);

/// The id of a card's weapon or charm, which names its icon and texts.
std::string item_name(const World& world, const Card& card);

}  // namespace gwimun::field
