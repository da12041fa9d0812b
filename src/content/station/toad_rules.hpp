#pragma once

#include "content/station/building.hpp"
#include "core/time.hpp"

namespace gwimun::content {

/// What the Station adds to `ToadDef`. data/toad.toml explains each field.
struct ToadRules {
    float full_share = 0;
    Time fuse = 0;
    float last_hop = 0;
    float throw_length = 0;
    float throw_seconds = 0;
    Time from = 0;
    int budget = 0;
    Time gap = 0;
    Index lair = 0;  ///< A zone.
    Time lair_gap = 0;
};

class Value;
ToadRules read_toad(const Value& table, const Building& building);

}  // namespace gwimun::content
