#pragma once

#include <algorithm>
#include <cmath>

#include "core/state.hpp"

namespace gwimun {

/// A point or direction on the ground plane, in px; y points down the screen.
/// Only + - * / and sqrt are used, since IEEE 754 fixes their bits on every platform.
struct Vec2 {
    float x = 0;
    float y = 0;
    GWIMUN_STATE(x, y)
    friend constexpr bool operator==(Vec2, Vec2) = default;
};

constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
constexpr Vec2 operator-(Vec2 a) { return {-a.x, -a.y}; }
constexpr Vec2 operator*(Vec2 a, float k) { return {a.x * k, a.y * k}; }
constexpr Vec2 operator/(Vec2 a, float k) { return {a.x / k, a.y / k}; }
constexpr Vec2& operator+=(Vec2& a, Vec2 b) { return a = a + b; }
constexpr Vec2& operator-=(Vec2& a, Vec2 b) { return a = a - b; }

constexpr float square(float value) { return value * value; }
constexpr float dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
constexpr float cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }
constexpr float length_squared(Vec2 a) { return dot(a, a); }
constexpr Vec2 perpendicular(Vec2 a) { return {-a.y, a.x}; }
constexpr Vec2 mix(Vec2 a, Vec2 b, float t) { return a + (b - a) * t; }
constexpr float mix(float a, float b, float t) { return a + (b - a) * t; }
constexpr float saturate(float value) { return std::clamp(value, 0.0F, 1.0F); }
constexpr bool within(Vec2 a, Vec2 b, float reach) { return length_squared(a - b) <= reach * reach; }
constexpr Vec2 clamp(Vec2 a, Vec2 low, Vec2 high) {
    return {std::clamp(a.x, low.x, high.x), std::clamp(a.y, low.y, high.y)};
}

inline float length(Vec2 a) { return std::sqrt(length_squared(a)); }
inline float distance(Vec2 a, Vec2 b) { return length(a - b); }

inline Vec2 unit(Vec2 a, Vec2 if_zero = {1, 0}) {
    const float size = length(a);
    return size > 1e-6F ? a / size : if_zero;
}

inline Vec2 limited(Vec2 a, float longest) {
    const float size = length(a);
    return size > longest ? a * (longest / size) : a;
}

inline float distance_to_segment(Vec2 point, Vec2 from, Vec2 to) {
    const Vec2 along = to - from;
    const float span = length_squared(along);
    return distance(point, span > 0 ? from + along * saturate(dot(point - from, along) / span) : from);
}

/// An upright rectangle, from its top left corner.
struct Rect {
    Vec2 corner;
    Vec2 size;

    static constexpr Rect around(Vec2 middle, Vec2 extent) { return {middle - extent / 2, extent}; }
    constexpr Vec2 end() const { return corner + size; }
    constexpr Vec2 centre() const { return corner + size / 2; }
    constexpr Rect moved(Vec2 by) const { return {corner + by, size}; }
    constexpr Rect grown(float by) const { return {corner - Vec2{by, by}, size + Vec2{by, by} * 2}; }
    constexpr bool contains(Vec2 point) const {
        return point.x >= corner.x && point.y >= corner.y && point.x <= end().x && point.y <= end().y;
    }
    constexpr bool overlaps(const Rect& other) const {
        return corner.x < other.end().x && other.corner.x < end().x && corner.y < other.end().y &&
               other.corner.y < end().y;
    }
};

}  // namespace gwimun
