#pragma once

#include "view/field/scene.hpp"

// What surrounds a named or the boss: its own colour, its rage, and the tell of the move that it is winding up.
namespace gwimun::view {

void add_aura_lights(const Scene& scene);
void draw_auras(const Scene& scene);
/// Over the crowd: arrowheads in the shape of the volley that is coming, which tell a row from a fan or a ring.
void draw_volley_tells(const Scene& scene);

}  // namespace gwimun::view
