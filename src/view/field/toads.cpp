#include "view/field/toads.hpp"

#include <cmath>

#include "field/toads.hpp"

namespace gwimun::view {
namespace {

constexpr Colour blaze = rgb(0xFF7A1C);
constexpr Colour bile = rgb(0x8CA020);

float blast_radius(const field::World& world) { return world.content.bestiary.toad.blast_radius; }

Vec2 place_of(const Scene& scene, const field::Fuse& fuse) {
    const std::optional<Index> row = scene.world.horde.find(fuse.toad);
    return row ? scene.monster(*row) : fuse.position;
}

void draw_rim(const Scene& scene, const field::Fuse& fuse, float opacity) {
    scene.disc("fx/mark", place_of(scene, fuse), blast_radius(scene.world), {mix(blaze, Colour{}, 0.2F).faded(opacity)},
               scene.seconds);
}

}  // namespace

float ripeness(const Scene& scene, const field::Fuse& fuse) {
    return saturate(scene.since(fuse.lit_at) / to_seconds(fuse.bursts_at - fuse.lit_at));
}

void swell(const Scene& scene, const field::Fuse& fuse, Standing& body) {
    const float ripe = ripeness(scene, fuse);
    const auto [heading, mirror] = gfx::Heading::of(fuse.heading);
    const float throb = 0.5F - 0.5F * std::cos(square(ripe) * 22);
    body.frame = &scene.graphics.atlas["toad/windup"].once(ripe, heading);
    body.pose = {place_of(scene, fuse), Vec2{mirror, 1} * (1 + 0.25F * ripe + 0.05F * throb)};
    body.style.lit = 0.6F * (1 - ripe);
    body.style.flash = mix(blaze, Colour{}, square(ripe)) * (0.35F * ripe * throb);
}

void add_dead_toads(const Scene& scene, std::vector<Standing>& standing) {
    const field::World& world = scene.world;
    for (const field::Fuse& fuse : world.fuses) {
        if (!world.horde.find(fuse.toad)) {
            Standing& body = standing.emplace_back();
            body.style.tint = Colour{}.faded(scene.night);
            body.shadow = world.breed(world.content.bestiary.toad_breed()).stats.radius;
            body.role = Standing::Role::threat;
            swell(scene, fuse, body);
        }
    }
}

void add_toad_lights(const Scene& scene) {
    const field::World& world = scene.world;
    for (Index row = 0; row < world.horde.size(); ++row) {
        if (is_toad(world, world.horde.breed[row]) && world.view().contains(world.horde.position[row])) {
            scene.light(scene.monster(row), 130, (blaze * 1.4F).faded(0.45F * scene.night));
        }
    }
    for (const field::Fuse& fuse : world.fuses) {
        scene.light(place_of(scene, fuse), blast_radius(world) * 1.5F,
                    Colour{1.5F, 1.05F, 0.6F, 0.7F * ripeness(scene, fuse) * scene.night});
    }
}

void draw_blast_grounds(const Scene& scene) {
    const float radius = blast_radius(scene.world);
    for (const field::Fuse& fuse : scene.world.fuses) {
        const Vec2 at = place_of(scene, fuse);
        scene.disc("fx/mark_fill", at, radius, {rgb(0x301000).faded(0.45F * scene.night)});
        scene.disc("fx/mark_fill", at, radius * ripeness(scene, fuse), {blaze.faded(0.5F * scene.night)});
        draw_rim(scene, fuse, scene.night);
    }
}

void draw_blast_rims(const Scene& scene) {
    for (const field::Fuse& fuse : scene.world.fuses) {
        draw_rim(scene, fuse, 0.4F);
    }
}

void show_blast(const field::World& world, Vec2 at, Particles& particles) {
    const float radius = blast_radius(world);
    const float turn = particles.random().between(0, 6.28F);
    if (!world.terrain.surfaces().wet(at)) {
        particles.place(Mote::stain, at, {radius * 1.5F, radius * 1.5F}, 9, rgb(0x141204).faded(0.7F), turn);
    }
    particles.place(Mote::shockwave, at, {radius * 1.2F, radius * 2.06F}, 0.3F, blaze);
    particles.place(Mote::fireball, at, {radius * 1.9F, radius * 2.1F}, 0.45F, {}, turn);
    particles.place(Mote::flash, at, {radius * 1.6F, radius * 2}, 0.25F, rgb(0xFFD070));
    particles.spray(at + chest / 2, {.mote = Mote::drop,
                                     .count = 22,
                                     .colour = bile,
                                     .size = 20,
                                     .speed = radius * 4.5F,
                                     .life = 0.6F,
                                     .gravity = 600});
    particles.spray(at, {.mote = Mote::smoke,
                         .count = 7,
                         .colour = rgb(0x383818).faded(0.6F),
                         .size = radius * 0.6F,
                         .speed = radius * 1.4F,
                         .life = 1.1F,
                         .gravity = -90,
                         .growth = 50});
    particles.spray(
        at, {.mote = Mote::ember, .count = 14, .colour = blaze, .speed = radius * 3, .life = 1, .gravity = -200});
}

}  // namespace gwimun::view
