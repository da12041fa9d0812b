#include "combat/schedule.hpp"

#include <algorithm>
#include <numeric>

namespace gwimun::combat {
namespace {

Index draw(Schedule& schedule, Index roster_size) {
    if (schedule.unmet.empty()) {
        schedule.unmet.resize(roster_size);
        std::iota(schedule.unmet.begin(), schedule.unmet.end(), 0);
    }
    std::swap(schedule.unmet[schedule.random.below(schedule.unmet.size())], schedule.unmet.back());
    const Index member = schedule.unmet.back();
    schedule.unmet.pop_back();
    return member;
}

}  // namespace

std::vector<Index> arrivals(Schedule& schedule, const content::Bestiary& bestiary, Time now) {
    if (schedule.boss_sent) {
        return {};
    }
    if (now >= bestiary.boss.arrives) {
        schedule.boss_sent = true;
        return {bestiary.boss_breed()};
    }
    const content::NamedRules& named = bestiary.named;
    std::vector<Index> breeds;
    while (schedule.waves_sent < named.spawn_times.size() && now >= named.spawn_times[schedule.waves_sent]) {
        const Index tier = std::min(schedule.waves_sent++, Index{content::named_tiers - 1});
        for (int i = 0; i < named.per_wave; ++i) {
            breeds.push_back(bestiary.named_breed(draw(schedule, named.roster_size), tier));
        }
    }
    return breeds;
}

}  // namespace gwimun::combat
