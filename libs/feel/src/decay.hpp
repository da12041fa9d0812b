#pragma once

#include <cmath>

#include <feel/detail/quanta.hpp>
#include <feel/units.hpp>

namespace feel::detail {

/// An exponential never reaches zero, so anything smaller than this is taken as zero.
inline constexpr float negligible = 1e-5F;

inline float decayed(float value, float keep_per_frame, Quanta step) {
    if (value == 0.0F) {
        return 0.0F;  // Most effects are at rest most of the time, and need not pay for `pow`.
    }
    const auto rest = static_cast<float>(value * std::pow(static_cast<double>(keep_per_frame), to_frames(step)));
    return std::abs(rest) < negligible ? 0.0F : rest;
}

inline Vec2 decayed(Vec2 value, float keep_per_frame, Quanta step) {
    return {decayed(value.x, keep_per_frame, step), decayed(value.y, keep_per_frame, step)};
}

/// The loop `position += velocity / 60; velocity *= keep`, solved for any number of frames, whole or not.
struct Damping {
    double kept;         ///< Share of the velocity.
    double full_frames;  ///< The body moves as far as it would in this many frames at its initial velocity.
};

inline Damping damping(double keep_per_frame, double frames) {
    if (keep_per_frame == 1.0) {
        return {1.0, frames};
    }
    const double kept = std::pow(keep_per_frame, frames);
    return {kept, (1.0 - kept) / (1.0 - keep_per_frame)};
}

}  // namespace feel::detail
