#pragma once

#include <vector>

#include "content/bestiary.hpp"
#include "core/random.hpp"

namespace gwimun::combat {

/// When the named and the boss come, and which.
struct Schedule {
    Random random;
    std::vector<Index> unmet;  ///< Of the roster; refilled when it runs out.
    Index waves_sent = 0;
    bool boss_sent = false;
    GWIMUN_STATE(random, unmet, waves_sent, boss_sent)
};

/// The breeds that enter at this time. Call it on every tick.
std::vector<Index> arrivals(Schedule& schedule, const content::Bestiary& bestiary, Time now);

}  // namespace gwimun::combat
