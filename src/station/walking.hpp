#pragma once

#include "station/bodies.hpp"
#include "station/world.hpp"

// How monsters and the shaman get about.
namespace gwimun::station {

/// Keeps an actor's route to `goal` fresh, and returns the way to go on this tick: zero once it is there.
/// A `flanker` keeps away from the opening by which the others will come, if there is another.
Vec2 steer(const World& world, Actor& actor, Vec3 goal, bool flanker = false);

/// Turns at most this many degrees a second.
void face(const World& world, Actor& actor, Vec2 way, float degrees_a_second = 420);

/// Moves it at about `velocity`, around other bodies, and puts it in its `move` or `idle` pose.
void walk(World& world, Actor& actor, Vec2 velocity, float climbs = step_height);

/// Puts a body somewhere else, as if it had always been there.
void place(const World& world, Actor& actor, Vec3 at);

/// A new actor with its breed's row of the bestiary. References to other actors do not survive this.
Actor& add_monster(World& world, Index breed, Vec3 at);

}  // namespace gwimun::station
