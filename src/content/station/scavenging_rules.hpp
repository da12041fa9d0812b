#pragma once

#include "content/station/building.hpp"
#include "core/time.hpp"

// What can be searched, and what the seed hides there. data/station_scavenging.toml explains each field.
namespace gwimun::content {

struct StashTheme {
    std::string id;
    std::array<bool, item_names.size()> keeps{};
};

/// What is shared out among the stashes of one zone or room.
struct Budget {
    std::string id;
    std::vector<Stack> stock;
    std::vector<Index> stashes;  ///< Fixtures, beds among them.
};

struct ScavengingRules {
    float noise = 0;
    float crouched_noise = 0;
    float crouched_pace = 1;
    float empty_share = 0;
    Time beat = 1;
    int bed_points = 0;
    int bed_points_a_beat = 1;
    Time bed_flinch = 0;
    std::array<int, item_names.size()> bundles{};
    std::vector<StashTheme> themes;
    std::vector<Budget> budgets;
    std::vector<Time> search_times;  ///< For each prop.
};

/// Also adds a fixture to the building for each stash, bed, bench and shrine in its furniture.
ScavengingRules read_scavenging(const Value& station, Building& building);

}  // namespace gwimun::content
