// The effects of taking off and coming down.

#include <algorithm>

#include <feel/coyote.hpp>
#include <feel/gravity_ease.hpp>
#include <feel/landing.hpp>

#include "geometry.hpp"

namespace feel {

using namespace detail;

void Coyote::configure(const CoyoteDef& def) {
    constexpr CoyoteDef defaults;
    def_.window = sane(def.window, defaults.window);
    def_.longest = sane(def.longest, defaults.longest);
    def_.gain = sane_gain(def.gain);
}

void Coyote::stand() {
    window_.configure({.window = def_.window, .longest = def_.longest, .gain = def_.gain});
    window_.press();
    in_air_ = 0;
}

void Coyote::advance(Seconds real_dt, Seconds frozen) {
    window_.advance(real_dt, frozen);
    in_air_ = std::min(in_air_ + to_quanta(real_dt), to_quanta(max_duration));
}

void GravityEase::configure(const GravityEaseDef& def) {
    def_ = {.floor = sane_share(def.floor, GravityEaseDef{}.floor), .gain = sane_gain(def.gain)};
}

void GravityEase::trigger(Seconds length) {
    length_ = to_quanta(sane(length) * def_.gain);
    left_ = length_;
}

float GravityEase::advance(Seconds game_dt) {
    const Quanta step = to_quanta(game_dt);
    const float before = multiplier();
    const Quanta eased = count_down(left_, step);
    if (eased == 0) {
        return before;
    }
    const float mean_relief = 1.0F - (before + multiplier()) / 2.0F;
    return 1.0F - mean_relief * (static_cast<float>(eased) / static_cast<float>(step));
}

float GravityEase::multiplier() const {
    return left_ > 0 ? 1.0F - (1.0F - def_.floor) * (static_cast<float>(left_) / static_cast<float>(length_)) : 1.0F;
}

Landing land(const LandingDef& def, float fall_px) {
    constexpr LandingDef defaults;
    const auto figure = [&](float LandingDef::* member) { return sane_size(def.*member, defaults.*member); };
    const float gain = sane_gain(def.gain);
    const float cells = sane_size(fall_px) / std::max(figure(&LandingDef::cell_px), 1.0F / max_magnitude);
    const float power = ramp(cells, figure(&LandingDef::soft_cells), figure(&LandingDef::hard_cells)) * gain;
    const float stun = ramp(cells, figure(&LandingDef::lock_from_cells), figure(&LandingDef::lock_full_cells));
    return {
        .power = power,
        .bump_px = figure(&LandingDef::bump_px) * power,
        .zoom = figure(&LandingDef::zoom) * power,
        .shake_power = figure(&LandingDef::shake_power) * power,
        .shake_length = sane(def.shake_length, defaults.shake_length) * power,
        .lock = sane(def.lock, defaults.lock) * (stun * std::min(gain, 1.0F)),
        .dust = gain > 0.0F && cells >= figure(&LandingDef::dust_cells),
    };
}

void ControlLock::configure(const ControlLockDef& def) {
    def_ = {.longest = sane(def.longest, ControlLockDef{}.longest), .gain = sane_gain(def.gain)};
}

void ControlLock::lock(Seconds length) {
    served_ = locked() ? served_ : 0;
    left_ = std::max(left_, std::min(to_quanta(sane(length) * def_.gain), to_quanta(def_.longest) - served_));
}

Seconds ControlLock::advance(Seconds real_dt) {
    const Quanta held = count_down(left_, to_quanta(real_dt));
    served_ += held;
    return to_seconds(held);
}

}  // namespace feel
