// The effects that change a body's picture.

#include <algorithm>
#include <cmath>

#include <feel/blink.hpp>
#include <feel/picture.hpp>
#include <feel/rig.hpp>
#include <feel/sprite_offset.hpp>
#include <feel/squash.hpp>

#include "decay.hpp"
#include "geometry.hpp"

namespace feel {

using namespace detail;

void Blink::configure(const BlinkDef& def) {
    constexpr BlinkDef defaults;
    def_ = {
        .hold = sane(def.hold, defaults.hold),
        .red_keep_per_frame = sane_keep(def.red_keep_per_frame, defaults.red_keep_per_frame),
        .green_keep_per_frame = sane_keep(def.green_keep_per_frame, defaults.green_keep_per_frame),
        .blue_keep_per_frame = sane_keep(def.blue_keep_per_frame, defaults.blue_keep_per_frame),
        .gain = sane_gain(def.gain),
    };
}

void Blink::trigger(Colour flash) {
    const Colour light = sane(flash);
    red_ = light.r * light.a;
    green_ = light.g * light.a;
    blue_ = light.b * light.a;
    hold_left_ = to_quanta(def_.hold);
}

void Blink::advance(Seconds game_dt) {
    const Quanta step = to_quanta(game_dt);
    const Quanta fading = step - count_down(hold_left_, step);
    red_ = decayed(red_, def_.red_keep_per_frame, fading);
    green_ = decayed(green_, def_.green_keep_per_frame, fading);
    blue_ = decayed(blue_, def_.blue_keep_per_frame, fading);
}

Colour Blink::colour() const {
    const float gain = def_.gain;
    return {red_ * gain, green_ * gain, blue_ * gain, std::min(std::max({red_, green_, blue_}) * gain, 1.0F)};
}

void Squash::configure(const SquashDef& def) {
    constexpr SquashDef defaults;
    def_ = {
        .keep_per_frame = sane_keep(def.keep_per_frame, defaults.keep_per_frame),
        .max_deformation = sane_share(def.max_deformation, defaults.max_deformation),
        .gain = sane_gain(def.gain),
    };
}

void Squash::trigger(float scale_x) {
    deformation_ = bounded(scale_x - 1.0F, -def_.max_deformation, def_.max_deformation, deformation_);
}

void Squash::advance(Seconds game_dt) { deformation_ = decayed(deformation_, def_.keep_per_frame, to_quanta(game_dt)); }

Vec2 Squash::scale() const {
    const float shown = std::clamp(deformation_ * def_.gain, -def_.max_deformation, def_.max_deformation);
    return {1.0F + shown, 1.0F - shown};
}

void SpriteOffset::configure(const SpriteOffsetDef& def) {
    constexpr SpriteOffsetDef defaults;
    def_ = {
        .keep_per_frame = sane_keep(def.keep_per_frame, defaults.keep_per_frame),
        .recoil_min_px = sane_size(def.recoil_min_px, defaults.recoil_min_px),
        .recoil_max_px = sane_size(def.recoil_max_px, defaults.recoil_max_px),
        .gain = sane_gain(def.gain),
    };
}

void SpriteOffset::add(Vec2 px) { offset_ = sane(offset_ + sane(px)); }

void SpriteOffset::recoil(Vec2 aim, float roll) {
    add(-direction_of(aim) * std::lerp(def_.recoil_min_px, def_.recoil_max_px, sane_share(roll)));
}

void SpriteOffset::advance(Seconds game_dt) { offset_ = decayed(offset_, def_.keep_per_frame, to_quanta(game_dt)); }

Vec2 solid_scale(Vec2 sprite_scale) {
    constexpr float max_deformation = 0.15F;
    const auto third = [](float scale) {
        return 1.0F + bounded((scale - 1.0F) / 3.0F, -max_deformation, max_deformation, 0.0F);
    };
    return {third(sprite_scale.x), third(sprite_scale.y)};
}

void EmissiveFlash::configure(const EmissiveFlashDef& def) {
    constexpr EmissiveFlashDef defaults;
    const float keep = sane_keep(def.keep_per_frame, defaults.keep_per_frame);
    def_ = {.hold = sane(def.hold, defaults.hold), .keep_per_frame = keep, .gain = sane_gain(def.gain)};
    light_.configure({def_.hold, keep, keep, keep, def_.gain});
}

void EmissiveFlash::trigger(Colour flash) {
    configure(def_);  // One that was never configured holds a `Blink` with that class's defaults.
    light_.trigger(flash);
}

void Picture::configure(const PictureDef& def) {
    offset_.configure(def.offset);
    squash_.configure(def.squash);
    blink_.configure(def.blink);
    emissive_.configure(def.emissive);
    def_ = {offset_.def(), squash_.def(), blink_.def(), emissive_.def(), def.solid};
}

void Picture::flash(Colour colour) {
    blink_.trigger(colour);
    emissive_.trigger(colour);
}

void Picture::advance(Seconds game_dt) {
    offset_.advance(game_dt);
    squash_.advance(game_dt);
    blink_.advance(game_dt);
    emissive_.advance(game_dt);
}

}  // namespace feel
