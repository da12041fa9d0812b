#pragma once

#include <cstdint>

#include <feel/detail/quanta.hpp>
#include <feel/units.hpp>

namespace feel {

struct ShakeDef {
    float amplitude_px = 2.5F;  ///< Per axis, at power 1. From 10 up, aiming suffers.
    Seconds duration{0.1F};     ///< For a trigger that names none.
    float gain = 1.0F;
};

/// A tremor that fades linearly. There is one at a time: the greater present amplitude stays.
class Shake {
public:
    Shake() = default;
    explicit Shake(const ShakeDef& def) { configure(def); }
    void configure(const ShakeDef& def);
    [[nodiscard]] const ShakeDef& def() const { return def_; }

    void trigger(float power = 1.0F) { trigger(power, def_.duration); }
    void trigger(float power, Seconds duration);
    void advance(Seconds game_dt);

    [[nodiscard]] float amplitude_px() const { return def_.amplitude_px * present_power() * def_.gain; }
    [[nodiscard]] Vec2 offset() const;

private:
    [[nodiscard]] float present_power() const;

    ShakeDef def_;
    float power_ = 0.0F;
    detail::Quanta length_ = 0;
    detail::Quanta left_ = 0;
    std::uint64_t clock_ = 0;  // Never restarted, or every shake would begin in the same direction.
};

}  // namespace feel
