#pragma once

#include "content/station/building.hpp"

namespace gwimun::content {

inline constexpr float stair_landing = 2;  ///< At each end of a flight.

/// Assembles the kit: floors, ceilings, walls cut around their openings, steps, fillings and solid furniture.
std::vector<Solid> assemble(const Building& building);

}  // namespace gwimun::content
