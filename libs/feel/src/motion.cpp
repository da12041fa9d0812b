// The effects that move a body itself.

#include <algorithm>
#include <cmath>

#include <feel/knockback.hpp>
#include <feel/motion.hpp>
#include <feel/motion_layer.hpp>

#include "decay.hpp"
#include "geometry.hpp"

namespace feel {

using namespace detail;

namespace {

/// Damps `velocity` over `step` and returns the displacement.
Vec2 slide(Vec2& velocity, double keep_per_frame, Quanta step) {
    const Damping damped = damping(keep_per_frame, to_frames(step));
    const Vec2 displacement = velocity * static_cast<float>(damped.full_frames / frames_per_second);
    velocity *= static_cast<float>(damped.kept);
    if (at_rest(velocity)) {
        velocity = {};
    }
    return displacement;
}

void knock(const KnockbackDef& def, Vec2 impulse, Vec2 lift, Vec2& velocity, Quanta& repeat_left) {
    const bool repeat = repeat_left > 0;
    const Vec2 push = knockback_push(def, impulse, lift, repeat);
    velocity = sane(velocity + push);
    if (!repeat && push != Vec2{}) {
        repeat_left = repeat_window(def);
    }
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

void Knockback::hit(Vec2 impulse, Vec2 lift) { knock(def_, impulse, lift, velocity_, repeat_left_); }

Vec2 Knockback::advance(Seconds game_dt) {
    const Quanta step = to_quanta(game_dt);
    count_down(repeat_left_, step);
    return slide(velocity_, def_.keep_per_frame, step);
}

void Motion::configure(const MotionDef& def) {
    constexpr MotionDef defaults;
    def_.inertia = {
        .keep_per_frame = sane_keep(def.inertia.keep_per_frame, defaults.inertia.keep_per_frame),
        .gain = sane_gain(def.inertia.gain),
    };
    def_.recoil = {
        .push_px_per_s = sane_size(def.recoil.push_px_per_s, defaults.recoil.push_px_per_s),
        .fastest_px_per_s = sane_size(def.recoil.fastest_px_per_s, defaults.recoil.fastest_px_per_s),
        .keep_per_frame = sane_keep(def.recoil.keep_per_frame, defaults.recoil.keep_per_frame),
        .gain = sane_gain(def.recoil.gain),
    };
    def_.knockback = Knockback{def.knockback}.def();
}

void Motion::steer(Vec2 px_per_s) { wanted_ = sane(px_per_s); }

void Motion::push(Vec2 px_per_s) { steered_ = sane(steered_ + sane(px_per_s)); }

void Motion::recoil(Vec2 aim, float roll) {
    const RecoilDef& def = def_.recoil;
    const Vec2 kick = direction_of(aim) * (def.push_px_per_s * sane_share(roll) * def.gain);
    recoil_ = no_longer_than(recoil_ - kick, def.fastest_px_per_s);
}

void Motion::hit(Vec2 impulse, Vec2 lift) { knock(def_.knockback, impulse, lift, bump_, repeat_left_); }

void Motion::block(Vec2 normal) {
    const Vec2 out = direction_of(normal);
    for (Vec2* layer : {&steered_, &recoil_, &bump_}) {
        *layer -= out * std::min(layer->x * out.x + layer->y * out.y, 0.0F);
    }
}

Vec2 Motion::advance(Seconds game_dt) {
    const Quanta step = to_quanta(game_dt);
    if (step == 0) {
        return {};
    }
    count_down(repeat_left_, step);
    Vec2 moved = wanted_ * to_seconds(step).count();
    Vec2 lag;
    if (def_.inertia.gain > 0.0F) {
        lag = steered_ - wanted_;
        moved += slide(lag, std::pow(static_cast<double>(def_.inertia.keep_per_frame), 1.0 / def_.inertia.gain), step);
    }
    steered_ = wanted_ + lag;
    return moved + slide(recoil_, def_.recoil.keep_per_frame, step) + slide(bump_, def_.knockback.keep_per_frame, step);
}

}  // namespace feel
