#pragma once

#include "gfx/graphics.hpp"
#include "view/lab/looks.hpp"

namespace gwimun::view::lab {

/// Draws the yard from the side. It spills over `area`, so cover what lies around it afterwards.
Projection draw_side_view(gfx::Graphics& graphics, const Rect& area, const Playground& playground);

}  // namespace gwimun::view::lab
