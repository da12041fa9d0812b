#pragma once

// Where the doctor draws each line, for the settings and for play alike.
namespace feel::detail::threshold {

inline constexpr float shake_px = 10.0F;  // The only one that is broken by reaching it.
inline constexpr float zoom = 0.03F;
inline constexpr float fov_degrees = 3.0F;
inline constexpr float rapid_stop_seconds = 0.02F;
inline constexpr float stopped_share = 0.25F;  // Of two seconds. Ten stops of 20 ms a second stay below it.
inline constexpr float lock_seconds = 0.3F;
inline constexpr float blink_seconds = 0.1F;
inline constexpr float white = 0.9F;
inline constexpr float covered_share = 0.5F;
inline constexpr float hidden_seconds = 0.5F;
inline constexpr float trace_share = 0.5F;
inline constexpr float glare_share = 0.25F;
inline constexpr float glare_seconds = 0.2F;  // The flash of a blast is shorter.
inline constexpr float drift_px = 0.01F;
inline constexpr float deformation = 0.6F;
inline constexpr float preset_deformation = 0.45F;  // The jump's, which is the strongest.
inline constexpr float lasting_deformation = 0.4F;
inline constexpr float deformed_seconds = 0.05F;
inline constexpr float squash_keep = 0.85F;
inline constexpr float coyote_seconds = 0.2F;

/// With room for the error of a float, so that a figure exactly at its limit passes. A NaN passes too.
constexpr bool beyond(float measured, float limit) { return measured > limit * 1.0001F; }

}  // namespace feel::detail::threshold
