#pragma once

#include <vector>

#include "field/world.hpp"
#include "view/sound.hpp"

namespace gwimun::view {

/// What a run sounds like: its events, the horde's voices, and the music that suits the danger.
class Soundscape {
public:
    explicit Soundscape(const Sound& sound) : sound_(sound) {}

    /// After each step.
    void follow(const field::World& world, bool footstep);
    Sound::Music music(const field::World& world) const;

private:
    struct Listener;
    struct Entrance {
        Id who{};
        Time due = 0;
    };

    void mutter(const field::World& world);

    const Sound& sound_;
    Random random_ = Random::of(1, Stream::looks);
    std::vector<Entrance> entrances_;  ///< Of the named who have yet to cry out.
    float chill_ = 0;
    float danger_ = 0;
    int gem_streak_ = 0;
    Time last_gem_ = 0;
    Time next_heartbeat_ = 0;
    Time next_voice_ = 3 * one_second;
    bool could_dash_ = true;
};

}  // namespace gwimun::view
