// The effects that move the camera.

#include <algorithm>
#include <cmath>

#include <feel/camera_bump.hpp>
#include <feel/shake.hpp>
#include <feel/zoom_bump.hpp>

#include "decay.hpp"

namespace feel {

using namespace detail;

void CameraBump::configure(const CameraBumpDef& def) {
    constexpr CameraBumpDef defaults;
    def_ = {
        .keep_per_frame = sane_keep(def.keep_per_frame, defaults.keep_per_frame),
        .budget_px = sane_size(def.budget_px, defaults.budget_px),
        .gain = sane_gain(def.gain),
    };
}

void CameraBump::add(Vec2 px) { free_ = sane(free_ + sane(px)); }

void CameraBump::add_budgeted(Vec2 px) {
    budgeted_ += sane(px);
    const float length = std::hypot(budgeted_.x, budgeted_.y);
    if (length > def_.budget_px) {
        budgeted_ *= def_.budget_px / length;
    }
}

void CameraBump::advance(Seconds game_dt) {
    const Quanta step = to_quanta(game_dt);
    free_ = decayed(free_, def_.keep_per_frame, step);
    budgeted_ = decayed(budgeted_, def_.keep_per_frame, step);
}

void ZoomBump::configure(const ZoomBumpDef& def) {
    constexpr ZoomBumpDef defaults;
    def_ = {
        .max_amount = sane_size(def.max_amount, defaults.max_amount),
        .keep_per_frame = sane_keep(def.keep_per_frame, defaults.keep_per_frame),
        .gain = sane_gain(def.gain),
    };
}

void ZoomBump::trigger(float amount) { amount_ = std::max(amount_, bounded(amount, 0.0F, def_.max_amount, 0.0F)); }

void ZoomBump::advance(Seconds game_dt) { amount_ = decayed(amount_, def_.keep_per_frame, to_quanta(game_dt)); }

void Shake::configure(const ShakeDef& def) {
    constexpr ShakeDef defaults;
    def_ = {
        .amplitude_px = sane_size(def.amplitude_px, defaults.amplitude_px),
        .duration = sane(def.duration, defaults.duration),
        .gain = sane_gain(def.gain),
    };
}

void Shake::trigger(float power, Seconds duration) {
    const Quanta length = to_quanta(duration);
    if (length > 0 && power >= present_power()) {
        power_ = sane_size(power);
        length_ = length;
        left_ = length;
    }
}

void Shake::advance(Seconds game_dt) {
    const Quanta step = to_quanta(game_dt);
    count_down(left_, step);
    clock_ += static_cast<std::uint64_t>(step);
}

Vec2 Shake::offset() const {
    // Unrelated frequencies on the two axes, so that the path is neither a line nor a circle.
    const double frame = static_cast<double>(clock_) / quanta_per_frame;
    const Vec2 wave{static_cast<float>(std::cos(frame * 1.1)), static_cast<float>(std::sin(0.3 + frame * 1.7))};
    return wave * amplitude_px();
}

float Shake::present_power() const {
    return left_ > 0 ? power_ * (static_cast<float>(left_) / static_cast<float>(length_)) : 0.0F;
}

}  // namespace feel
