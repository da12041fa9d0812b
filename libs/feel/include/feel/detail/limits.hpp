#pragma once

#include <feel/units.hpp>

// Every number from the caller passes through one of these, so that no effect ever stores a NaN or an infinity.
namespace feel::detail {

inline constexpr float max_magnitude = 1e6F;
inline constexpr float max_gain = 10.0F;
inline constexpr float max_keep = 0.99F;  // Below 1, so that everything comes to rest.
inline constexpr Seconds max_duration{3600.0F};

constexpr float bounded(float value, float low, float high, float if_nan) {
    if (value >= low) {
        return value <= high ? value : high;
    }
    return value < low ? low : if_nan;
}

constexpr float sane(float value) { return bounded(value, -max_magnitude, max_magnitude, 0.0F); }
constexpr Vec2 sane(Vec2 v) { return {sane(v.x), sane(v.y)}; }
constexpr float sane_size(float value, float if_nan = 0.0F) { return bounded(value, 0.0F, max_magnitude, if_nan); }
constexpr float sane_share(float value, float if_nan = 0.0F) { return bounded(value, 0.0F, 1.0F, if_nan); }
constexpr float sane_keep(float value, float if_nan) { return bounded(value, 0.0F, max_keep, if_nan); }
constexpr float sane_gain(float value) { return bounded(value, 0.0F, max_gain, 1.0F); }

constexpr Colour sane(Colour colour) {
    return {sane_size(colour.r), sane_size(colour.g), sane_size(colour.b), sane_share(colour.a)};
}

constexpr Seconds sane(Seconds duration, Seconds if_nan = {}) {
    return Seconds{bounded(duration.count(), 0.0F, max_duration.count(), if_nan.count())};
}

}  // namespace feel::detail
