#include "view/field/pall.hpp"

#include "view/field/parade.hpp"

namespace gwimun::view {
namespace {

/// From 0 in the open to 1 in a crush, or wherever the camera is far off.
float how_lost(const Scene& scene) {
    constexpr float close = 260;
    constexpr float crush = 5;
    const field::World& world = scene.world;
    float crowd = 0;
    for (Index row = 0; row < world.horde.size(); ++row) {
        const float nearness = 1 - length_squared(world.horde.position[row] - world.player.position) / square(close);
        crowd += nearness > 0 && world.breed_at(row).rank < content::Rank::named ? nearness : 0;
    }
    return world.over() ? 0 : saturate(std::max((crowd - 1) / crush, world.parade.zoom - 1));
}

}  // namespace

void draw_pall(const Scene& scene, const Standing& hero) {
    const float lost = how_lost(scene);
    if (lost == 0) {
        return;
    }
    const float size = emphasis(scene);
    const Vec2 heart = scene.player() + chest * size;
    scene.disc("fx/shadow", heart, 130 * size, {ui::night.faded(0.75F * lost)});
    scene.flat_disc("fx/mark", scene.player(), 52 * size, {.tint = ui::gold.faded(lost), .additive = 0.3F},
                    scene.seconds * 0.6F);
    for (const Vec2 offset : {Vec2{-3, -2}, {3, -2}, {-3, 2}, {3, 2}, {0, -4}}) {
        Standing rim = hero;
        rim.pose.at += offset * size;
        rim.style = {.tint = {0, 0, 0, lost * hero.style.tint.a}, .flash = rgb(0xFFE9A8)};
        draw_upright(scene, rim);
    }
    draw_upright(scene, hero, lost);
    const Vec2 overhead = heart + Vec2{0, -92 + 5 * std::sin(scene.seconds * 5)} * size;
    scene.disc("fx/shadow", overhead, 34 * size, {ui::night.faded(0.8F * lost)});
    scene.graphics.draw("ui/marker", {overhead, 0.5F * size, radians_of({0, 1})}, {ui::gold.faded(lost)});
}

}  // namespace gwimun::view
