#pragma once

#include <algorithm>
#include <cmath>

namespace audio {

/// Like std::clamp, but NaN gives `fallback`: one NaN would silence the reverb and the limiter for good.
inline float limit(float value, float low, float high, float fallback) {
    return std::isnan(value) ? fallback : std::clamp(value, low, high);
}

/// A value that approaches its target exponentially, the same at any frame rate.
struct Level {
    float value = 0.0F;
    float target = 0.0F;

    /// The gap shrinks to 1/e in `time_constant` seconds.
    void approach(float dt, float time_constant) {
        constexpr float inaudible = 0.0005F;
        const float gap = (value - target) * std::exp(-dt / time_constant);
        value = std::abs(gap) < inaudible ? target : target + gap;
    }
};

}  // namespace audio
