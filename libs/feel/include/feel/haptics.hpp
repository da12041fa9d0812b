#pragma once

#include <feel/detail/quanta.hpp>
#include <feel/units.hpp>

namespace feel {

struct HapticPulse {
    float strength = 0.0F;  ///< From 0 to 1.
    Seconds length{};
};

/// Usual pulses.
namespace haptic_pulses {
inline constexpr HapticPulse tap{1.0F, Seconds{0.01F}};  ///< For a button. Among browsers, only Android's vibrate.
inline constexpr HapticPulse hit{0.6F, Seconds{0.12F}};
}  // namespace haptic_pulses

struct HapticsDef {
    Seconds longest{1.0F};  ///< Longer requests are cut to this.
    float gain = 1.0F;      ///< Multiplies the strength.
};

/// Gathers requests to vibrate, for the game to pass to its device. One plays at a time, and the stronger stays.
class Haptics {
public:
    Haptics() = default;
    explicit Haptics(const HapticsDef& def) { configure(def); }
    void configure(const HapticsDef& def);
    [[nodiscard]] const HapticsDef& def() const { return def_; }

    void request(HapticPulse pulse);
    void advance(Seconds real_dt);
    /// For a device that takes pulses: the one to start now, once. Its strength is 0 if there is none.
    HapticPulse take();

    /// For a device that takes a level.
    [[nodiscard]] float strength() const;

private:
    HapticsDef def_;
    HapticPulse untaken_;
    float strength_ = 0.0F;
    detail::Quanta left_ = 0;
};

}  // namespace feel
