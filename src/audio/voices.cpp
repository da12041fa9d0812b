#include "audio/voices.hpp"

#include <AL/efx.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "audio/device.hpp"

namespace audio {
namespace {

constexpr float max_gain = 2.0F;
// Short of hard left and right, which is tiring on headphones.
constexpr float widest_angle = std::numbers::pi_v<float> / 5.0F;

// Time constants.
constexpr float glide_seconds = 0.06F;
constexpr float gain_seconds = 0.2F;
constexpr float hold_seconds = 0.04F;
constexpr float rate_seconds = 0.05F;
constexpr float time_constants_in_a_fade = 5.0F;
constexpr float leaving_seconds = 0.3F;

ALint state_of(ALuint source) {
    ALint state = AL_STOPPED;
    alGetSourcei(source, AL_SOURCE_STATE, &state);
    return state;
}

bool is_busy(ALuint source) {
    const ALint state = state_of(source);
    return state == AL_PLAYING || state == AL_PAUSED;
}

Place blend(const Place& from, const Place& to, float share) {
    const auto step = [&](float a, float b) { return std::isfinite(a) ? std::lerp(a, b, share) : b; };
    return {.at = {step(from.at.x, to.at.x), step(from.at.y, to.at.y), step(from.at.z, to.at.z)},
            .detour = step(from.detour, to.detour),
            .muffle = step(from.muffle, to.muffle)};
}

}  // namespace

Voices::Voices(std::array<ALuint, 2> reverb_slots) : reverb_slots_(reverb_slots) {
    for (Voice& voice : voices_) {
        voice.source = make_source();
        alSourcef(voice.source, AL_MAX_GAIN, max_gain);
    }
    alGenFilters(1, &filter_);
    alFilteri(filter_, AL_FILTER_TYPE, AL_FILTER_LOWPASS);
    check_openal("set up the voices");
}

Voices::Voice* Voices::find_for(const Cue& cue) {
    if (!cue.loop && arrival_of(cue).direct == 0.0F) {
        return nullptr;
    }
    // One that is fading out is missed least.
    const auto rank = [](const Voice& voice) {
        return std::pair(voice.stopping ? -1 : voice.cue.priority, voice.handle.serial);
    };
    Voice* idle = nullptr;
    Voice* weakest = nullptr;
    Voice* oldest_twin = nullptr;
    int twins = 0;
    for (Voice& voice : voices_) {
        if (!is_busy(voice.source)) {
            idle = &voice;
            continue;
        }
        if (weakest == nullptr || rank(voice) < rank(*weakest)) {
            weakest = &voice;
        }
        if (voice.cue.name == cue.name && !voice.stopping) {
            ++twins;
            if (oldest_twin == nullptr || voice.handle.serial < oldest_twin->handle.serial) {
                oldest_twin = &voice;
            }
        }
    }
    if (twins >= cue.max_voices) {
        return cue.loop ? nullptr : oldest_twin;
    }
    if (idle != nullptr) {
        return idle;
    }
    // Loops that took each other's voices would be restarted by their owners for ever.
    return rank(*weakest).first + (cue.loop ? 1 : 0) <= cue.priority ? weakest : nullptr;
}

Handle Voices::start(Voice& voice, const Cue& cue, ALuint buffer, float offset) {
    const float gain = limit(cue.gain, 0.0F, max_gain, 0.0F);
    ++last_.serial;
    voice = {.source = voice.source,
             .handle = last_,
             .cue = cue,
             .goal = cue.place,
             .gain = {.value = cue.loop ? 0.0F : gain, .target = gain},
             .gain_seconds = gain_seconds};

    ALint bytes = 0;
    alGetBufferi(buffer, AL_SIZE, &bytes);
    alSourceStop(voice.source);
    alSourcei(voice.source, AL_BUFFER, static_cast<ALint>(buffer));
    alSourcei(voice.source, AL_LOOPING, cue.loop ? AL_TRUE : AL_FALSE);
    alSourcei(voice.source, AL_BYTE_OFFSET, static_cast<ALint>(offset * static_cast<float>(bytes)));
    apply(voice);
    alSourcePlay(voice.source);
    return voice.handle;
}

Voices::Voice* Voices::find(Handle handle) {
    for (Voice& voice : voices_) {
        if (voice.handle == handle && !voice.stopping && is_busy(voice.source)) {
            return &voice;
        }
    }
    return nullptr;
}

void Voices::move(Handle handle, const Place& place) {
    if (Voice* const voice = find(handle)) {
        voice->goal = place;
    }
}

void Voices::set_gain(Handle handle, float gain) {
    if (Voice* const voice = find(handle)) {
        voice->gain.target = limit(gain, 0.0F, max_gain, 0.0F);
    }
}

void Voices::stop(Handle handle, float seconds) {
    if (Voice* const voice = find(handle)) {
        voice->stopping = true;
        voice->gain.target = 0.0F;
        voice->gain_seconds = limit(seconds, 0.01F, 60.0F, 0.01F) / time_constants_in_a_fade;
    }
}

void Voices::set_hearing(const std::optional<Hearing>& hearing) {
    in_world_ = hearing.has_value();
    if (hearing) {
        hearing_ = *hearing;
        world_rate_.target = limit(hearing->rate, 0.25F, 1.0F, 1.0F);
        return;
    }
    world_rate_.target = 1.0F;
    for (const Voice& voice : voices_) {
        if (voice.cue.in_world) {
            stop(voice.handle, world_gain_.value * leaving_seconds);
        }
    }
}

Arrival Voices::arrival_of(const Cue& cue) const {
    if (cue.place) {
        return arrival(hearing_, *cue.place, cue.reach);
    }
    const float angle = limit(cue.pan, -1.0F, 1.0F, 0.0F) * widest_angle;
    // A cue that is not in the world does not ring in its rooms.
    return {.direction = {std::sin(angle), 0.0F, -std::cos(angle)},
            .reverberant = in_world_ && !cue.in_world ? 0.0F : 1.0F};
}

void Voices::apply(const Voice& voice) const {
    const Cue& cue = voice.cue;
    const Arrival heard = arrival_of(cue);
    alSource3f(voice.source, AL_POSITION, heard.direction.x * (cue.place ? width_ : 1.0F), heard.direction.y,
               heard.direction.z);
    alSourcef(voice.source, AL_PITCH, cue.pitch * (cue.in_world ? world_rate_.value : 1.0F));
    alSourcef(voice.source, AL_GAIN, voice.gain.value * volume_ * (cue.in_world ? world_gain_.value : 1.0F));

    // A source copies the filter, so one serves them all.
    alFilterf(filter_, AL_LOWPASS_GAIN, heard.direct);
    alFilterf(filter_, AL_LOWPASS_GAINHF, heard.direct_treble);
    alSourcei(voice.source, AL_DIRECT_FILTER, static_cast<ALint>(filter_));
    alFilterf(filter_, AL_LOWPASS_GAIN, std::min(heard.reverberant * ring_, 1.0F));
    alFilterf(filter_, AL_LOWPASS_GAINHF, heard.reverberant_treble);
    for (ALint send = 0; const ALuint slot : reverb_slots_) {
        alSource3i(voice.source, AL_AUXILIARY_SEND_FILTER, static_cast<ALint>(slot), send++,
                   static_cast<ALint>(filter_));
    }
}

void Voices::update(float dt) {
    world_gain_.approach(dt, hold_seconds);
    world_rate_.approach(dt, rate_seconds);
    const float glide = 1.0F - std::exp(-dt / glide_seconds);
    for (Voice& voice : voices_) {
        if (!is_busy(voice.source)) {
            continue;
        }
        voice.gain.approach(dt, voice.gain_seconds);
        if (voice.stopping && voice.gain.value == 0.0F) {
            alSourceStop(voice.source);
            continue;
        }
        if (voice.goal) {
            voice.cue.place = blend(voice.cue.place.value_or(*voice.goal), *voice.goal, glide);
        }
        apply(voice);
        if (voice.cue.in_world && world_gain_.value == 0.0F) {
            alSourcePause(voice.source);
        } else if (state_of(voice.source) == AL_PAUSED) {
            alSourcePlay(voice.source);
        }
    }
}

}  // namespace audio
