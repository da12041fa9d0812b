#pragma once

#include "station/world.hpp"

namespace gwimun::station {

/// Rings the bell, and sets how far this tick moves each clock.
void run_warp(World& world, const Input& input);

/// Looking, walking, jumping, crouching, sprinting, the flashlight and getting one's breath back.
void steer_player(World& world, const Input& input);

}  // namespace gwimun::station
