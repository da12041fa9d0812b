#pragma once

#include "bots/station_eyes.hpp"

namespace gwimun::bots {

/// It closes a share of the gap on each tick, as a hand on a mouse does.
void turn_to(const station::World& world, const content::BotDef& def, Look wanted, station::Input& input);

/// A bot's hands: whom to shoot, with what, and when. Its aim wavers.
class Gunner {
public:
    Gunner(const content::BotDef& def, std::uint64_t seed) : def_(def), random_(Random::of(seed, Stream::bot)) {}

    /// Null if none is in its line of fire.
    const Foe* choose_foe(const station::World& world, const StationEyes& eyes);
    void fight(const station::World& world, const StationEyes& eyes, const Foe& foe, station::Input& input);
    /// Shoots a camera that is on the watch, and returns whether there is one.
    bool blind_camera(const station::World& world, const StationEyes& eyes, station::Input& input);
    /// Reloads, when there is nothing to shoot.
    void tend_guns(const station::World& world, const StationEyes& eyes, station::Input& input) const;

private:
    /// Returns the degrees by which it is still off.
    float aim_at(const station::World& world, Vec3 point, station::Input& input);

    void shoot_thing(const station::World& world, Vec3 point, station::Input& input);

    content::BotDef def_;
    Random random_;
    Id foe_{};
    Vec2 waver_;  ///< Degrees.
    Vec2 wavers_to_;
    std::int64_t keeps_gun_until_ = 0;
    std::int64_t ticks_at_cameras_ = 0;
};

}  // namespace gwimun::bots
