#pragma once

#include <cstdint>

namespace gwimun {

/// Straight (not premultiplied) sRGB and opacity.
struct Colour {
    float r = 1;
    float g = 1;
    float b = 1;
    float a = 1;

    constexpr Colour faded(float opacity) const { return {r, g, b, a * opacity}; }
    constexpr Colour operator*(float gain) const { return {r * gain, g * gain, b * gain, a}; }
};

constexpr Colour rgb(std::uint32_t hex) {
    const auto channel = [hex](unsigned shift) { return static_cast<float>((hex >> shift) & 255U) / 255; };
    return {channel(16), channel(8), channel(0), 1};
}

constexpr Colour mix(Colour from, Colour to, float t) {
    return {from.r + (to.r - from.r) * t, from.g + (to.g - from.g) * t, from.b + (to.b - from.b) * t,
            from.a + (to.a - from.a) * t};
}

}  // namespace gwimun
