#pragma once

#include "view/station/hud_page.hpp"

namespace gwimun::view::indoors {

/// What stands in the place of the mission in Endless: the round, the score, the crate and what embers will buy next.
void draw_endless_hud(const Page& page, std::int64_t best_score);

}  // namespace gwimun::view::indoors
