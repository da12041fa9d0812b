#pragma once

#include "field/world.hpp"

namespace gwimun::field {

/// XP needed to leave `level`.
float xp_to_next(const content::GrowthDef& growth, int level);

/// Each level gained is owed its own pick.
void gain_xp(World& world, float xp);

/// If a pick is owed, lays out cards. There is always at least one.
void deal_cards(World& world);

/// How many more times she may reroll, skip or banish.
int uses_left(const World& world, Verdict verdict);

/// Carries out a verdict, and deals again if more picks are owed. One that is not allowed is ignored.
void answer_offer(World& world, const Input& input);

/// The level at which she holds the weapon or charm; 0 if she does not.
int held_level(const Build& build, Card::Kind kind, Index item);

/// Whether a weapon or charm can be dealt in this run. The hero's own weapon and its charm always can.
bool is_in_pool(const World& world, Card::Kind kind, Index item);

/// Whether her weapons evolve only beside their charms.
inline bool needs_pairs(const World& world) { return world.hero().gift != content::Gift::learning; }

/// The charm that a weapon evolves with; `no_index` if there is none.
Index charm_for(const content::Arsenal& arsenal, Index weapon);

/// Whether a card's weapon or charm makes a pair with one that she holds, and that has yet to evolve.
bool completes_pair(const World& world, const Card& card);

/// Whether a chest would evolve this weapon: it is at its last level, and she holds any charm that it needs.
bool is_ripe(const World& world, Index weapon);

inline bool is_evolution(const World& world, const Card& card) {
    return card.kind == Card::Kind::weapon && world.content.arsenal.is_evolved(card.item, card.level);
}

/// An evolution if one is ripe, or else a level of something that she holds, or else the meal.
Card draw_prize(World& world);

void apply_card(World& world, const Card& card);

/// Works out `boons` from the perks, the charms and the blessing.
void sum_boons(Build& build, const content::Arsenal& arsenal);

/// The build as it would be after a charm's card.
Build with_charm(Build build, const content::Arsenal& arsenal, const Card& card);

/// The id of a card's weapon, evolution or charm, which names its icon and texts.
std::string item_name(const World& world, const Card& card);

}  // namespace gwimun::field
