#pragma once

#include <cstdint>
#include <type_traits>

#include <feel/detail/limits.hpp>
#include <feel/detail/quanta.hpp>
#include <feel/units.hpp>

namespace feel {

/// Usual impulses for a body 16 px tall. A body slides about 0.24 s times its impulse.
namespace knockback_px_per_s {
inline constexpr float weakest = 38.4F;
inline constexpr float strongest = 57.6F;
inline constexpr float lift = 48.0F;
}  // namespace knockback_px_per_s

struct KnockbackDef {
    float keep_per_frame = 0.93F;
    Seconds repeat_window{0.4F};       ///< Opened by a full hit, and not extended by repeats.
    float repeat_share = 1.0F / 6.0F;  ///< Of the impulse, for a hit inside the window.
    float scale = 1.0F;                ///< Multiplies each impulse, to suit the size of the game's bodies.
    float gain = 1.0F;                 ///< Multiplies each impulse too.
};

namespace detail {

/// Slower than this, in px/s, a sliding body stops dead.
inline constexpr float rest_speed = 0.01F;

/// Also true of a NaN, which is thereby cleared.
constexpr bool at_rest(Vec2 velocity) {
    const bool moving = velocity.x * velocity.x + velocity.y * velocity.y >= rest_speed * rest_speed;
    return !moving;
}

constexpr Vec2 knockback_push(const KnockbackDef& def, Vec2 impulse, Vec2 lift, bool repeat) {
    constexpr KnockbackDef defaults;
    const Vec2 push =
        repeat ? sane(impulse) * sane_share(def.repeat_share, defaults.repeat_share) : sane(impulse) + sane(lift);
    return push * (sane_size(def.scale, defaults.scale) * sane_gain(def.gain));
}

constexpr Quanta repeat_window(const KnockbackDef& def) {
    return to_quanta(sane(def.repeat_window, KnockbackDef{}.repeat_window));
}

}  // namespace detail

/// The push of a hit, for a game with a variable step. A hit with no force opens no repeat window.
class Knockback {
public:
    Knockback() = default;
    explicit Knockback(const KnockbackDef& def) { configure(def); }
    void configure(const KnockbackDef& def);
    [[nodiscard]] const KnockbackDef& def() const { return def_; }

    /// Both in px/s. `lift` is left out of repeats, so that rapid fire cannot juggle a body.
    void hit(Vec2 impulse, Vec2 lift = {});
    /// Returns the displacement in px.
    Vec2 advance(Seconds game_dt);

    [[nodiscard]] Vec2 velocity() const { return velocity_; }

private:
    KnockbackDef def_;
    Vec2 velocity_;
    detail::Quanta repeat_left_ = 0;
};

/// `Knockback` for a deterministic simulation at 60 Hz: no libm, and twelve bytes that can be hashed and saved.
struct TickKnockback {
    Vec2 velocity{};                ///< px/s. It reaches exactly zero.
    std::int32_t repeat_ticks = 0;  ///< What is left of the repeat window.

    constexpr void hit(const KnockbackDef& def, Vec2 impulse, Vec2 lift = {}) {
        const bool repeat = repeat_ticks > 0;
        const Vec2 push = detail::knockback_push(def, impulse, lift, repeat);
        velocity = detail::sane(velocity + push);
        if (!repeat && push != Vec2{}) {
            const detail::Quanta rounded_up = detail::repeat_window(def) + detail::quanta_per_frame - 1;
            repeat_ticks = static_cast<std::int32_t>(rounded_up / detail::quanta_per_frame);
        }
    }

    /// Advances by 1/60 s and returns the displacement in px.
    constexpr Vec2 tick(const KnockbackDef& def) {
        repeat_ticks = repeat_ticks > 0 ? repeat_ticks - 1 : 0;
        if (detail::at_rest(velocity)) {
            velocity = {};
            return {};
        }
        velocity = detail::sane(velocity);
        const Vec2 displacement = velocity / frames_per_second;
        velocity *= detail::sane_keep(def.keep_per_frame, KnockbackDef{}.keep_per_frame);
        return displacement;
    }

    friend constexpr bool operator==(const TickKnockback& a, const TickKnockback& b) = default;
};

static_assert(std::is_trivially_copyable_v<TickKnockback> && sizeof(TickKnockback) == 12);

}  // namespace feel
