#include "gfx/space/transform.hpp"

namespace gwimun::gfx {

Transform Transform::turn(Vec3 axis, float degrees) {
    const Vec3 pivot = unit(axis);
    const float cosine = std::cos(degrees * radians_per_degree);
    const float sine = std::sin(degrees * radians_per_degree);
    const auto turned = [&](Vec3 way) {
        return way * cosine + cross(pivot, way) * sine + pivot * (dot(pivot, way) * (1 - cosine));
    };
    return {turned({1, 0, 0}), turned({0, 1, 0}), turned({0, 0, 1})};
}

Transform Transform::facing(Vec3 place, float yaw) {
    const float cosine = std::cos(yaw * radians_per_degree);
    const float sine = std::sin(yaw * radians_per_degree);
    return {{sine, 0, -cosine}, {0, 1, 0}, {cosine, 0, sine}, place};
}

Transform Transform::along(Vec3 place, Vec3 forward) {
    const Vec3 front = unit(forward);
    const Vec3 side = unit(cross(std::abs(front.y) > 0.9999F ? Vec3{0, 0, -1} : Vec3{0, 1, 0}, front));
    return {side, cross(front, side), front, place};
}

Transform Transform::inverse() const {
    const float volume = dot(x, cross(y, z));
    const float share = volume != 0 ? 1 / volume : 0;
    const Vec3 a = cross(y, z) * share;
    const Vec3 b = cross(z, x) * share;
    const Vec3 c = cross(x, y) * share;
    return {{a.x, b.x, c.x}, {a.y, b.y, c.y}, {a.z, b.z, c.z}, {-dot(a, origin), -dot(b, origin), -dot(c, origin)}};
}

Box Transform::around(const Box& local) const {
    const auto size_of = [](Vec3 axis) { return Vec3{std::abs(axis.x), std::abs(axis.y), std::abs(axis.z)}; };
    const Vec3 half = Transform{size_of(x), size_of(y), size_of(z)}.way(local.high - local.low) / 2;
    const Vec3 middle = point(local.centre());
    return {middle - half, middle + half};
}

std::array<Vec3, 8> corners(const Box& box) {
    std::array<Vec3, 8> all;
    for (unsigned number = 0; number < all.size(); ++number) {
        const auto side = [&](unsigned bit) { return (number & bit) != 0 ? box.high : box.low; };
        all[number] = {side(1).x, side(2).y, side(4).z};
    }
    return all;
}

}  // namespace gwimun::gfx
