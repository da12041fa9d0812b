#pragma once

#include <algorithm>
#include <cmath>

#include "combat/mind.hpp"
#include "combat/schedule.hpp"

// What both modes do when the content or the clock is changed under a run.
namespace gwimun::combat {

/// The same share of a new whole. What lives stays alive.
inline int rescaled(int points, double from, double to) {
    constexpr double most = 2e9;
    return points <= 0 || from == to ? points : static_cast<int>(std::clamp(std::round(points * to / from), 1.0, most));
}

/// Keeps the share that is left of a shield, unless it has broken.
inline void refit_shield(Mind& mind, const content::Breed& before, const content::Breed& after) {
    const auto whole = [](const content::Breed& breed) {
        return static_cast<double>(breed.stats.health) * static_cast<double>(breed.traits.shield);
    };
    if (whole(before) > 0) {
        mind.shield = rescaled(mind.shield, whole(before), whole(after));
        mind.whole_shield = rescaled(mind.whole_shield, whole(before), whole(after));
    }
}

inline Index waves_before(const content::Bestiary& bestiary, Time time) {
    return static_cast<Index>(std::ranges::count_if(bestiary.named.spawn_times, [time](Time at) { return at < time; }));
}

/// A wave that has been moved into the future comes, however many have come already.
inline void refit_schedule(Schedule& schedule, const content::Bestiary& bestiary, Time now) {
    schedule.waves_sent = std::min(schedule.waves_sent, waves_before(bestiary, now + 1));
}

}  // namespace gwimun::combat
