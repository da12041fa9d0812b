#pragma once

#include "view/lab/showmanship.hpp"
#include "view/sound.hpp"

namespace gwimun::view::lab {

/// The yard's sounds, placed by the pan and reverb that are being tried. The mixer varies and gates them.
class Noises {
public:
    Noises(const Sound& sound, const Yard& yard, Pulses& pulses);
    ~Noises();
    Noises(const Noises&) = delete;
    Noises& operator=(const Noises&) = delete;

    void configure(const feel::Settings& settings);
    /// After each step of the yard.
    void follow(const Showmanship& show, feel::Seconds real_dt, float music_rate);
    /// Asks for one sound many times at once.
    void volley();

private:
    void play(std::string_view name, Vec2 at, float gain = 1);
    void play(const Event& event);

    const Sound& sound_;
    const Yard& yard_;
    Pulses& pulses_;
    feel::PanDef pan_;
    feel::ReverbDef reverb_;
    feel::Volume crackle_;
    audio::Handle fire_;
};

}  // namespace gwimun::view::lab
