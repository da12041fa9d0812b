#pragma once

#include "view/station/scene.hpp"

namespace gwimun::view::indoors {

/// The colour of the White Tiger's fire and lightning in its present phase.
Colour tiger_light(const station::Actor& tiger);

/// From 0, unless it is roaring, to 1.
float loudness_of(const station::Actor& tiger);

/// The spirit fire that the White Tiger wears, and what its body shows of a raised paw, a roar and being winded.
void wear_mantle(const Scene& scene, const station::Actor& tiger, gfx::Instance& body);

}  // namespace gwimun::view::indoors
