#pragma once

#include "content/station/rules.hpp"

// data/station_endless.toml explains each field.
namespace gwimun::content {

/// Each pair holds a value at level 0, and what a level adds.
struct PressureRules {
    Time quiet_start = 0;
    Vec2 alive;
    int most_alive = 1;
    Vec2 wave;
    Vec2 attackers;
    Vec2 medium;
    float high = 0;
    float gap_seconds = 0;
    float rest_seconds = 0;
    int truce_rounds = 0;
    float fury = 0;
};

struct VisitRules {
    Vec2 gap_seconds;
    Vec2 count;
    int most_alive = 0;
};

struct CrateRules {
    Time first = 0;
    Time gap = 0;
    std::array<int, gun_count> ammunition{};
    int materials = 0;
    std::vector<Stack> holds;
};

struct ScoreRules {
    std::array<int, rank_count> kills{};
    int second = 0;
    std::array<float, difficulty_names.size()> factors{};
};

struct PracticeRules;

struct EndlessRules {
    Time round = 1;
    std::vector<Stack> starts_with;
    float restock = 0;
    std::array<int, gun_count> locker_prices{};
    int door_price = 0;
    PressureRules pressure;
    VisitRules named;
    CrateRules crates;
    ScoreRules score;
    std::shared_ptr<const PracticeRules> practice{};
};

EndlessRules read_endless(const Value& table);

}  // namespace gwimun::content
