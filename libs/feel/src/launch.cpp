// The effects of a throw: the pull before it and the trail behind it.

#include <algorithm>
#include <utility>

#include <feel/anticipation.hpp>
#include <feel/ease.hpp>
#include <feel/trail.hpp>

#include "geometry.hpp"

namespace feel {

using namespace detail;

void Anticipation::configure(const AnticipationDef& def) {
    constexpr AnticipationDef defaults;
    def_.length = sane(def.length, defaults.length);
    def_.pull_px = sane_size(def.pull_px, defaults.pull_px);
    def_.gain = sane_gain(def.gain);
}

void Anticipation::start(Vec2 aim) {
    back_ = -direction_of(aim);
    if (!std::exchange(active_, true)) {
        length_ = to_quanta(def_.length * def_.gain);
        left_ = length_;
    }
}

bool Anticipation::advance(Seconds game_dt) {
    count_down(left_, to_quanta(game_dt));
    return left_ == 0 && std::exchange(active_, false);
}

float Anticipation::tension() const {
    if (!active_ || length_ == 0) {
        return 0.0F;
    }
    return ease(Ease::out_cubic, static_cast<float>(length_ - left_) / static_cast<float>(length_));
}

void Trail::configure(const TrailDef& def) {
    constexpr TrailDef defaults;
    def_ = {
        .life = sane(def.life, defaults.life),
        .interval = std::max(sane(def.interval, defaults.interval), Seconds{0.001F}),
        .opacity = sane_share(def.opacity, defaults.opacity),
        .gain = sane_gain(def.gain),
    };
}

void Trail::advance(Seconds game_dt, Vec2 position) {
    const Quanta step = to_quanta(game_dt);
    const Quanta interval = to_quanta(def_.interval);
    const Vec2 to = sane(position);
    const Vec2 from = std::exchange(last_, to);
    grow_older(step);
    if (!std::exchange(following_, true)) {
        leave(to, 0);
        until_next_ = interval;
        return;
    }
    // A long step skips those for which there would be no room.
    Quanta due = until_next_;
    due += std::max<Quanta>((step - due) / interval - static_cast<Quanta>(capacity), 0) * interval;
    for (; due <= step; due += interval) {
        leave(from + (to - from) * (static_cast<float>(due) / static_cast<float>(step)), step - due);
    }
    until_next_ = due - step;
}

void Trail::advance(Seconds game_dt) {
    grow_older(to_quanta(game_dt));
    following_ = false;
}

void Trail::grow_older(Quanta step) {
    // Each is laid again, at or before its own place.
    for (const Afterimage image : std::span{images_.data(), std::exchange(count_, 0)}) {
        leave(image.position, to_quanta(image.age) + step);
    }
}

void Trail::leave(Vec2 position, Quanta age) {
    const Quanta life = to_quanta(def_.life * def_.gain);
    if (age >= life) {
        return;
    }
    if (count_ == capacity) {
        std::ranges::copy(images().subspan(1), images_.begin());
        --count_;
    }
    const float left = static_cast<float>(life - age) / static_cast<float>(life);
    images_[count_++] = {position, def_.opacity * left, to_seconds(age)};
}

}  // namespace feel
