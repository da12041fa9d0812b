#include "content/practice_rules.hpp"

#include <algorithm>

#include "content/station/endless_rules.hpp"
#include "content/station/reading.hpp"

namespace gwimun::content {
namespace {

template <class Def>
std::vector<int> read_levels(const Value& table, const std::vector<Def>& defs) {
    std::vector<int> levels(defs.size());
    for (const Value& entry : table.entries(0, 64)) {
        const int level = entry.whole(0, 99);
        if (const Index index = entry.key_among(ids_of(defs)); index < defs.size()) {
            levels[index] = std::min(level, static_cast<int>(defs[index].levels.size()));
        }
    }
    return levels;
}

}  // namespace

PracticeRules read_practice(const Value& table, const Arsenal& arsenal, const StationRules& station) {
    const auto read_kit = [&](Rank rank) {
        const Value kit = table["kits"][name_of(rank)];
        return PracticeKit{read_levels(kit["weapons"], arsenal.weapons), read_levels(kit["charms"], arsenal.charms),
                           read_stacks(kit["carried"])};
    };
    return {.enters_after = table["enters_after"].seconds(0, 60),
            .group = table["group"].whole(1, 24),
            .margin = table["margin"].number(20, 1000),
            .room = table["room"].one_of(ids_of(station.building.rooms)),
            .apart = table["apart"].number(3, 40),
            .kits = {read_kit(Rank::low), read_kit(Rank::medium), read_kit(Rank::high), read_kit(Rank::boss)}};
}

const PracticeRules& practice_rules(const Content& content) { return *content.station->endless->practice; }

}  // namespace gwimun::content
