#include "combat/schedule.hpp"

#include <algorithm>
#include <numeric>

#include "combat/roster.hpp"

namespace gwimun::combat {
namespace {

/// When the roster starts over, it leaves out those of this `wave`, unless that is all of them.
Index draw(Schedule& schedule, Index roster_size, const std::vector<Index>& wave) {
    if (schedule.unmet.empty()) {
        schedule.unmet.resize(roster_size);
        std::iota(schedule.unmet.begin(), schedule.unmet.end(), 0);
        if (wave.size() < roster_size) {
            std::erase_if(schedule.unmet, [&](Index member) { return std::ranges::count(wave, member) > 0; });
        }
    }
    std::swap(schedule.unmet[schedule.random.below(schedule.unmet.size())], schedule.unmet.back());
    const Index member = schedule.unmet.back();
    schedule.unmet.pop_back();
    return member;
}

}  // namespace

std::vector<Index> draw_named(Schedule& schedule, const content::Bestiary& bestiary, int count, Index tier) {
    std::vector<Index> wave;
    std::vector<Index> breeds;
    while (std::ssize(wave) < count) {
        wave.push_back(draw(schedule, bestiary.named.roster_size, wave));
        breeds.push_back(bestiary.named_breed(wave.back(), tier));
    }
    return breeds;
}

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
        const std::vector<Index> wave = draw_named(schedule, bestiary, named.per_wave, tier);
        breeds.insert(breeds.end(), wave.begin(), wave.end());
    }
    return breeds;
}

}  // namespace gwimun::combat
