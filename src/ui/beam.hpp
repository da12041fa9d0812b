#pragma once

#include "gfx/graphics.hpp"

namespace gwimun::ui {

/// A beam painted in dancheong, in a brass frame.
void beam(gfx::Graphics& graphics, const Rect& area);

}  // namespace gwimun::ui
