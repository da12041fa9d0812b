#include "gfx/space/draw_list.hpp"

namespace gwimun::gfx {
namespace {

float half_height(float fov) { return std::tan(fov / 2 * radians_per_degree); }

}  // namespace

std::optional<Vec2> Eye::project(Vec3 point) const {
    const Vec3 offset = point - place.origin;
    const float depth = dot(offset, forward());
    if (depth < 0.05F) {
        return std::nullopt;
    }
    const float height = 2 * half_height(fov) * depth;
    return Vec2{0.5F + dot(offset, place.x) / (height * aspect), 0.5F - dot(offset, place.y) / height};
}

Vec3 Eye::from_hands(Vec3 point) const {
    const float wider = half_height(fov) / half_height(hands_fov);
    return place.point({point.x * wider, point.y * wider, point.z});
}

Quad quad_at(const Frame& frame, const Transform& place, float width, const QuadStyle& style, float radians) {
    const Vec2 turn = Vec2{std::cos(radians), std::sin(radians)} * (width / 2);
    const float shape = frame.texels.size.y / frame.texels.size.x;
    return {&frame, place.origin, place.way({turn.x, turn.y, 0}), place.way({-turn.y, turn.x, 0}) * shape, style};
}

void DrawList::sprite(const Frame& frame, Vec3 at, float width, const QuadStyle& style, float radians) {
    quads.push_back(quad_at(frame, {eye.place.x, eye.place.y, eye.place.z, at}, width, style, radians));
}

void DrawList::beam(const Frame& frame, Vec3 from, Vec3 to, float width, const QuadStyle& style) {
    const Vec3 middle = (from + to) * 0.5F;
    quads.push_back(
        {&frame, middle, to - middle, unit(cross(eye.position() - middle, to - from)) * (width / 2), style});
}

void DrawList::decal(const Frame& frame, Vec3 at, Vec3 normal, float width, const QuadStyle& style, float radians) {
    decals.push_back(quad_at(frame, Transform::along(at, normal), width, style, radians));
}

void DrawList::clear() {
    post = {};
    rooms.clear();
    portals.clear();
    surfaces.clear();
    models.clear();
    lights.clear();
    decals.clear();
    quads.clear();
    hands.clear();
    hand_quads.clear();
}

}  // namespace gwimun::gfx
