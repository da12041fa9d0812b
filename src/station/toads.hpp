#pragma once

#include "station/harm.hpp"
#include "station/world.hpp"

// The exploding toad.
namespace gwimun::station {

/// It hunts as an ordinary monster does, in hops, and swells and bursts in place of striking.
void run_toad(World& world, Actor& toad);

/// A shove. One that is swelling goes on swelling.
void throw_toad(const World& world, Actor& toad, Vec2 way);

/// One that has just been killed: through the head it leaves its gland, and any other way it goes off.
void toad_fell(World& world, Actor& toad, const Blow& blow);

/// Swelling, or dead and about to go off. Either way it bursts at its spell's end.
bool is_lit(const World& world, const Actor& toad);

/// The blast that it would make if it burst now.
Blast blast_of(const World& world, const Actor& toad);

/// Whether an actor is a toad whose blast would reach this body.
bool endangers(const World& world, const Actor& actor, const Body& body);

/// Whether it is time for the director to send one.
bool toad_is_due(const World& world);

}  // namespace gwimun::station
