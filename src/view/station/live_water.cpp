#include "view/station/live_water.hpp"

#include <cmath>

#include "content/station/security_rules.hpp"
#include "station/live_water.hpp"
#include "view/station/plume.hpp"

namespace gwimun::view::indoors {
namespace {

constexpr Colour electric = rgb(0x8CC8FF);
constexpr float redraws_a_second = 14;

/// A crooked bolt that creeps over the water.
void draw_bolt(const Scene& scene, Vec3 foot, float metres, Random& random) {
    constexpr int joints = 7;
    const gfx::Frame& line = scene.graphics.atlas["station/tracer"].still();
    const Vec2 way = direction(random.between(0, 360));
    Vec3 from = raised(foot, 0.12F);
    for (int joint = 1; joint <= joints; ++joint) {
        const float along = metres * static_cast<float>(joint) / joints;
        const Vec2 out = way * along + perpendicular(way) * (metres * random.between(-0.09F, 0.09F));
        const Vec3 to = foot + at_height(out, random.between(0.03F, 0.2F));
        scene.list.beam(line, from, to, 0.07F, shining(mix(electric, {}, 0.4F)));
        scene.list.beam(line, to, from, 0.07F, shining(electric));  // A tracer fades toward its tail.
        from = to;
    }
}

}  // namespace

void draw_cables(const Scene& scene) {
    const gfx::Atlas& atlas = scene.graphics.atlas;
    const float radius = scene.world.rules.security->cables.radius;
    const float seconds = scene.seconds.world;
    Random random{static_cast<std::uint64_t>(seconds * redraws_a_second)};
    for (const station::Cable& cable : station::live_cables(scene.world)) {
        const float flicker = random.between(0.7F, scene.preferences.no_flashes ? 0.7F : 1);
        const float heat = cable.arcs ? 1 : mix(0.15F, 0.55F, cable.warning);
        const Vec3 tip = raised(cable.foot, 0.15F);
        scene.list.sprite(atlas["fx/glow"].still(), tip, 1.6F * heat, shining(electric.faded(flicker)));
        Plume{.at = tip,
              .scatter = Vec3{0.5F, 0.1F, 0.5F} * heat,
              .travel = {0, 1.5F * heat, 0},
              .count = static_cast<int>(24 * heat),
              .life = 0.4F,
              .width = {0.07F, 0.02F},
              .style = shining(mix(electric, {}, 0.5F))}
            .draw(scene.list, atlas["fx/ember"], seconds);
        if (cable.warning <= 0) {
            continue;
        }
        scene.list.lights.push_back({raised(tip, 0.5F), electric.faded(1.5F * heat * flicker), 2 * radius + 1});
        scene.list.decal(atlas["station/ripple"].still(), cable.foot, skyward, 2 * radius,
                         shining(electric.faded(cable.warning * heat * flicker)));
        for (int bolt = cable.arcs ? 7 : 2; bolt > 0; --bolt) {
            draw_bolt(scene, cable.foot, cable.arcs ? radius : 0.3F * radius * cable.warning, random);
        }
    }
}

}  // namespace gwimun::view::indoors
