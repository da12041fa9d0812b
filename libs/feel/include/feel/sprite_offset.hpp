#pragma once

#include <feel/units.hpp>

namespace feel {

struct SpriteOffsetDef {
    float keep_per_frame = 0.8F;
    float recoil_min_px = 1.0F;
    float recoil_max_px = 3.0F;
    float gain = 1.0F;
};

/// The layer that moves a body's picture and never its hitbox.
class SpriteOffset {
public:
    SpriteOffset() = default;
    explicit SpriteOffset(const SpriteOffsetDef& def) { configure(def); }
    void configure(const SpriteOffsetDef& def);
    [[nodiscard]] const SpriteOffsetDef& def() const { return def_; }

    void add(Vec2 px);
    /// Kicks against `aim`, of any length. `roll` is the caller's random number, from 0 (weakest) to 1 (strongest).
    void recoil(Vec2 aim, float roll);
    void advance(Seconds game_dt);

    [[nodiscard]] Vec2 offset() const { return offset_ * def_.gain; }

private:
    SpriteOffsetDef def_;
    Vec2 offset_;
};

}  // namespace feel
