#pragma once

#include "view/station/hud_page.hpp"

namespace gwimun::view::indoors {

/// What the use key would do, what that costs and gives, or why it will not work. A refusal shakes after `refused_at`.
void draw_prompt(const Page& page, Time refused_at);

}  // namespace gwimun::view::indoors
