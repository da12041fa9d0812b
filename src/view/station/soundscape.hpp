#pragma once

#include "view/station/soundscape_actors.hpp"
#include "view/station/soundscape_ambience.hpp"
#include "view/station/soundscape_officer.hpp"

namespace gwimun::view::indoors {

/// All that is heard in a run of the Station. Its sounds end with it.
class Soundscape {
public:
    Soundscape(const station::World& world, const Sound& sound) : world_(world), sound_(sound) {}

    /// After each step.
    void follow();
    Sound::Music music() const;

private:
    float threat() const;
    void startle();

    const station::World& world_;
    const Sound& sound_;
    Air air_{world_, sound_};
    Ambience ambience_{world_, sound_, air_};
    OfficerSounds officer_{world_, sound_};
    ActorSounds actors_{world_, sound_, air_};
    float tension_ = 0;  ///< The threat, falling slowly.
    Time saw_at_ = -never;
    Time next_sting_ = 0;
};

}  // namespace gwimun::view::indoors
