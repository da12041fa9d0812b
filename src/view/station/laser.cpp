#include "view/station/laser.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "station/geometry.hpp"
#include "station/hit_zones.hpp"
#include "view/station/plume.hpp"

namespace gwimun::view::indoors {
namespace {

constexpr Colour ruby = rgb(0xFF2014);
constexpr float beam_metres = 7;  // Beyond this there is too little dust to show it.

// Cosines of the gun's angle to the aim. From the hip it is held about 7 degrees off.
constexpr float still_on_aim = 0.975F;
constexpr float right_off_aim = 0.92F;

/// Returns where the light ends.
Vec3 shine(const Scene& scene, Vec3 way) {
    const Vec3 eye = scene.eye().position();
    const std::optional<LaserSpot> spot = laser_spot(scene.world, eye, way);
    if (!spot) {
        return eye + way * scene.world.gun().range;
    }
    const gfx::Frame& glow = scene.graphics.atlas["fx/glow"].still();
    const float away = distance(eye, spot->at);
    // It widens with distance, so that it stays a few pixels across at the lowest quality.
    const float width = 0.022F + 0.021F * away * std::tan(scene.eye().fov / 2 * gfx::radians_per_degree);
    if (spot->normal != Vec3{}) {
        scene.list.decal(glow, spot->at, spot->normal, 3.5F * width, shining(ruby.faded(0.3F)));
    }
    // Drawn a little short, since a model's skin may stand outside its hit zone.
    const Vec3 seen = spot->at - way * std::min(0.25F, 0.2F * away);
    scene.list.sprite(glow, seen, 1.7F * width, {.tint = ruby, .additive = 0.3F});
    scene.list.sprite(glow, seen - way * 0.01F, 0.8F * width, shining(rgb(0xFF9078)));
    return spot->at;
}

}  // namespace

std::optional<LaserSpot> laser_spot(const station::World& world, Vec3 from, Vec3 way) {
    const float range = world.gun().range;
    const std::optional<station::Hit> wall = trace(world, from, from + way * range, content::Blocks::shots);
    const std::vector<station::BodyHit> bodies = bodies_along(world, from, way, wall ? wall->distance : range);
    if (!bodies.empty()) {
        return LaserSpot{from + way * bodies.front().distance, {}};
    }
    return wall ? std::optional(LaserSpot{wall->at, wall->normal}) : std::nullopt;
}

void draw_laser_dot(const Scene& scene) { shine(scene, scene.aim.forward()); }

void draw_laser(const Scene& scene, const gfx::Transform& lens) {
    const gfx::Eye& eye = scene.eye();
    const Vec3 barrel = unit(eye.from_hands(lens.point({0, 0, 4})) - eye.position());
    const float off = saturate((still_on_aim + lens.z.z) / (still_on_aim - right_off_aim));
    const Vec3 end = shine(scene, unit(mix(scene.aim.forward(), barrel, off)));

    const Vec3 start = eye.from_hands(lens.origin);
    if (distance(eye.position(), end) > distance(eye.position(), start)) {
        const Vec3 faded_out = start + unit(end - start) * std::min(beam_metres, distance(start, end));
        scene.list.beam(scene.graphics.atlas["station/laser_beam"].still(), start, faded_out, 0.011F,
                        shining(ruby.faded(0.4F * scene.preferences.effect_opacity)));
    }
}

}  // namespace gwimun::view::indoors
