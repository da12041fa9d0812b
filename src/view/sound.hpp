#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "audio/mixer.hpp"
#include "content/presentation.hpp"
#include "core/vec2.hpp"

namespace gwimun::view {

class Captions;

/// Plays sounds by name, at the levels of data/sounds.toml. With no mixer it is silent.
class Sound {
public:
    Sound(const content::Sounds& mix, audio::Mixer* mixer);
    /// One that shares the captions of `other`.
    Sound(const content::Sounds& mix, audio::Mixer* mixer, const Sound& other)
        : mix_(mix), mixer_(mixer), captions_(other.captions_) {}

    /// They hear all that is played, even with no mixer.
    Captions& captions() const { return *captions_; }

    struct Nuance {
        float pan = 0;
        float gain = 1;
        float pitch = 1;
        Vec2 toward{};  ///< The way to it on the screen, for its caption.
    };
    /// Throws for a name that the mix lacks, even when silent, so that a run without sound still finds the fault.
    void play(std::string_view name, const Nuance& nuance) const;
    void play(std::string_view name) const { play(name, Nuance()); }

    /// A sound inside a three-dimensional world. With no place it is the listener's own.
    struct Emission {
        std::optional<audio::Place> place{};
        float gain = 1;
        float pitch = 1;
        bool loop = false;
    };
    audio::Handle emit(std::string_view name, const Emission& emission) const;
    /// For a small thing in plain view, such as a casing.
    void play_at(std::string_view name, audio::Point at, float gain = 1) const {
        emit(name, {.place = audio::Place{at}, .gain = gain});
    }
    const content::SoundDef& def(std::string_view name) const;

    bool playing(audio::Handle handle) const;
    void move(audio::Handle handle, const audio::Place& place) const;
    /// `name` is that of the sound playing.
    void set_gain(audio::Handle handle, std::string_view name, float gain) const;
    void stop(audio::Handle handle, float fade_seconds) const;
    /// None takes the listener out of the world, and ends its sounds.
    void set_hearing(const std::optional<audio::Hearing>& hearing) const;

    struct Music {
        std::string_view track;  ///< Empty for none.
        float intensity = 0;
        float rate = 1;
        bool ducked = false;
    };
    /// What should be playing now. It may be called on every frame.
    void set_music(const Music& music) const;

private:
    audio::Cue cue(std::string_view name, const Nuance& nuance) const;

    const content::Sounds& mix_;
    audio::Mixer* mixer_;
    std::shared_ptr<Captions> captions_;
};

}  // namespace gwimun::view
