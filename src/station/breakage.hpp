#pragma once

#include "station/world.hpp"

// What bullets, shoves and blasts break: windows, cameras and gas cylinders.
namespace gwimun::station {

/// A shot that passes this near to a camera's `handle` breaks it.
inline constexpr float camera_radius = 0.24F;

/// Whether a box is a pane or a cylinder that has been broken, and now stops only bodies.
bool is_wrecked(const World& world, const content::Solid& solid);

/// Whether a gas cylinder has been hit and is about to burst.
bool cylinder_burns(const World& world, Index fixture);

/// Whether feet are on broken glass: a patch of the level's, or what fell from a window.
bool on_glass(const World& world, Vec3 feet);

/// Answers this tick's events, so the shot that breaks a pane is stopped by it. Steps on glass are heard here too.
void break_things(World& world);

}  // namespace gwimun::station
