#pragma once

#include <feel/detail/quanta.hpp>
#include <feel/ease.hpp>
#include <feel/units.hpp>

namespace feel {

struct TweenDef {
    Seconds duration{0.4F};
    Ease curve = Ease::out_cubic;
    Seconds delay{};    ///< 30-50 ms more for each item staggers a list.
    float gain = 1.0F;  ///< Multiplies the duration and the delay. At 0 the value jumps.
};

/// Usual tweens.
namespace tweens {
inline constexpr TweenDef count_up{};
inline constexpr TweenDef pop_in{.duration = Seconds{0.3F}, .curve = Ease::out_back};  ///< A scale, from 0 to 1.
inline constexpr TweenDef button{.duration = Seconds{0.1F}};                           ///< A scale, from 0.92 to 1.
}  // namespace tweens

/// One number on its way to another. It starts at rest at 0.
class Tween {
public:
    Tween() = default;
    explicit Tween(const TweenDef& def) { configure(def); }
    void configure(const TweenDef& def);
    [[nodiscard]] const TweenDef& def() const { return def_; }

    void start(float from, float to);
    /// Sets off from the present value, but only if the target changed, so it may be called on every frame.
    void retarget(float to);
    void jump_to(float to);
    /// Real time for the interface, game time for things in the world.
    void advance(Seconds dt);

    [[nodiscard]] float value() const;
    [[nodiscard]] float target() const { return to_; }
    [[nodiscard]] bool done() const { return left_ == 0; }

private:
    TweenDef def_;
    float from_ = 0.0F;
    float to_ = 0.0F;
    detail::Quanta length_ = 0;
    detail::Quanta left_ = 0;  // Includes the delay.
};

}  // namespace feel
