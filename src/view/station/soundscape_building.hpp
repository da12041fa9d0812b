#pragma once

#include "view/station/soundscape_air.hpp"

namespace gwimun::view::indoors {

/// Sounds what the last tick did to the building: its doors, its fixtures, and the bullets and grenades that hit it.
void sound_building(const station::World& world, const Sound& sound, Air& air);

}  // namespace gwimun::view::indoors
