// The effects that answer a finger.

#include <algorithm>
#include <cmath>
#include <utility>

#include <feel/haptics.hpp>
#include <feel/touch.hpp>

#include "decay.hpp"

namespace feel {

using namespace detail;

void Button::configure(const ButtonDef& def) {
    constexpr ButtonDef defaults;
    def_ = {
        .pressed_scale = sane_share(def.pressed_scale, defaults.pressed_scale),
        .duration = sane(def.duration, defaults.duration),
        .min_target_px = sane_size(def.min_target_px, defaults.min_target_px),
        .gain = sane_gain(def.gain),
    };
}

bool Button::pointer_down(Rect drawn, Vec2 pointer) {
    const Rect area = target(drawn);
    const Vec2 away = pointer - area.centre;
    const bool hit = std::abs(away.x) <= area.size.x / 2.0F && std::abs(away.y) <= area.size.y / 2.0F;
    if (hit) {
        press();
    }
    return hit;
}

void Button::press() {
    spring_.configure({.duration = def_.duration, .curve = Ease::out_cubic});
    spring_.start(1.0F, 0.0F);
}

Rect Button::target(Rect drawn) const {
    const Vec2 size = sane(drawn.size);
    return {sane(drawn.centre), {std::max(size.x, def_.min_target_px), std::max(size.y, def_.min_target_px)}};
}

float Button::scale() const { return 1.0F - std::min((1.0F - def_.pressed_scale) * def_.gain, 1.0F) * spring_.value(); }

void Response::configure(const ResponseDef& def) {
    constexpr ResponseDef defaults;
    def_.limit = sane(def.limit, defaults.limit);
    def_.keep_per_frame = sane_keep(def.keep_per_frame, defaults.keep_per_frame);
    def_.gain = sane_gain(def.gain);
}

void Response::press() {
    glow_ = 1.0F;
    waited_ = std::exchange(waiting_, true) ? waited_ : 0;
}

void Response::advance(Seconds real_dt) {
    const Quanta step = to_quanta(real_dt);
    glow_ = decayed(glow_, def_.keep_per_frame, step);
    waited_ = std::min(waited_ + (waiting_ ? step : 0), to_quanta(max_duration));
}

void Haptics::configure(const HapticsDef& def) {
    def_ = {.longest = sane(def.longest, HapticsDef{}.longest), .gain = sane_gain(def.gain)};
}

void Haptics::request(HapticPulse pulse) {
    const float wanted = sane_share(pulse.strength);
    const Quanta length = to_quanta(std::min(sane(pulse.length), def_.longest));
    const bool outdone = left_ > 0 && (wanted < strength_ || (wanted == strength_ && length <= left_));
    if (wanted > 0.0F && length > 0 && !outdone) {
        strength_ = wanted;
        left_ = length;
        untaken_ = {strength(), to_seconds(length)};
    }
}

void Haptics::advance(Seconds real_dt) {
    if (left_ == 0) {
        untaken_ = {};  // A step late, so that a pulse shorter than a frame can still be taken.
    }
    count_down(left_, to_quanta(real_dt));
}

HapticPulse Haptics::take() { return std::exchange(untaken_, {}); }

float Haptics::strength() const { return left_ > 0 ? std::min(strength_ * def_.gain, 1.0F) : 0.0F; }

}  // namespace feel
