#include "view/station/toads.hpp"

#include <cmath>

#include "station/toads.hpp"
#include "view/station/effects_kinds.hpp"
#include "view/station/plume.hpp"

namespace gwimun::view::indoors {
namespace {

constexpr Colour blaze = rgb(0xFF7A1C);
constexpr Colour white_hot = rgb(0xFFE8A0);
constexpr Colour bile = rgb(0x76861A);

/// Sparks run round the floor where the blast will end, as far as walls let it get.
void draw_reach(const Scene& scene, const station::Actor& toad, Vec3 feet, float strength) {
    constexpr int sparks = 28;
    const station::Blast blast = blast_of(scene.world, toad);
    const float floor = floor_under(scene.world, raised(feet, 0.3F));
    for (int spark = 0; spark < sparks; ++spark) {
        const Vec2 way = direction(360.0F / sparks * static_cast<float>(spark) + scene.seconds.world * 12);
        const Vec3 at = at_height(flat(feet) + way * blast.radius, floor + 0.04F);
        if (in_line_of_fire(scene.world, blast.at, raised(at, 0.3F))) {
            const Vec3 along = at_height(perpendicular(way) * (0.11F * blast.radius), 0);
            scene.list.beam(scene.graphics.atlas["fx/glow"].still(), at - along, at + along, 0.14F,
                            shining(blaze.faded(strength)));
        }
    }
}

}  // namespace

void kindle(const Scene& scene, const station::Actor& toad, gfx::Instance& body) {
    const gfx::Atlas& atlas = scene.graphics.atlas;
    const Vec3 feet = body.place.origin;
    const auto seed = static_cast<std::uint64_t>(toad.id);
    body.gloss = 0.7F;
    if (!is_lit(scene.world, toad)) {
        const float breath = 0.85F + 0.15F * std::sin(scene.seconds.world * 4 + static_cast<float>(seed % 7));
        body.glow = 1.5F * breath;
        scene.list.lights.push_back({raised(feet, 1.1F), blaze.faded(0.4F * breath), 3});
        return;
    }
    const float ripe = scene.progress(toad.spell, scene.world.clocks.world);
    const float throb = 0.5F - 0.5F * std::cos(square(ripe) * 22);
    const float heat = ripe * mix(0.6F, 1, throb);
    const Colour colour = mix(blaze, white_hot, square(ripe) / 2);
    body.glow = 1.5F + heat;
    body.flash = mix(body.flash, colour, 0.5F * square(heat));
    scene.list.lights.push_back({raised(feet, 1.5F), colour.faded(0.6F + 2.2F * heat), 6});
    scene.list.sprite(atlas["fx/glow"].still(), raised(feet, 0.6F), mix(1.6F, 3, ripe),
                      shining(blaze.faded(0.6F * heat)));
    const Plume embers{raised(feet, 0.9F), {0.45F, 0.2F, 0.45F}, {0, 1.3F, 0}, 16, 0.5F,
                       {0.06F, 0.02F},     shining(colour),      seed};
    embers.draw(scene.list, atlas["fx/ember"], scene.seconds.world);
    draw_reach(scene, toad, feet, saturate(ripe * 6));
}

void splatter(const station::World& world, const station::Exploded& blast, Particles& particles, Marks& marks) {
    constexpr int splashes = 5;
    const float floor = floor_under(world, blast.at);
    particles.add(kinds::spray, {blast.at, {0, 2, 0}, 2.4F * blast.radius, 8, 2.6F, bile, floor});
    particles.add(kinds::drop, {blast.at, {0, 3, 0}, 1.9F * blast.radius, 60, 2.6F, bile * 1.4F, floor});
    for (int splash = 0; splash < splashes; ++splash) {
        const Vec3 way = unit(raised(particles.any_way(), -0.25F));
        marks.add_stain(world, blast.at, blast.at + way * blast.radius, "station/blood_stain", 1.3F,
                        (bile * 0.6F).faded(0.9F));
    }
}

}  // namespace gwimun::view::indoors
