#pragma once

#include <array>
#include <map>
#include <string>

#include "core/time.hpp"

namespace gwimun::content {

/// What a bot cares about. data/bots.toml explains each field.
struct BotDef {
    int reaction_ticks = 0;
    int glance_ticks = 1;
    bool moves = false;
    bool dashes = false;
    bool plans_build = false;
    float margin = 0;
    float fear_of_shots = 0;
    float crowding = 0;
    float greed = 0;
    float aggression = 0;
    float wobble = 0;
    float turn_speed = 0;
    float aim_error = 0;
};

using Bots = std::map<std::string, BotDef, std::less<>>;

class Value;
Bots read_bots(const Value& bots);

}  // namespace gwimun::content
