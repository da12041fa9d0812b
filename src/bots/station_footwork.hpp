#pragma once

#include "bots/station_eyes.hpp"

namespace gwimun::bots {

/// Where to step in a fight: out of reach, out of the flames' way and, other things being equal, along `wanted`.
Vec2 footwork(const station::World& world, const StationEyes& eyes, const content::BotDef& def, Vec2 wanted);

/// The quickest way to run off marked floor.
Vec2 way_off_marks(const station::World& world, const StationEyes& eyes);

/// Whether a knee-high flame is about to arrive.
bool must_jump(const station::World& world, const StationEyes& eyes);

}  // namespace gwimun::bots
