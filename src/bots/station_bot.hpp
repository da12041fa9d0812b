#pragma once

#include "bots/station_errands.hpp"
#include "bots/station_footwork.hpp"
#include "bots/station_gunnery.hpp"

namespace gwimun::bots {

/// Plays the Station through the same Input as a person. Its head turns at a limited speed and its hand wavers.
class StationBot {
public:
    StationBot(const content::BotDef& def, std::uint64_t seed)
        : def_(def), eyes_(def, seed), errands_(def.plans_build), gunner_(def, seed) {}

    /// Call once before each step.
    station::Input decide(const station::World& world);

private:
    void act(const station::World& world, station::Input& input);
    void take_step(const station::World& world, const Step& step, station::Input& input);
    void place_feet(const station::World& world, const Step& step, const Foe* foe);
    void look_after_itself(const station::World& world, station::Input& input);

    content::BotDef def_;
    StationEyes eyes_;
    Errands errands_;
    Gunner gunner_;
    Footing footing_;
    std::int64_t decided_at_ = -1;
    std::int64_t opens_bag_at_ = 0;
    station::Input last_;
};

}  // namespace gwimun::bots
