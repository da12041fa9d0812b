#pragma once

#include <map>

#include "view/station/soundscape_air.hpp"

namespace gwimun::view::indoors {

/// The voices and steps of the monsters and the shaman.
class ActorSounds {
public:
    ActorSounds(const station::World& world, const Sound& sound, Air& air);

    /// Once a tick.
    void follow();

private:
    struct Listener;
    struct Throat {
        Time next = 0;
        bool heralded = false;  ///< It has been heard from near.
    };

    void say(std::string_view name, const station::Who& who, float gain = 1);
    /// Says a family's sound, unless it is a named with a call of its own, or the double of one.
    void call(std::string_view in_family, const station::Who& who, float gain = 1);
    void mutter(const station::Actor& actor);

    const station::World& world_;
    const Sound& sound_;
    Air& air_;
    Random random_;
    std::map<std::string, std::string_view, std::less<>> steps_;  ///< By family.
    std::map<Id, Throat> throats_;
    Time next_mutter_ = 0;
    int entrances_ = 0;  ///< Of the named, on this tick.
    float chill_ = 0;
};

}  // namespace gwimun::view::indoors
