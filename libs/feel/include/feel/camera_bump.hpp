#pragma once

#include <feel/units.hpp>

namespace feel {

/// Usual sizes of a camera bump.
namespace bump_px {
inline constexpr float footstep = 0.5F;
inline constexpr float fire = 3.0F;
inline constexpr float dash = 6.0F;
inline constexpr float land = 10.0F;
}  // namespace bump_px

struct CameraBumpDef {
    float keep_per_frame = 0.85F;
    float budget_px = 3.0F;  ///< How far all budgeted bumps together may move the camera.
    float gain = 1.0F;
};

/// A kick of the camera in one direction, which then returns.
class CameraBump {
public:
    CameraBump() = default;
    explicit CameraBump(const CameraBumpDef& def) { configure(def); }
    void configure(const CameraBumpDef& def);
    [[nodiscard]] const CameraBumpDef& def() const { return def_; }

    void add(Vec2 px);
    /// For sources that fire by themselves and would otherwise pile up: their sum is held within `budget_px`.
    void add_budgeted(Vec2 px);
    void advance(Seconds game_dt);

    [[nodiscard]] Vec2 offset() const { return (free_ + budgeted_) * def_.gain; }

private:
    CameraBumpDef def_;
    Vec2 free_;
    Vec2 budgeted_;
};

}  // namespace feel
