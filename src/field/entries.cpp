#include "field/entries.hpp"

#include "core/angle.hpp"

namespace gwimun::field {
namespace {

/// Like outside_view, but slid out of the corners, which are further than `margin` from the view.
Vec2 beyond_edge(const World& world, float degrees, float margin) {
    const Vec2 half = world.view().size / 2;
    Vec2 offset = outside_view(world, degrees, margin) - world.player.position;
    if (std::abs(offset.x) - half.x > std::abs(offset.y) - half.y) {
        offset.y *= half.y / (half.y + margin);
    } else {
        offset.x *= half.x / (half.x + margin);
    }
    return world.player.position + offset;
}

}  // namespace

Vec2 outside_view(const World& world, float degrees, float margin) {
    const Vec2 way = direction(degrees);
    const Vec2 half = world.view().size / 2 + Vec2{margin, margin};
    return world.player.position + way / std::max(std::abs(way.x) / half.x, std::abs(way.y) / half.y);
}

bool is_entry(const World& world, Vec2 point, float radius) {
    return !world.view().contains(point) && world.terrain.is_free(point, radius) && world.terrain.is_reachable(point);
}

std::optional<Vec2> find_entry(World& world, const EntryWish& wish) {
    const float first = wish.degrees + world.dice.spawns.between(-wish.spread_degrees, wish.spread_degrees);
    constexpr int degrees_apart = 3;
    for (int turn = 0; turn <= 180; turn += degrees_apart) {
        for (const int side : {1, -1}) {
            const Vec2 point = beyond_edge(world, first + static_cast<float>(turn * side), wish.margin);
            if (is_entry(world, point, wish.radius)) {
                return point;
            }
        }
    }
    return std::nullopt;
}

}  // namespace gwimun::field
