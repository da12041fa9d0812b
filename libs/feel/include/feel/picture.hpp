#pragma once

#include <feel/blink.hpp>
#include <feel/rig.hpp>
#include <feel/sprite_offset.hpp>
#include <feel/squash.hpp>
#include <feel/units.hpp>

namespace feel {

struct PictureDef {
    SpriteOffsetDef offset{};
    SquashDef squash{};
    BlinkDef blink{};
    EmissiveFlashDef emissive{};
    bool solid = false;  ///< A model, whose squash goes through `solid_scale`.
};

/// Every effect on how one body is drawn. Make its `def` with `picture_def(settings)`.
class Picture {
public:
    Picture() = default;
    explicit Picture(const PictureDef& def) { configure(def); }
    void configure(const PictureDef& def);
    [[nodiscard]] const PictureDef& def() const { return def_; }

    void nudge(Vec2 px) { offset_.add(px); }
    /// As `SpriteOffset::recoil`.
    void recoil(Vec2 aim, float roll) { offset_.recoil(aim, roll); }
    void squash(float scale_x) { squash_.trigger(scale_x); }
    /// Starts both the blink and the emissive flash. Draw the one that suits the body.
    void flash(Colour colour = {});
    void advance(Seconds game_dt);

    /// Add it to the body's position when drawing, and nowhere else.
    [[nodiscard]] Vec2 offset() const { return offset_.offset(); }
    [[nodiscard]] Vec2 scale() const { return def_.solid ? solid_scale(squash_.scale()) : squash_.scale(); }
    [[nodiscard]] Colour blink() const { return blink_.colour(); }
    [[nodiscard]] Colour emissive() const { return emissive_.colour(); }

private:
    PictureDef def_;
    SpriteOffset offset_;
    Squash squash_;
    Blink blink_;
    EmissiveFlash emissive_;
};

}  // namespace feel
