// The effects that move a body itself.

#include <feel/knockback.hpp>
#include <feel/motion_layer.hpp>

#include "decay.hpp"

namespace feel {

using namespace detail;

namespace {

/// Damps `velocity` over `step` and returns the displacement.
Vec2 slide(Vec2& velocity, float keep_per_frame, Quanta step) {
    const Damping damped = damping(keep_per_frame, to_frames(step));
    const Vec2 displacement = velocity * static_cast<float>(damped.full_frames / frames_per_second);
    velocity *= static_cast<float>(damped.kept);
    if (at_rest(velocity)) {
        velocity = {};
    }
    return displacement;
}

}  // namespace

void MotionLayer::configure(const MotionLayerDef& def) {
    def_ = {
        .keep_per_frame = sane_keep(def.keep_per_frame, MotionLayerDef{}.keep_per_frame),
        .gain = sane_gain(def.gain),
    };
}

void MotionLayer::add(Vec2 px_per_s) { velocity_ = sane(velocity_ + sane(px_per_s) * def_.gain); }

Vec2 MotionLayer::advance(Seconds game_dt) { return slide(velocity_, def_.keep_per_frame, to_quanta(game_dt)); }

void Knockback::configure(const KnockbackDef& def) {
    constexpr KnockbackDef defaults;
    def_ = {
        .keep_per_frame = sane_keep(def.keep_per_frame, defaults.keep_per_frame),
        .repeat_window = sane(def.repeat_window, defaults.repeat_window),
        .repeat_share = sane_share(def.repeat_share, defaults.repeat_share),
        .scale = sane_size(def.scale, defaults.scale),
        .gain = sane_gain(def.gain),
    };
}

void Knockback::hit(Vec2 impulse, Vec2 lift) {
    const bool repeat = repeat_left_ > 0;
    const Vec2 push = knockback_push(def_, impulse, lift, repeat);
    velocity_ = sane(velocity_ + push);
    if (!repeat && push != Vec2{}) {
        repeat_left_ = repeat_window(def_);
    }
}

Vec2 Knockback::advance(Seconds game_dt) {
    const Quanta step = to_quanta(game_dt);
    count_down(repeat_left_, step);
    return slide(velocity_, def_.keep_per_frame, step);
}

}  // namespace feel
