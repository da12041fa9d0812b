#pragma once

#include "view/field/standing.hpp"

// Chests, jars and shrines.
namespace gwimun::view {

void add_find_lights(const Scene& scene);
/// A chest's glow, and a shrine's ring, which fills as she prays.
void draw_find_grounds(const Scene& scene);
void add_finds(const Scene& scene, std::vector<Standing>& standing);
/// What a chest held rises out of it.
void draw_prizes(const Scene& scene);

/// What to do at a shrine that she is near.
void draw_shrine_hints(const Scene& scene);

}  // namespace gwimun::view
