#pragma once

#include "station/world.hpp"

namespace gwimun::station {

/// Who attacks whom.
constexpr bool are_foes(Faction a, Faction b) { return a != b; }

/// The body of the player or of an actor that can be attacked now; otherwise null.
const Body* body_of(const World& world, Id id);

/// The metres from which an ordinary monster can see this body, in the light that it stands in.
float seen_from(const World& world, Id id, const Body& body);

/// Monsters within `metres` of it, along the way that sound takes, come to look.
void make_noise(World& world, Vec3 at, float metres);

/// It turns on `target`, as when hurt by it.
void provoke(World& world, Actor& monster, Id target);

/// Sight, noticing, losing the trail and giving up. The named and the Tiger always know where the player is.
void sense(World& world, Actor& monster);

}  // namespace gwimun::station
