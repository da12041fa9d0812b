#pragma once

#include <cmath>

#include <feel/detail/limits.hpp>
#include <feel/units.hpp>

namespace feel::detail {

inline float length_of(Vec2 v) { return std::hypot(v.x, v.y); }

/// Of length 1, or 0 if `v` points nowhere.
inline Vec2 direction_of(Vec2 v) {
    const Vec2 way = sane(v);
    const float length = length_of(way);
    return length > 0.0F ? way / length : Vec2{};
}

inline Vec2 no_longer_than(Vec2 v, float limit) {
    const float length = length_of(v);
    return length > limit ? v * (limit / length) : v;
}

/// 0 up to `from`, 1 from `to` on, and linear between. If there is no between, it steps just after `from`.
inline float ramp(float value, float from, float to) {
    if (value <= from) {
        return 0.0F;
    }
    return value >= to ? 1.0F : (value - from) / (to - from);
}

}  // namespace feel::detail
