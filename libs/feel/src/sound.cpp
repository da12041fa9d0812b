#include <algorithm>
#include <cmath>
#include <numbers>

#include <feel/sound.hpp>

#include "decay.hpp"
#include "geometry.hpp"

namespace feel {

using namespace detail;

float pitch(const PitchDef& def, float roll) {
    const float spread = std::min(sane_share(def.spread, PitchDef{}.spread) * sane_gain(def.gain), 0.5F);
    return 1.0F + spread * (2.0F * sane_share(roll, 0.5F) - 1.0F);
}

Pan pan(const PanDef& def, float right_px) {
    const float aside = sane(right_px) * sane_gain(def.gain);
    const float position = std::copysign(ramp(std::abs(aside), 0.0F, sane_size(def.full_px, PanDef{}.full_px)), aside);
    constexpr float eighth_turn = std::numbers::pi_v<float> / 4.0F;
    return {.position = position,
            .left = std::sin((1.0F - position) * eighth_turn),
            .right = std::sin((1.0F + position) * eighth_turn)};
}

Reverb reverb(const ReverbDef& def, float distance_px) {
    constexpr ReverbDef defaults;
    const float remoteness = ramp(sane_size(distance_px) * sane_gain(def.gain),
                                  sane_size(def.near_px, defaults.near_px), sane_size(def.far_px, defaults.far_px));
    return {.dry = std::lerp(1.0F, sane_share(def.far_dry, defaults.far_dry), remoteness),
            .wet = sane_share(def.far_wet, defaults.far_wet) * remoteness};
}

void SoundGate::configure(const SoundGateDef& def) {
    def_ = {.gap = sane(def.gap, SoundGateDef{}.gap), .gain = sane_gain(def.gain)};
}

bool SoundGate::admit(int sound_id) {
    const Quanta gap = to_quanta(def_.gap * def_.gain);
    if (gap == 0) {
        return true;
    }
    Played* vacant = nullptr;
    for (Played& played : played_) {
        if (played.left == 0) {
            vacant = &played;
        } else if (played.id == sound_id) {
            return false;
        }
    }
    if (vacant != nullptr) {
        *vacant = {sound_id, gap};
    }
    return vacant != nullptr;
}

void SoundGate::advance(Seconds real_dt) {
    const Quanta step = to_quanta(real_dt);
    for (Played& played : played_) {
        count_down(played.left, step);
    }
}

void Volume::configure(const VolumeDef& def) {
    def_ = {.time_constant = sane(def.time_constant, VolumeDef{}.time_constant), .gain = sane_gain(def.gain)};
}

void Volume::set_target(float volume) {
    const float present = value();
    target_ = sane_size(volume, target_);
    gap_ = def_.gain > 0.0F ? present - target_ : 0.0F;
}

void Volume::jump_to(float volume) {
    target_ = sane_size(volume, target_);
    gap_ = 0.0F;
}

void Volume::advance(Seconds real_dt) {
    const double constant = to_frames(to_quanta(def_.time_constant * def_.gain));
    const double rest = constant > 0.0 ? gap_ * std::exp(-to_frames(to_quanta(real_dt)) / constant) : 0.0;
    gap_ = std::abs(rest) < negligible ? 0.0F : static_cast<float>(rest);
}

}  // namespace feel
