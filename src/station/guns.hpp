#pragma once

#include "station/world.hpp"

namespace gwimun::station {

/// Drawing, aiming, firing, reloading and the shove.
void handle_guns(World& world, const Input& input);

/// Breaks off whatever the hands are doing.
void draw_gun(World& world, Gun gun);

/// Breaks off a reload, to free the hands.
void put_gun_down(World& world);

/// Degrees from the aim to the edge of the cone that the next shot falls in.
float spread_degrees(const World& world);

}  // namespace gwimun::station
