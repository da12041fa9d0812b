#pragma once

#include "bots/station_eyes.hpp"

namespace gwimun::bots {

/// What a bot would like of its feet, if it were in no danger.
struct Stance {
    Vec2 wanted;  ///< The way of its errand, as long as that is pressing.
    std::optional<Vec3> facing;
    float nearest = 0;  ///< The distances from that which suit its guns.
    float furthest = 1e3F;
};

struct Footing {
    Vec2 way;
    bool runs = false;  ///< It turns its back and sprints.
    float harm = 0;     ///< The damage that it expects even so.
};

/// Where to step in a fight. It imagines the next two seconds, with the monsters doing what they usually do.
Footing footwork(const station::World& world, const StationEyes& eyes, const content::BotDef& def,
                 const Stance& stance);

/// Whether a knee-high flame or a shockwave is about to arrive.
bool must_jump(const station::World& world, const StationEyes& eyes);

/// Whether a flame is about to arrive that would pass over a crouch.
bool must_duck(const station::World& world, const StationEyes& eyes);

}  // namespace gwimun::bots
