#pragma once

#include "content/ground_look.hpp"
#include "view/field/scene.hpp"

namespace gwimun::view {

/// Fireflies, falling snow or wisps. They keep no state: each is a function of its place and the time.
void draw_drifters(const Scene& scene, content::Air air);
/// The light that wisps cast on the ground.
void add_drifter_lights(const Scene& scene, content::Air air);

}  // namespace gwimun::view
