#pragma once

#include <vector>

#include "content/ground.hpp"
#include "core/time.hpp"

// The Parade. data/parade.toml explains each field.
namespace gwimun::content {

inline constexpr int largest_host = 100'000;

struct HostStage {
    Time at = 0;
    int monsters = 0;
    float zoom = 1;
    float health = 1;
    int level = 1;
};

struct MusterDef {
    float depth = 0;
    int file = 1;
    float file_share = 0;
    float most_per_second = 0;
};

struct PastCapsDef {
    int from_level = 1;
    float damage = 0;
    float radius = 0;
    float most_radius = 1;
};

struct GraspDef {
    float reach = 0;
    Time warns_after = 0;
    Time takes_hold = 0;
    float share = 0;
};

struct ParadeRules {
    GroundDef ground;
    int opening_level = 1;
    std::vector<HostStage> host;  ///< By time, and never empty.
    Time health_doubles = one_second;
    MusterDef muster;
    PastCapsDef past_caps;
    GraspDef grasp;
};

ParadeRules read_parade(const Value& table, const GroundDef& village);

}  // namespace gwimun::content
