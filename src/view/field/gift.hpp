#pragma once

#include "view/field/scene.hpp"

// How a hero's own rule shows.
namespace gwimun::view {

/// A ring of beads at her feet, which light as the gift fills and go out as it is spent.
void draw_gift_gauge(const Scene& scene);

/// What surrounds her while it is awake.
void draw_gift_aura(const Scene& scene);

/// The rule in words, for the first seconds of a run. It is drawn on the stage.
void draw_gift_lesson(const Scene& scene);

Colour gift_colour(const field::World& world);

}  // namespace gwimun::view
