#pragma once

#include "station/nav_mesh.hpp"
#include "station/world.hpp"

namespace gwimun::station {

/// Whether an opening is, or is about to be, wide enough to walk through.
bool stands_open(const World& world, Index door);

/// A leaf swings away from whoever opens it.
void open_door(World& world, Index door, Vec3 opener);
void close_door(World& world, Index door);
/// A monster's blow. The door bursts open at the last that it can take, or at once if the blow is `mighty`.
void batter_door(World& world, Index door, Vec3 monster, bool mighty);

/// Swings the leaves and raises the shutter. A leaf stops on any body, except that it shoulders monsters aside to open.
void move_doors(World& world);

/// The way from one place to another, as the doors are now. `shuns` is an opening to go round if that is not too far.
Path find_path(const World& world, Vec3 from, Vec3 to, Index shuns = no_index);

/// The door that is not open and that a walk from `from` through `corners` is about to meet, or `no_index`.
/// The next corner is the last.
Index door_ahead(const World& world, Vec3 from, std::span<const Vec3> corners);

}  // namespace gwimun::station
