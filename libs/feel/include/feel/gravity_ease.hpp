#pragma once

#include <feel/detail/quanta.hpp>
#include <feel/units.hpp>

namespace feel {

/// Usual lengths.
namespace gravity_ease_length {
inline constexpr Seconds jump{0.1F};
inline constexpr Seconds double_jump{0.3F};
inline constexpr Seconds dash{0.2F};
}  // namespace gravity_ease_length

struct GravityEaseDef {
    float floor = 0.1F;  ///< The share of gravity just after the trigger.
    float gain = 1.0F;   ///< Multiplies each length.
};

/// Lightens a body as it takes off. Gravity then returns linearly.
class GravityEase {
public:
    GravityEase() = default;
    explicit GravityEase(const GravityEaseDef& def) { configure(def); }
    void configure(const GravityEaseDef& def);
    [[nodiscard]] const GravityEaseDef& def() const { return def_; }

    /// Replaces the present ease.
    void trigger(Seconds length = gravity_ease_length::jump);
    /// Returns the mean multiplier over the step. Multiply gravity by that, and the speed gained is the same at every
    /// frame rate.
    float advance(Seconds game_dt);

    /// 1 at rest.
    [[nodiscard]] float multiplier() const;

private:
    GravityEaseDef def_;
    detail::Quanta length_ = 0;
    detail::Quanta left_ = 0;
};

}  // namespace feel
