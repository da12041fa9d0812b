#pragma once

#include "view/field/standing.hpp"

// What is drawn straight from the world, with no state of its own: drops, the player's blows and hostile fire.
namespace gwimun::view {

/// Rises at the start of a life and falls at its end.
inline float presence(float age, float left, float ease_in, float ease_out) {
    return saturate(std::min(age / ease_in, left / ease_out));
}

void add_object_lights(const Scene& scene);

/// Pools, marked ground, gems and potions.
void draw_ground_objects(const Scene& scene);

/// Burning ground and the ring of fire.
void add_fires(const Scene& scene, std::vector<Standing>& standing);

/// Drawn last of all in the world, with the rims of marked ground, since these are what must be dodged.
void draw_hostile_shots(const Scene& scene);

}  // namespace gwimun::view
