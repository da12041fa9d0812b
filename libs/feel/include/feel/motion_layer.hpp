#pragma once

#include <feel/units.hpp>

namespace feel {

struct MotionLayerDef {
    float keep_per_frame = 0.9F;
    float gain = 1.0F;  ///< Multiplies each impulse.
};

/// A damped velocity that slides equally far at every frame rate. It moves the body itself, as real recoil does.
class MotionLayer {
public:
    MotionLayer() = default;
    explicit MotionLayer(const MotionLayerDef& def) { configure(def); }
    void configure(const MotionLayerDef& def);
    [[nodiscard]] const MotionLayerDef& def() const { return def_; }

    void add(Vec2 px_per_s);
    /// Returns the displacement in px.
    Vec2 advance(Seconds game_dt);

    [[nodiscard]] Vec2 velocity() const { return velocity_; }

private:
    MotionLayerDef def_;
    Vec2 velocity_;
};

}  // namespace feel
