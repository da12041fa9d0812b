#pragma once

#include <cstdint>

#include <feel/detail/limits.hpp>
#include <feel/units.hpp>

namespace feel::detail {

/// Timers count whole quanta, because a float timer of 0.1 s lasts seven frames instead of six.
using Quanta = std::int64_t;

/// Divides evenly into milliseconds and into frames at 30, 60, 75, 90, 120, 144, 240 and 360 Hz, and is coarse enough
/// to round away the error of a float.
inline constexpr Quanta quanta_per_second = 720'000;
inline constexpr Quanta quanta_per_frame = quanta_per_second / frames_per_second;

/// Rounds to the nearest, without libm. A negative or NaN duration is 0.
constexpr Quanta to_quanta(Seconds duration) {
    const auto halves = static_cast<Quanta>(static_cast<double>(sane(duration).count()) * 2.0 * quanta_per_second);
    return (halves + 1) / 2;
}

constexpr Seconds to_seconds(Quanta quanta) {
    return Seconds{static_cast<float>(static_cast<double>(quanta) / quanta_per_second)};
}

constexpr double to_frames(Quanta quanta) { return static_cast<double>(quanta) / quanta_per_frame; }

/// Takes `step` off a timer, stopping at 0, and returns the part of `step` that the timer covered.
constexpr Quanta count_down(Quanta& timer, Quanta step) {
    const Quanta covered = timer < step ? timer : step;
    timer -= covered;
    return covered;
}

}  // namespace feel::detail
