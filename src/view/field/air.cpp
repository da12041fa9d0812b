#include "view/field/air.hpp"

namespace gwimun::view {
namespace {

constexpr Colour wisp_colour = rgb(0x90FFD0);

/// Calls `visit(point, quirk)` for one point in each cell of an endless grid that drifts by `shift`.
template <class Visit>
void for_each_drifter(const Rect& area, Vec2 cell, Vec2 shift, Visit visit) {
    const Vec2 first = area.corner - shift;
    const Vec2 last = area.end() - shift;
    for (long row = std::lround(first.y / cell.y) - 1; row <= std::lround(last.y / cell.y) + 1; ++row) {
        for (long column = std::lround(first.x / cell.x) - 1; column <= std::lround(last.x / cell.x) + 1; ++column) {
            const Vec2 node{static_cast<float>(column) * cell.x, static_cast<float>(row) * cell.y};
            const Vec2 stray{(quirk(node) - 0.5F) * cell.x, (quirk(node * 3) - 0.5F) * cell.y};
            visit(node + stray + shift, quirk(node * 7));
        }
    }
}

void draw_fireflies(const Scene& scene) {
    const float now = scene.seconds;
    const Rect& area = scene.graphics.canvas.area();
    for_each_drifter(area, {330, 290}, {now * 6, now * -3}, [&](Vec2 at, float own) {
        const float phase = now * (0.5F + own) + own * 50;
        const Vec2 firefly = at + Vec2{std::sin(phase * 0.7F), std::cos(phase * 0.9F)} * 40;
        const Colour colour = rgb(0xC8FFA0).faded(saturate(std::sin(phase) * 1.6F - 0.5F));
        scene.glow(firefly, 17, colour.faded(0.45F));
        scene.glow(firefly, 5, colour);
    });
}

/// Nearer flakes are larger and fall faster.
void draw_snow(const Scene& scene) {
    const float now = scene.seconds;
    for (const float nearness : {1.0F, 1.7F}) {
        const Vec2 fallen = Vec2{34, 62} * (now * nearness);
        for_each_drifter(scene.graphics.canvas.area(), Vec2{150, 140} * nearness, fallen, [&](Vec2 at, float own) {
            const Vec2 sway{std::sin(now * (0.8F + own) + own * 50) * 16, 0};
            scene.disc("fx/shadow", at + sway, (2.8F + 1.8F * own) * nearness, {rgb(0xDCE8FF).faded(0.8F)});
        });
    }
}

/// Calls `visit(place, strength)` for each wisp that shows, where `place(ago)` is where it was so many seconds ago.
template <class Visit>
void for_each_wisp(const Scene& scene, Visit visit) {
    const float now = scene.seconds;
    for_each_drifter(scene.graphics.canvas.area(), {600, 520}, {now * -9, now * 4}, [&](Vec2 at, float own) {
        const auto place = [&](float ago) {
            const float phase = (now - ago) * (0.5F + own * 0.3F) + own * 50;
            return at + Vec2{std::sin(phase) * 110, std::sin(phase * 1.7F) * 42 - ago * 26};
        };
        if (const float strength = saturate(std::sin(now * 0.3F + own * 70) * 2 + 0.4F); strength > 0) {
            visit(place, strength);
        }
    });
}

/// They are soft and have tails, so that none passes for a gem.
void draw_wisps(const Scene& scene) {
    for_each_wisp(scene, [&](const auto& place, float strength) {
        constexpr int links = 9;
        for (int link = 0; link < links; ++link) {
            const float left = 1 - static_cast<float>(link) / links;
            scene.glow(place(1 - left), 5 + 13 * left, wisp_colour.faded(0.3F * left * strength));
        }
        scene.glow(place(0), 7, Colour{}.faded(0.6F * strength));
    });
}

}  // namespace

void draw_drifters(const Scene& scene, content::Air air) {
    switch (air) {
        case content::Air::fireflies: draw_fireflies(scene); break;
        case content::Air::snow: draw_snow(scene); break;
        case content::Air::wisps: draw_wisps(scene); break;
    }
}

void add_drifter_lights(const Scene& scene, content::Air air) {
    if (air == content::Air::wisps) {
        for_each_wisp(scene, [&](const auto& place, float strength) {
            scene.light(place(0) - chest, 150, wisp_colour.faded(0.4F * strength));
        });
    }
}

}  // namespace gwimun::view
