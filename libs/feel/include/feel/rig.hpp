#pragma once

#include <feel/blink.hpp>
#include <feel/units.hpp>

namespace feel {

struct RigDef {
    float degrees_per_px = 0.06F;
    float roll_share = 1.0F;   ///< Of the yaw.
    float max_degrees = 2.0F;  ///< On each axis.
    float gain = 1.0F;
};

/// Degrees for a node between the player and the 3D camera. Aim from the player, and no shake can move a shot.
struct RigPose {
    float yaw = 0.0F;    ///< To the right.
    float pitch = 0.0F;  ///< Up.
    float roll = 0.0F;   ///< Clockwise.

    friend constexpr bool operator==(RigPose a, RigPose b) = default;
};

/// `offset_px` is a shake or bump, with y down.
[[nodiscard]] RigPose rig_pose(const RigDef& def, Vec2 offset_px);

/// A squash for a model: a third of the sprite's deformation, within 0.85 to 1.15. Use x for the depth too.
[[nodiscard]] Vec2 solid_scale(Vec2 sprite_scale);

struct FovBumpDef {
    float max_degrees = 2.5F;  ///< Above 3 the screen pumps.
    float keep_per_frame = 0.9F;
    float gain = 1.0F;
};

/// A brief widening of the field of view. Where bumps overlap, the greater stays.
class FovBump {
public:
    FovBump() = default;
    explicit FovBump(const FovBumpDef& def) { configure(def); }
    void configure(const FovBumpDef& def);
    [[nodiscard]] const FovBumpDef& def() const { return def_; }

    void trigger() { trigger(def_.max_degrees); }
    void trigger(float degrees);
    void advance(Seconds game_dt);

    /// Add it to the field of view.
    [[nodiscard]] float degrees() const { return degrees_ * def_.gain; }

private:
    FovBumpDef def_;
    float degrees_ = 0.0F;
};

struct EmissiveFlashDef {
    Seconds hold{0.06F};
    float keep_per_frame = 0.7F;
    float gain = 1.0F;
};

/// The flash of a model that is hit. Unlike a `Blink` it keeps its hue. Give each body its own, and its own material.
class EmissiveFlash {
public:
    EmissiveFlash() = default;
    explicit EmissiveFlash(const EmissiveFlashDef& def) { configure(def); }
    void configure(const EmissiveFlashDef& def);
    [[nodiscard]] const EmissiveFlashDef& def() const { return def_; }

    /// The alpha of `flash` is its strength.
    void trigger(Colour flash = {});
    void advance(Seconds game_dt) { light_.advance(game_dt); }

    /// Add r, g and b to the material's emission. Alpha is the brightest of them, up to 1.
    [[nodiscard]] Colour colour() const { return light_.colour(); }

private:
    EmissiveFlashDef def_;
    Blink light_;
};

}  // namespace feel
