#include "audio/reverbs.hpp"

#include <AL/efx.h>

#include <algorithm>
#include <cmath>
#include <cstddef>

#include "audio/device.hpp"

namespace audio {
namespace {

constexpr float crossfade_seconds = 0.15F;
// A reverb is retuned only once it is this quiet, since the change would be heard in its tail.
constexpr float spent_power = 0.02F;

struct Preset {
    float gain;
    float treble;
    float density;  ///< Low rings like a tank.
    float diffusion;
    float seconds;
    float treble_share;  ///< Of `seconds`.
    float early_gain;
    float early_delay;
    float late_gain;
    float late_delay;
};

// In the order of `Reverb`. Outdoors is open ground among walls: a late, dull, quiet tail that leaves attacks dry.
constexpr std::array<Preset, 5> presets{{
    {0.22F, 0.35F, 1.0F, 0.8F, 1.5F, 0.5F, 0.1F, 0.04F, 0.8F, 0.03F},
    {0.32F, 0.5F, 0.45F, 1.0F, 0.5F, 0.7F, 0.6F, 0.004F, 0.9F, 0.006F},
    {0.32F, 0.7F, 1.0F, 0.9F, 1.9F, 0.8F, 0.45F, 0.014F, 1.15F, 0.02F},
    {0.32F, 0.4F, 1.0F, 0.7F, 3.4F, 0.5F, 0.5F, 0.028F, 1.35F, 0.04F},
    {0.32F, 0.85F, 0.12F, 0.55F, 1.3F, 1.05F, 0.8F, 0.007F, 1.1F, 0.012F},
}};

void tune(ALuint slot, Reverb reverb) {
    const Preset& preset = presets.at(static_cast<std::size_t>(reverb));
    ALuint effect = 0;
    alGenEffects(1, &effect);
    alEffecti(effect, AL_EFFECT_TYPE, AL_EFFECT_REVERB);
    alEffectf(effect, AL_REVERB_GAIN, preset.gain);
    alEffectf(effect, AL_REVERB_GAINHF, preset.treble);
    alEffectf(effect, AL_REVERB_DENSITY, preset.density);
    alEffectf(effect, AL_REVERB_DIFFUSION, preset.diffusion);
    alEffectf(effect, AL_REVERB_DECAY_TIME, preset.seconds);
    alEffectf(effect, AL_REVERB_DECAY_HFRATIO, preset.treble_share);
    alEffectf(effect, AL_REVERB_REFLECTIONS_GAIN, preset.early_gain);
    alEffectf(effect, AL_REVERB_REFLECTIONS_DELAY, preset.early_delay);
    alEffectf(effect, AL_REVERB_LATE_REVERB_GAIN, preset.late_gain);
    alEffectf(effect, AL_REVERB_LATE_REVERB_DELAY, preset.late_delay);
    alAuxiliaryEffectSloti(slot, AL_EFFECTSLOT_EFFECT, static_cast<ALint>(effect));
    alDeleteEffects(1, &effect);
}

}  // namespace

Reverbs::Reverbs() {
    for (Unit& unit : units_) {
        alGenAuxiliaryEffectSlots(1, &unit.slot);
    }
    units_[0].power = {.value = 1.0F, .target = 1.0F};
    tune(units_[0].slot, wanted_);
    check_openal("make the reverb");
}

void Reverbs::update(float dt) {
    auto& [present, past] = units_;
    if (wanted_ != present.reverb && (wanted_ == past.reverb || past.power.value < spent_power)) {
        past.reverb = wanted_;
        tune(past.slot, wanted_);
        std::swap(present, past);
        present.power.target = 1.0F;
        past.power.target = 0.0F;
    }
    for (Unit& unit : units_) {
        if (unit.power.value == unit.power.target) {
            continue;
        }
        unit.power.approach(dt, crossfade_seconds);
        alAuxiliaryEffectSlotf(unit.slot, AL_EFFECTSLOT_GAIN, std::sqrt(unit.power.value));
        if (unit.power.value == 0.0F) {
            alAuxiliaryEffectSloti(unit.slot, AL_EFFECTSLOT_EFFECT, AL_EFFECT_NULL);  // A silent reverb costs as much.
        }
    }
}

}  // namespace audio
