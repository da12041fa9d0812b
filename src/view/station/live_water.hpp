#pragma once

#include "view/station/scene.hpp"

namespace gwimun::view::indoors {

/// The sparks that warn of a torn cable's arc, and the arc itself, which is as wide as what it hurts.
void draw_cables(const Scene& scene);

}  // namespace gwimun::view::indoors
