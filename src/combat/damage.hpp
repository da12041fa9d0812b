#pragma once

#include <algorithm>

#include "content/bestiary.hpp"

namespace gwimun::combat {

/// Rounds to whole points. A hit that does anything does at least 1, whatever the armour.
constexpr int hit_points(float damage) {
    return damage > 0 ? std::max(1, (static_cast<int>(std::min(damage, 1e9F) * 2) + 1) / 2) : 0;
}

/// The one formula for attack and defence. As a ratio, it can never bring a hit down to nothing.
constexpr int damage_through(float damage, int attack, int defence) {
    return hit_points(damage * static_cast<float>(100 + attack) / static_cast<float>(100 + defence));
}

/// Slows do not stack: the strongest holds, until the latest end.
struct Slow {
    float factor = 1;
    Time until = 0;
    GWIMUN_STATE(factor, until)

    float at(Time now) const { return now < until ? factor : 1; }

    void apply(const content::SlowDef& def, Time now) {
        factor = std::min(at(now), def.speed_factor);
        until = std::max(until, now + def.lasts);
    }
};

}  // namespace gwimun::combat
