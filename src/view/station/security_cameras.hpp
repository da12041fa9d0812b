#pragma once

#include "view/station/scene.hpp"

namespace gwimun::view::indoors {

/// The cameras' heads, with their status lights and beams, and the alarm's red light. Their brackets are furniture.
void draw_cameras(const Scene& scene);

}  // namespace gwimun::view::indoors
