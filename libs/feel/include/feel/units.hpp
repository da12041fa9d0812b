#pragma once

#include <chrono>

namespace feel {

/// Write `Seconds{0.1F}` or any standard duration, such as `67ms`; read it with `count()`.
using Seconds = std::chrono::duration<float>;

/// A "frame" in a setting is always 1/60 s, whatever the display does. It is also the length of a tick.
inline constexpr int frames_per_second = 60;

struct Vec2 {
    float x = 0.0F;
    float y = 0.0F;

    friend constexpr bool operator==(Vec2 a, Vec2 b) = default;
    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator-(Vec2 v) { return {-v.x, -v.y}; }
    friend constexpr Vec2 operator*(Vec2 v, float factor) { return {v.x * factor, v.y * factor}; }
    friend constexpr Vec2 operator*(float factor, Vec2 v) { return v * factor; }
    friend constexpr Vec2 operator/(Vec2 v, float divisor) { return {v.x / divisor, v.y / divisor}; }
    constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
    constexpr Vec2& operator-=(Vec2 other) { return *this = *this - other; }
    constexpr Vec2& operator*=(float factor) { return *this = *this * factor; }
};

/// Straight alpha, white by default. Channels may exceed 1.
struct Colour {
    float r = 1.0F;
    float g = 1.0F;
    float b = 1.0F;
    float a = 1.0F;

    friend constexpr bool operator==(Colour left, Colour right) = default;
};

}  // namespace feel
