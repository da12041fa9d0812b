#pragma once

#include "gfx/graphics.hpp"

namespace gwimun::app {

/// The painting, with its mist and embers as they are after `seconds`.
void draw_title_backdrop(gfx::Graphics& graphics, float seconds);

}  // namespace gwimun::app
