#pragma once

#include "station/world.hpp"

namespace gwimun::station {

/// The share of a gun's damage that is left at a distance.
float falloff(const content::GunDef& gun, float metres);

/// One round of the gun in hand. It starts at the eye, so a muzzle pressed into a wall reaches nothing behind it.
void discharge(World& world, float spread_degrees);

/// Flight and bounces. One that bursts joins the world's `blasts`.
void move_grenades(World& world);

}  // namespace gwimun::station
