#pragma once

#include "app/screens/bag/desk.hpp"

namespace gwimun::app::bag {

/// The officer's figures, beside what they would be if she used, wore or took off the thing in focus.
void draw_standing(const Desk& desk, const Rect& area, station::Slot in_focus, bool worn);

}  // namespace gwimun::app::bag
