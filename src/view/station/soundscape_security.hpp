#pragma once

#include "view/station/soundscape_air.hpp"

namespace gwimun::view::indoors {

/// This tick's sounds of cameras, glass and gas.
void sound_security(const station::World& world, const Sound& sound, Air& air);

/// Cameras' motors and whines, the siren, the feed's hiss, and the weather at broken windows.
void add_security_loops(const station::World& world, std::vector<Air::Loop>& loops);

}  // namespace gwimun::view::indoors
