#pragma once

#include "station/world.hpp"

namespace gwimun::station {

struct Blow {
    Id source{};
    Weapon weapon{};
    float damage = 0;  ///< Before attack and defence.
    Vec3 at;
    Vec3 way;
    content::HitZone zone = content::HitZone::body;
};

/// Returns whether it did any damage. It never adds or removes an actor.
bool hurt_actor(World& world, Actor& victim, const Blow& blow);

/// Returns false during the grace after a hit.
bool hurt_player(World& world, const Who& by, float damage);

/// Makes an ordinary monster or a named break off what it is doing. A toad goes on swelling.
void stagger(const World& world, Actor& monster);

}  // namespace gwimun::station
