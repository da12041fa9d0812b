#pragma once

#include <array>
#include <string>
#include <vector>

#include "content/content.hpp"
#include "content/station/items.hpp"

// data/practice.toml explains each field.
namespace gwimun::content {

struct PracticeKit {
    /// For each of the arsenal's; 0 for one that is left out.
    std::vector<int> weapon_levels;
    std::vector<int> charm_levels;
    std::vector<Stack> carried;
};

struct PracticeRules {
    Time enters_after = 0;
    int group = 1;
    float margin = 0;
    Index room = 0;
    float apart = 0;
    std::array<PracticeKit, named_tiers + 1> kits;  ///< The last is for the boss.
};

PracticeRules read_practice(const Value& table, const Arsenal& arsenal, const StationRules& station);

const PracticeRules& practice_rules(const Content& content);

}  // namespace gwimun::content
