#pragma once

#include <AL/al.h>

#include <array>
#include <optional>

#include "audio/level.hpp"
#include "audio/mixer.hpp"

namespace audio {

/// The fixed pool of OpenAL sources that effects play on.
class Voices {
public:
    struct Voice {
        ALuint source = 0;
        Handle handle;  ///< Lower started earlier.
        Cue cue;        ///< Its place glides towards `goal`.
        std::optional<Place> goal;
        Level gain;
        float gain_seconds = 0.0F;  ///< The time constant of `gain`.
        bool stopping = false;
    };

    explicit Voices(std::array<ALuint, 2> reverb_slots);

    /// A free voice or the one that should give way. Null if all outrank the cue, or if it is out of earshot.
    Voice* find_for(const Cue& cue);
    /// Begins `offset` of the way through the buffer.
    Handle start(Voice& voice, const Cue& cue, ALuint buffer, float offset);

    [[nodiscard]] bool playing(Handle handle) { return find(handle) != nullptr; }
    void move(Handle handle, const Place& place);
    void set_gain(Handle handle, float gain);
    void stop(Handle handle, float seconds);

    /// With none, the world's sounds fade out.
    void set_hearing(const std::optional<Hearing>& hearing);
    void set_held(bool held) { world_gain_.target = held ? 0.0F : 1.0F; }
    void set_volume(float volume) { volume_ = volume; }
    /// Multiplies how far to the side a placed sound is, and how much any sound rings.
    void set_space(float width, float ring) {
        width_ = width;
        ring_ = ring;
    }
    void update(float dt);

private:
    Voice* find(Handle handle);
    [[nodiscard]] Arrival arrival_of(const Cue& cue) const;
    void apply(const Voice& voice) const;

    std::array<Voice, voice_count> voices_;
    std::array<ALuint, 2> reverb_slots_;
    ALuint filter_ = 0;
    Handle last_;
    Hearing hearing_;
    bool in_world_ = false;
    Level world_gain_{.value = 1.0F, .target = 1.0F};
    Level world_rate_{.value = 1.0F, .target = 1.0F};
    float volume_ = 1.0F;
    float width_ = 1.0F;
    float ring_ = 1.0F;
};

}  // namespace audio
