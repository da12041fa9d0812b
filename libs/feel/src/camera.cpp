// The effects that move the camera.

#include <algorithm>
#include <cmath>

#include <feel/camera.hpp>
#include <feel/camera_bump.hpp>
#include <feel/rig.hpp>
#include <feel/shake.hpp>
#include <feel/zoom_bump.hpp>

#include "decay.hpp"
#include "geometry.hpp"

namespace feel {

using namespace detail;

namespace {

RigDef sane_rig(const RigDef& def) {
    constexpr RigDef defaults;
    return {
        .degrees_per_px = sane_size(def.degrees_per_px, defaults.degrees_per_px),
        .roll_share = sane_share(def.roll_share, defaults.roll_share),
        .max_degrees = sane_size(def.max_degrees, defaults.max_degrees),
        .gain = sane_gain(def.gain),
    };
}

}  // namespace

void CameraBump::configure(const CameraBumpDef& def) {
    constexpr CameraBumpDef defaults;
    def_ = {
        .keep_per_frame = sane_keep(def.keep_per_frame, defaults.keep_per_frame),
        .budget_px = sane_size(def.budget_px, defaults.budget_px),
        .gain = sane_gain(def.gain),
    };
}

void CameraBump::add(Vec2 px) { free_ = sane(free_ + sane(px)); }

void CameraBump::add_budgeted(Vec2 px) { budgeted_ = no_longer_than(budgeted_ + sane(px), def_.budget_px); }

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

void FovBump::configure(const FovBumpDef& def) {
    constexpr FovBumpDef defaults;
    def_.max_degrees = sane_size(def.max_degrees, defaults.max_degrees);
    def_.keep_per_frame = sane_keep(def.keep_per_frame, defaults.keep_per_frame);
    def_.gain = sane_gain(def.gain);
}

void FovBump::trigger(float degrees) { degrees_ = std::max(degrees_, bounded(degrees, 0.0F, def_.max_degrees, 0.0F)); }

void FovBump::advance(Seconds game_dt) { degrees_ = decayed(degrees_, def_.keep_per_frame, to_quanta(game_dt)); }

RigPose rig_pose(const RigDef& def, Vec2 offset_px) {
    const RigDef rig = sane_rig(def);
    const Vec2 turn = sane(offset_px) * (rig.degrees_per_px * rig.gain);
    const float yaw = std::clamp(turn.x, -rig.max_degrees, rig.max_degrees);
    return {.yaw = yaw, .pitch = std::clamp(-turn.y, -rig.max_degrees, rig.max_degrees), .roll = yaw * rig.roll_share};
}

void Camera::configure(const CameraDef& def) {
    shake_.configure(def.shake);
    bump_.configure(def.bump);
    zoom_.configure(def.zoom);
    fov_.configure(def.fov);
    def_ = {
        .shake = shake_.def(),
        .bump = bump_.def(),
        .zoom = zoom_.def(),
        .fov = fov_.def(),
        .rig = sane_rig(def.rig),
        .max_shake_px = sane_size(def.max_shake_px, CameraDef{}.max_shake_px),
        .shakes_in_flight = def.shakes_in_flight,
    };
}

void Camera::shake(float power, Seconds duration) {
    if (!held_still()) {
        shake_.trigger(power, duration);
    }
}

void Camera::punch(float share) {
    zoom_.trigger(def_.zoom.max_amount * sane_share(share));
    fov_.trigger(def_.fov.max_degrees * sane_share(share));
}

void Camera::land(const Landing& landing) {
    bump({0.0F, landing.bump_px});
    zoom_.trigger(landing.zoom);
    fov_.trigger(def_.fov.max_degrees * sane_share(landing.power));
    shake(landing.shake_power, landing.shake_length);
}

void Camera::advance(Seconds game_dt) {
    shake_.advance(game_dt);
    bump_.advance(game_dt);
    zoom_.advance(game_dt);
    fov_.advance(game_dt);
}

float Camera::shake_px() const { return held_still() ? 0.0F : std::min(shake_.amplitude_px(), def_.max_shake_px); }

Vec2 Camera::offset() const {
    const float allowed = shake_px();
    return allowed > 0.0F ? bump_.offset() + shake_.offset() * (allowed / shake_.amplitude_px()) : bump_.offset();
}

}  // namespace feel
