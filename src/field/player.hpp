#pragma once

#include "field/world.hpp"

namespace gwimun::field {

/// How far she sees while she is blinded, in px.
inline constexpr float blind_sight = 270;

/// Walking, dashing and regeneration.
void steer_player(World& world, const Input& input);

/// In px/s, with charms, slows and water.
float walking_speed(const World& world);

/// Restores a share of full health.
void heal_player(World& world, float share);

}  // namespace gwimun::field
