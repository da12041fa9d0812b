#include "view/station/wards.hpp"

#include <cmath>

#include "station/geometry.hpp"
#include "view/station/plume.hpp"

namespace gwimun::view::indoors {
namespace {

constexpr float height = 1.5F;
constexpr float enlarged = 2;  // From the one that is picked up.
constexpr Colour warding = rgb(0xFFB040);

/// `burnt` runs from 0 to 1.
void draw_face(const Scene& scene, Vec3 at, Vec3 outward, float burnt) {
    const gfx::Atlas& atlas = scene.graphics.atlas;
    const float seconds = scene.seconds.world;
    const float pulse = 0.8F + 0.2F * std::sin(seconds * 3);
    // The model lies on its back, with the head of the writing toward -Z.
    const gfx::Transform upright{cross(outward, -skyward), outward, -skyward, at};
    scene.list.models.push_back({.model = &scene.library.model("props/ward"),
                                 .place = upright * gfx::Transform::scale({enlarged, 1, enlarged}),
                                 .tint = {0.6F, 0.56F, 0.52F},
                                 .flash = warding.faded(0.1F * pulse),
                                 .dissolve = burnt,
                                 .gloss = 0,
                                 .casts_shadow = false});
    scene.list.decal(atlas["fx/glow"].still(), at, outward, 1.25F, shining(warding.faded(0.3F * pulse * (1 - burnt))));

    const Vec3 before = at + outward * 0.1F;
    const float blaze = saturate(burnt * 5) * saturate((1 - burnt) * 4);
    Plume{.at = before,
          .scatter = {0.12F, 0.3F, 0.12F},
          .travel = {0, 0.7F, 0},
          .count = burnt > 0 ? 16 : 5,
          .life = 1.4F,
          .width = {0.03F, 0.01F},
          .style = shining(warding.faded(saturate((1 - burnt) * 4)))}
        .draw(scene.list, atlas["fx/ember"], seconds);
    if (blaze > 0) {
        stand(scene.list, atlas["station/fire"].looped(seconds), raised(before, 0.45F * burnt - 0.4F),
              Vec2{0.45F, 0.7F} * blaze, {.additive = 0.6F});
        scene.list.lights.push_back({.at = at + outward * 0.35F, .colour = rgb(0xFF8C38).faded(blaze), .reach = 3.5F});
    }
}

}  // namespace

void draw_wards(const Scene& scene) {
    const station::World& world = scene.world;
    for (Index door = 0; door < world.doors.size(); ++door) {
        if (!world.warded(door)) {
            continue;
        }
        const float burnt = saturate(1 + scene.since(world.doors[door].warded_until) / to_seconds(ward_burns));
        for (const station::Panel& leaf : station::panels(world.building.openings[door], world.doors[door].open)) {
            const Vec3 middle = at_height(mix(leaf.from, leaf.to, 0.5F), leaf.bottom + height);
            const Vec3 front = at_height(perpendicular(unit(leaf.to - leaf.from)), 0);
            for (const Vec3 outward : {front, -front}) {
                draw_face(scene, middle + outward * (station::half_panel + 0.01F), outward, burnt);
            }
        }
    }
}

}  // namespace gwimun::view::indoors
