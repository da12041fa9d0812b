#pragma once

#include "view/field/standing.hpp"

// The ground that a signature has marked. Every warning and pool is drawn at its true shape and size.
namespace gwimun::view {

void add_patch_lights(const Scene& scene);
/// Pools, and over them the warnings, which fill as their moment nears.
void draw_patches(const Scene& scene);
/// The same again, thinly, over the monsters that stand on them.
void veil_crowd(const Scene& scene);
/// Their outlines again, over the crowd and the dark, which would hide them.
void draw_patch_rims(const Scene& scene);

}  // namespace gwimun::view
