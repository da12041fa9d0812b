#pragma once

#include "core/vec3.hpp"

namespace gwimun::gfx {

inline constexpr float radians_per_degree = 0.017453293F;

/// Where a thing's axes and origin lie. `a * b` applies b first.
struct Transform {
    Vec3 x{1, 0, 0};
    Vec3 y{0, 1, 0};
    Vec3 z{0, 0, 1};
    Vec3 origin{};

    static Transform at(Vec3 place) { return {.origin = place}; }
    static Transform scale(Vec3 by) { return {{by.x, 0, 0}, {0, by.y, 0}, {0, 0, by.z}}; }
    static Transform scale(float by) { return scale({by, by, by}); }
    /// By the right-hand rule.
    static Transform turn(Vec3 axis, float degrees);
    /// Upright, with a model's front (+Z) toward a yaw in degrees from +x to +z.
    static Transform facing(Vec3 place, float yaw);
    /// With +Z along `forward`, and +Y as near to up as it can be.
    static Transform along(Vec3 place, Vec3 forward);

    Vec3 way(Vec3 local) const { return x * local.x + y * local.y + z * local.z; }
    Vec3 point(Vec3 local) const { return origin + way(local); }
    Transform operator*(const Transform& b) const { return {way(b.x), way(b.y), way(b.z), point(b.origin)}; }
    Transform inverse() const;
};

/// An upright box. It starts empty.
struct Bounds {
    Vec3 low{1e9F, 1e9F, 1e9F};
    Vec3 high{-1e9F, -1e9F, -1e9F};

    void include(Vec3 point) {
        low = {std::min(low.x, point.x), std::min(low.y, point.y), std::min(low.z, point.z)};
        high = {std::max(high.x, point.x), std::max(high.y, point.y), std::max(high.z, point.z)};
    }
    Vec3 centre() const { return (low + high) * 0.5F; }
    Vec3 size() const { return high - low; }
    Vec3 corner(unsigned number) const {
        return {(number & 1U) != 0 ? high.x : low.x, (number & 2U) != 0 ? high.y : low.y,
                (number & 4U) != 0 ? high.z : low.z};
    }
    Vec3 nearest(Vec3 to) const {
        return {std::min(std::max(to.x, low.x), high.x), std::min(std::max(to.y, low.y), high.y),
                std::min(std::max(to.z, low.z), high.z)};
    }
    float distance_to(Vec3 point) const { return length(point - nearest(point)); }
    Bounds grown(float by) const { return {low - Vec3{by, by, by}, high + Vec3{by, by, by}}; }
    bool overlaps(const Bounds& other) const {
        return low.x < other.high.x && other.low.x < high.x && low.y < other.high.y && other.low.y < high.y &&
               low.z < other.high.z && other.low.z < high.z;
    }
    Bounds moved(const Transform& by) const;
};

}  // namespace gwimun::gfx
