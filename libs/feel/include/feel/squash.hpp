#pragma once

#include <feel/units.hpp>

namespace feel {

/// Usual widths to squash to.
namespace squash_x {
inline constexpr float jump = 0.55F;
inline constexpr float double_jump = 0.66F;
inline constexpr float dash = 1.3F;
inline constexpr float fire = 1.2F;
inline constexpr float hit = 0.6F;
}  // namespace squash_x

struct SquashDef {
    float keep_per_frame = 0.8F;
    float max_deformation = 0.6F;  ///< Both scales stay within this of 1. At most 1.
    float gain = 1.0F;
};

/// Squash and stretch: what the width loses, the height gains.
class Squash {
public:
    Squash() = default;
    explicit Squash(const SquashDef& def) { configure(def); }
    void configure(const SquashDef& def);
    [[nodiscard]] const SquashDef& def() const { return def_; }

    /// Replaces the present deformation.
    void trigger(float scale_x);
    void advance(Seconds game_dt);

    /// (1, 1) at rest.
    [[nodiscard]] Vec2 scale() const;

private:
    SquashDef def_;
    float deformation_ = 0.0F;
};

}  // namespace feel
