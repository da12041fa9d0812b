#pragma once

#include <cstdint>

#include <feel/camera_bump.hpp>
#include <feel/gravity_ease.hpp>
#include <feel/haptics.hpp>
#include <feel/knockback.hpp>
#include <feel/squash.hpp>
#include <feel/time_scale.hpp>
#include <feel/tween.hpp>
#include <feel/units.hpp>

namespace feel {

/// The figures that a game passes to triggers, where sliders and files can reach them.
struct Presets {
    Seconds hit_stop_rapid{};  ///< For each hit of rapid fire: none, or at most 20 ms.
    Seconds hit_stop_light = hit_stop_length::light;
    Seconds hit_stop_normal = hit_stop_length::normal;
    Seconds hit_stop_finisher = hit_stop_length::finisher;

    float slow_dash_factor = 0.8F;
    Seconds slow_dash_length{0.4F};
    float slow_drama_factor = 0.4F;    ///< 0.3-0.5, for an impact or a death.
    Seconds slow_drama_length{0.75F};  ///< 0.5-1 s.

    float shake_fire_power = 0.2F;
    float shake_heavy_power = 1.0F;
    Seconds shake_heavy_length{0.5F};

    float bump_footstep_px = bump_px::footstep;
    float bump_fire_px = bump_px::fire;
    float bump_dash_px = bump_px::dash;

    float squash_jump = squash_x::jump;
    float squash_double_jump = squash_x::double_jump;
    float squash_dash = squash_x::dash;
    float squash_fire = squash_x::fire;
    float squash_hit = squash_x::hit;

    Seconds player_blink_hold{0.1F};

    Seconds gravity_jump = gravity_ease_length::jump;
    Seconds gravity_double_jump = gravity_ease_length::double_jump;
    Seconds gravity_dash = gravity_ease_length::dash;

    float knockback_weakest = knockback_px_per_s::weakest;
    float knockback_strongest = knockback_px_per_s::strongest;
    float knockback_lift = knockback_px_per_s::lift;

    Seconds flash_shortest{0.03F};
    Seconds flash_longest{0.12F};
    Seconds debris_shortest{0.3F};
    Seconds debris_longest{2.0F};
    Seconds trace_shortest{2.0F};
    Seconds trace_longest{15.0F};

    Seconds stagger{0.04F};  ///< 30-50 ms between the items of a list.
    Seconds haptic_tap = haptic_pulses::tap.length;
};

enum class Lifetime : std::uint8_t { flash, debris, trace };

/// `roll` is the caller's random number, from 0 (shortest) to 1 (longest).
[[nodiscard]] Seconds particle_life(const Presets& presets, Lifetime lifetime, float roll);
/// The size of an impulse in px/s, from a `roll` likewise.
[[nodiscard]] float knockback_impulse(const Presets& presets, float roll);
/// `def`, delayed for the item at `index` of a list.
[[nodiscard]] TweenDef staggered(const Presets& presets, TweenDef def, int index);

}  // namespace feel
