#pragma once

#include <string>

#include "content/station/rules.hpp"

namespace gwimun::station {

/// Changes whenever anything that the navigation mesh depends on changes in that room.
std::string fingerprint(const content::Building& building, Index room);

/// A line for each room that has changed since the mesh was baked; empty if none has.
std::string stale_rooms(const content::Building& building);

/// Throws BadInput, with a `file:line: key: what is wrong` line for each fault: a stale mesh, a sealed room, a thing
/// that cannot be reached, or a mission that some seed could not finish, or not without paying embers.
void check_level(const content::StationRules& rules);

}  // namespace gwimun::station
