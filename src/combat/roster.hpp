#pragma once

#include "combat/schedule.hpp"

namespace gwimun::combat {

/// The breeds of this many named that come together. None comes again until the whole roster has.
std::vector<Index> draw_named(Schedule& schedule, const content::Bestiary& bestiary, int count, Index tier);

}  // namespace gwimun::combat
