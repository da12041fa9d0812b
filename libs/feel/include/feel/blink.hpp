#pragma once

#include <feel/detail/quanta.hpp>
#include <feel/units.hpp>

namespace feel {

struct BlinkDef {
    Seconds hold{0.06F};  ///< 0.1 s suits the player.
    float red_keep_per_frame = 0.6F;
    float green_keep_per_frame = 0.55F;
    float blue_keep_per_frame = 0.5F;
    float gain = 1.0F;
};

/// The flash of a body that is hit: it holds, then cools through orange.
class Blink {
public:
    Blink() = default;
    explicit Blink(const BlinkDef& def) { configure(def); }
    void configure(const BlinkDef& def);
    [[nodiscard]] const BlinkDef& def() const { return def_; }

    /// The alpha of `flash` is its strength.
    void trigger(Colour flash = {});
    void advance(Seconds game_dt);

    /// Add r, g and b to the sprite. Alpha is the brightest of them, up to 1, for a renderer that takes one number.
    [[nodiscard]] Colour colour() const;

private:
    BlinkDef def_;
    float red_ = 0.0F;
    float green_ = 0.0F;
    float blue_ = 0.0F;
    detail::Quanta hold_left_ = 0;
};

}  // namespace feel
