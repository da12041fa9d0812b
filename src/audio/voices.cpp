#include "audio/voices.hpp"

#include <AL/efx.h>

#include <cmath>
#include <numbers>
#include <utility>

#include "audio/device.hpp"
#include "audio/level.hpp"

namespace audio {
namespace {

constexpr float max_gain = 2.0F;
// Short of hard left and right, which is tiring on headphones.
constexpr float widest_angle = std::numbers::pi_v<float> / 5.0F;

bool is_playing(ALuint source) {
    ALint state = AL_STOPPED;
    alGetSourcei(source, AL_SOURCE_STATE, &state);
    return state == AL_PLAYING;
}

}  // namespace

Voices::Voices(ALuint reverb_slot) {
    for (Voice& voice : voices_) {
        voice.source = make_source();
        alSourcef(voice.source, AL_MAX_GAIN, max_gain);
        alSource3i(voice.source, AL_AUXILIARY_SEND_FILTER, static_cast<ALint>(reverb_slot), 0, AL_FILTER_NULL);
    }
    check_openal("set up the voices");
}

Voices::Voice* Voices::find_for(const Cue& cue) {
    Voice* idle = nullptr;
    Voice* weakest = nullptr;
    Voice* oldest_twin = nullptr;
    int twins = 0;
    for (Voice& voice : voices_) {
        if (!is_playing(voice.source)) {
            idle = &voice;
            continue;
        }
        if (weakest == nullptr ||
            std::pair(voice.priority, voice.order) < std::pair(weakest->priority, weakest->order)) {
            weakest = &voice;
        }
        if (voice.name == cue.name) {
            ++twins;
            if (oldest_twin == nullptr || voice.order < oldest_twin->order) {
                oldest_twin = &voice;
            }
        }
    }
    if (twins >= cue.max_voices) {
        return oldest_twin;
    }
    if (idle != nullptr) {
        return idle;
    }
    return weakest->priority <= cue.priority ? weakest : nullptr;
}

void Voices::start(Voice& voice, const Cue& cue, ALuint buffer, float pitch) {
    voice.name = cue.name;
    voice.gain = limit(cue.gain, 0.0F, max_gain, 0.0F);
    voice.priority = cue.priority;
    voice.order = ++started_;

    const float angle = limit(cue.pan, -1.0F, 1.0F, 0.0F) * widest_angle;
    alSourceStop(voice.source);
    alSourcei(voice.source, AL_BUFFER, static_cast<ALint>(buffer));
    alSource3f(voice.source, AL_POSITION, std::sin(angle), 0.0F, -std::cos(angle));
    alSourcef(voice.source, AL_PITCH, pitch);
    alSourcef(voice.source, AL_GAIN, voice.gain * volume_);
    alSourcePlay(voice.source);
}

void Voices::set_volume(float volume) {
    if (volume == volume_) {
        return;
    }
    volume_ = volume;
    for (const Voice& voice : voices_) {
        alSourcef(voice.source, AL_GAIN, voice.gain * volume_);
    }
}

}  // namespace audio
