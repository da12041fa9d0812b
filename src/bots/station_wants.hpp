#pragma once

#include <vector>

#include "bots/station_eyes.hpp"

namespace gwimun::bots {

/// Something to use that no objective asks for.
struct Want {
    Vec3 place;
    float metres = 0;     ///< How far it would walk for it.
    bool urgent = false;  ///< Worth going for in the middle of a fight.
    bool brief = false;   ///< It takes one press.
};

/// In Endless, until it has all five.
bool saves_for_a_gun(const station::World& world);

/// The loot that it has seen, and the stashes, beds, benches and shrines that it knows of. Of a stash it knows only
/// whether it has been searched. One that is not `careful` takes what it all but walks into, until it is desperate.
std::vector<Want> wants(const station::World& world, const StationEyes& eyes, bool careful, bool hurried);

}  // namespace gwimun::bots
