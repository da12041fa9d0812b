#pragma once

#include "combat/casting.hpp"

// How the White Tiger hunts: blows in chains, the opening that a missed chain leaves, and the roar between phases.
namespace gwimun::combat {

/// `cast` calls it. Marks the claws, lunges after them, and decides what comes of each link of a chain.
void hunt(Stage& stage, Id id, Index breed, Mind& mind, const Intents& intents);

/// Calls off all that it has begun, and takes up the ground that it has marked.
void abandon_hunt(Sorcery& sorcery, Id id, Mind& mind, Time now);

inline bool is_winded(const Mind& mind, const content::Breed& breed, Time now) {
    return breed.rank == content::Rank::boss && now < mind.stunned_until;
}

/// The factor on all the damage that it takes.
inline float weakness(const Mind& mind, const content::Breed& breed, const content::BossRules& rules, Time now) {
    return is_winded(mind, breed, now) ? rules.winded_damage : 1;
}

}  // namespace gwimun::combat
