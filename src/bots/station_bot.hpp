#pragma once

#include "bots/station_errands.hpp"

namespace gwimun::bots {

/// Plays the Station through the same Input as a person. Its head turns at a limited speed and its hand wavers.
class StationBot {
public:
    StationBot(const content::BotDef& def, std::uint64_t seed)
        : def_(def), random_(Random::of(seed, Stream::bot)), eyes_(def.reaction_ticks), errands_(def.plans_build) {}

    /// Call once before each step.
    station::Input decide(const station::World& world);

private:
    bool flee_marks(const station::World& world, station::Input& input);
    void act(const station::World& world, station::Input& input);
    Step next_step(const station::World& world, bool fighting);
    void take_step(const station::World& world, const Step& step, station::Input& input) const;
    const Foe* choose_foe(const station::World& world);
    void turn_to(const station::World& world, Look wanted, station::Input& input) const;
    void fight(const station::World& world, const Foe& foe, station::Input& input);
    void tend_guns(const station::World& world, station::Input& input) const;

    content::BotDef def_;
    Random random_;
    StationEyes eyes_;
    Errands errands_;
    Id foe_{};
    Vec2 waver_;  ///< Degrees.
    Vec2 wavers_to_;
    Vec2 going_;
    std::int64_t keeps_gun_until_ = 0;
};

}  // namespace gwimun::bots
