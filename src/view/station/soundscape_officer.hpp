#pragma once

#include "station/world.hpp"
#include "view/sound.hpp"

namespace gwimun::view::indoors {

const char* step_on(content::Footing footing);

/// The sounds of the player's own body, guns and bag, and the cues that only she hears.
class OfficerSounds {
public:
    OfficerSounds(const station::World& world, const Sound& sound) : world_(world), sound_(sound) {}

    /// Once a tick.
    void follow();

private:
    struct Listener;

    void work_action();
    void wind_bandage();
    void burn_wards();
    void breathe();
    void hold_warp();

    const station::World& world_;
    const Sound& sound_;
    audio::Handle hands_;  ///< The stage of a reload or the stroke of a pump, which an interruption cuts off.
    audio::Handle warp_;
    bool action_to_work_ = false;
    bool aiming_ = false;
    Time next_winding_ = 0;    ///< On the player's clock.
    Time healed_at_ = -never;  ///< Likewise.
    Time followed_to_ = never;
    Time next_breath_ = 0;
    Time next_heartbeat_ = 0;
};

}  // namespace gwimun::view::indoors
