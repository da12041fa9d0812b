#pragma once

#include <array>

#include "core/vec3.hpp"

namespace gwimun::gfx {

inline constexpr float radians_per_degree = 0.017453293F;

/// Where a thing's axes and origin lie. `a * b` applies b first.
struct Transform {
    Vec3 x{1, 0, 0};
    Vec3 y{0, 1, 0};
    Vec3 z{0, 0, 1};
    Vec3 origin;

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
    /// The box along the axes that holds a moved one.
    Box around(const Box& local) const;
};

/// It holds nothing, until `include` widens it.
inline constexpr Box empty_box{{1e9F, 1e9F, 1e9F}, {-1e9F, -1e9F, -1e9F}};

inline void include(Box& box, Vec3 point) {
    box.low = {std::min(box.low.x, point.x), std::min(box.low.y, point.y), std::min(box.low.z, point.z)};
    box.high = {std::max(box.high.x, point.x), std::max(box.high.y, point.y), std::max(box.high.z, point.z)};
}

inline float distance_to(const Box& box, Vec3 point) { return distance(point, box.nearest(point)); }

std::array<Vec3, 8> corners(const Box& box);

}  // namespace gwimun::gfx
