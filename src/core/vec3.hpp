#pragma once

#include "core/angle.hpp"

namespace gwimun {

/// A point or direction in the Station, in metres: x east, y up, z south. Its ground plane is Vec2{x, z}.
struct Vec3 {
    float x = 0;
    float y = 0;
    float z = 0;
    GWIMUN_STATE(x, y, z)

    // A constructor, so that a braced pair never means this as well as a Vec2.
    constexpr Vec3() = default;
    constexpr Vec3(float east, float height, float south) : x(east), y(height), z(south) {}
    friend constexpr bool operator==(Vec3, Vec3) = default;
};

constexpr Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
constexpr Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
constexpr Vec3 operator-(Vec3 a) { return {-a.x, -a.y, -a.z}; }
constexpr Vec3 operator*(Vec3 a, float k) { return {a.x * k, a.y * k, a.z * k}; }
constexpr Vec3 operator/(Vec3 a, float k) { return {a.x / k, a.y / k, a.z / k}; }
constexpr Vec3& operator+=(Vec3& a, Vec3 b) { return a = a + b; }
constexpr Vec3& operator-=(Vec3& a, Vec3 b) { return a = a - b; }

constexpr Vec2 flat(Vec3 a) { return {a.x, a.z}; }
constexpr Vec3 at_height(Vec2 a, float y) { return {a.x, y, a.y}; }
constexpr Vec3 raised(Vec3 a, float by) { return {a.x, a.y + by, a.z}; }

constexpr float dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
constexpr Vec3 cross(Vec3 a, Vec3 b) { return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x}; }
constexpr float length_squared(Vec3 a) { return dot(a, a); }
constexpr Vec3 mix(Vec3 a, Vec3 b, float t) { return a + (b - a) * t; }
constexpr bool within(Vec3 a, Vec3 b, float reach) { return length_squared(a - b) <= reach * reach; }

inline float length(Vec3 a) { return std::sqrt(length_squared(a)); }
inline float distance(Vec3 a, Vec3 b) { return length(a - b); }

inline Vec3 unit(Vec3 a) {
    const float size = length(a);
    return size > 1e-6F ? a / size : Vec3{1, 0, 0};
}

/// In degrees. Yaw runs from east toward south, so turning right raises it. Pitch is above level.
struct Look {
    float yaw = 0;
    float pitch = 0;
    GWIMUN_STATE(yaw, pitch)

    static Look along(Vec3 way) { return {degrees_of(flat(way)), degrees_of({length(flat(way)), way.y})}; }
    constexpr Look operator+(Look other) const { return {yaw + other.yaw, pitch + other.pitch}; }

    Vec3 forward() const {
        const Vec2 tilt = direction(pitch);
        return at_height(direction(yaw) * tilt.x, tilt.y);
    }
    Vec3 right() const { return at_height(perpendicular(direction(yaw)), 0); }
    Vec3 up() const { return cross(right(), forward()); }
};

/// A point of a model, whose front is +z and whose left is +x, once the model faces along `facing`.
constexpr Vec3 turned(Vec3 local, Vec2 facing) {
    return at_height(facing * local.z - perpendicular(facing) * local.x, local.y);
}

/// A box along the axes.
struct Box {
    Vec3 low;
    Vec3 high;

    static constexpr Box over(const Rect& area, float bottom, float top) {
        return {at_height(area.corner, bottom), at_height(area.end(), top)};
    }
    constexpr Rect footprint() const { return {flat(low), flat(high - low)}; }
    constexpr Vec3 centre() const { return (low + high) / 2; }
    constexpr Box grown(float by) const { return {low - Vec3{by, by, by}, high + Vec3{by, by, by}}; }
    constexpr Vec3 nearest(Vec3 point) const {
        return at_height(clamp(flat(point), flat(low), flat(high)), std::clamp(point.y, low.y, high.y));
    }
    constexpr bool contains(Vec3 point) const { return nearest(point) == point; }
    constexpr bool overlaps(const Box& other) const {
        return low.x < other.high.x && other.low.x < high.x && low.y < other.high.y && other.low.y < high.y &&
               low.z < other.high.z && other.low.z < high.z;
    }
};

}  // namespace gwimun
