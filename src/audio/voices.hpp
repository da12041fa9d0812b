#pragma once

#include <AL/al.h>

#include <array>
#include <cstdint>
#include <string>

#include "audio/mixer.hpp"

namespace audio {

/// The fixed pool of OpenAL sources that effects play on.
class Voices {
public:
    struct Voice {
        ALuint source = 0;
        std::string name;
        float gain = 0.0F;
        int priority = 0;
        std::uint64_t order = 0;  ///< Lower started earlier.
    };

    explicit Voices(ALuint reverb_slot);

    /// A free voice or the one that should give way. Null if all outrank the cue.
    Voice* find_for(const Cue& cue);
    void start(Voice& voice, const Cue& cue, ALuint buffer, float pitch);
    void set_volume(float volume);

private:
    std::array<Voice, voice_count> voices_;
    std::uint64_t started_ = 0;
    float volume_ = 1.0F;
};

}  // namespace audio
