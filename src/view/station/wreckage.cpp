#include "view/station/wreckage.hpp"

#include <cmath>

#include "content/station/security_rules.hpp"
#include "station/breakage.hpp"
#include "station/geometry.hpp"
#include "view/station/effects_kinds.hpp"
#include "view/station/plume.hpp"

namespace gwimun::view::indoors {
namespace {

using content::FixtureDef;
using content::OpeningDef;

constexpr Colour firelight = rgb(0xFF8C38);
constexpr Colour arc_light = rgb(0xC8DCFF);
constexpr float glass_lands = 0.45F;  // Seconds, as are the next two.
constexpr float stump_burns = 6;
constexpr float camera_sputters = 7;

constexpr ParticleKind shard{.sprite = "station/shard",
                             .life = 1.2F,
                             .width = {0.2F, 0.2F},
                             .gravity = 9.8F,
                             .drag = 0.8F,
                             .spin = 9,
                             .fades_from = 0.6F,
                             .style = {.tint = rgb(0xC4E8EC), .lit = 0.55F}};

/// Rain that the wind drives in through an outer window.
void draw_draught(const Scene& scene, const OpeningDef& window, Vec2 inward) {
    constexpr float lasts = 0.5F;
    const gfx::Frame& streak = scene.graphics.atlas["fx/glow"].still();
    const float gust = 0.75F + 0.25F * std::sin(scene.seconds.world * 1.1F + window.at.x);
    const Vec3 fall = at_height(inward * (2.8F * gust) + window.along() * 0.5F, -4.6F);
    for (int drop = 0; drop < static_cast<int>(window.width * 22); ++drop) {
        const float turns = scene.seconds.world / lasts + static_cast<float>(drop) * 0.618F;
        Random random{static_cast<std::uint64_t>(turns) * 1000 + static_cast<std::uint64_t>(drop)};
        const Vec2 across = window.along() * (window.width * random.between(-0.45F, 0.45F));
        const Vec3 at = window.at + at_height(across, random.between(window.bottom + 0.4F, window.top)) +
                        fall * (lasts * (turns - std::floor(turns)));
        if (at.y > window.at.y) {
            scene.list.beam(streak, at, at - fall * 0.07F, 0.022F,
                            {.tint = rgb(0xC8DAF0).faded(0.55F), .lit = 0.7F, .additive = 0.8F});
        }
    }
}

void draw_broken_window(const Scene& scene, const OpeningDef& window, float seconds) {
    const float scatters = scene.world.rules.security->glass.scatters;
    const gfx::Model& patch = scene.library.model("props/broken_glass");
    const float patch_width = patch.bounds().high.x - patch.bounds().low.x;
    const int panes = std::max(1, static_cast<int>(std::lround(window.width)));
    const float width = window.width / static_cast<float>(panes);
    for (int pane = 0; pane < panes; ++pane) {
        const Vec3 at =
            window.at + at_height(window.along() * ((static_cast<float>(pane) + 0.5F) * width - window.width / 2), 0);
        const Vec3 front = at_height(window.normal, 0) * (pane % 2 == 0 ? 1.0F : -1.0F);
        scene.list.models.push_back({.model = &scene.library.model("props/window_shards"),
                                     .place = gfx::Transform::along(at, front) * gfx::Transform::scale({width, 1, 1}),
                                     .gloss = 1,
                                     .casts_shadow = false});
        for (const std::size_t side : {0U, 1U}) {
            if (window.rooms.at(side) != no_index && seconds > glass_lands) {
                const Vec3 out = at_height(window.normal, 0) * (side == 0 ? -0.55F : 0.55F) * scatters;
                scene.list.models.push_back({.model = &patch,
                                             .place = gfx::Transform::facing(at + out, 110 * static_cast<float>(pane)) *
                                                      gfx::Transform::scale(scatters / patch_width),
                                             .gloss = 1,
                                             .casts_shadow = false});
            }
        }
    }
    if (std::ranges::count(window.rooms, no_index) == 1 && within(window.middle(), scene.eye().position(), 12)) {
        draw_draught(scene, window, window.rooms[1] == no_index ? -window.normal : window.normal);
    }
}

void draw_jet(const Scene& scene, Vec3 hole, Vec3 way, float progress) {
    const gfx::Atlas& atlas = scene.graphics.atlas;
    const float seconds = scene.seconds.world;
    const float reach = mix(0.8F, 1.7F, progress);
    constexpr int tongues = 9;
    for (int tongue = 0; tongue < tongues; ++tongue) {
        const float out = std::fmod(seconds * 3.5F + static_cast<float>(tongue) / tongues, 1.0F);
        scene.list.sprite(atlas["station/explosion"].once(0.1F + 0.4F * out),
                          hole + way * (out * reach) + Vec3{0, 0.4F * square(out), 0}, 0.14F + 0.6F * out,
                          {.tint = Colour{}.faded(saturate(3 - 3 * out)), .additive = 0.7F},
                          static_cast<float>(tongue) * 2.4F);
    }
    scene.list.sprite(atlas["fx/glow"].still(), hole + way * 0.08F, 0.4F, shining(rgb(0x6C9CFF)));
    Plume{.at = hole,
          .scatter = {0.05F, 0.05F, 0.05F},
          .travel = raised(way * (1.6F * reach), 0.5F),
          .count = 14,
          .life = 0.4F,
          .width = {0.05F, 0.02F},
          .style = shining(firelight)}
        .draw(scene.list, atlas["fx/ember"], seconds);
    scene.list.lights.push_back({.at = hole + way * 0.5F,
                                 .colour = firelight.faded(2 + 2 * progress + 0.4F * std::sin(seconds * 31)),
                                 .reach = 7});
}

void draw_smoulder(const Scene& scene, Vec3 foot, float seconds) {
    const gfx::Atlas& atlas = scene.graphics.atlas;
    const float blaze = saturate(2 - 2 * seconds / stump_burns);
    const float smoke = saturate(2 - seconds / stump_burns);
    if (smoke > 0) {
        Plume{.at = raised(foot, 0.7F),
              .scatter = {0.08F, 0.1F, 0.08F},
              .travel = {0, 1.8F, 0},
              .count = 5,
              .life = 2.4F,
              .width = {0.3F, 1},
              .style = {.tint = rgb(0x5A544E).faded(0.55F * smoke), .lit = 0.9F}}
            .draw(scene.list, atlas["station/smoke"], seconds);
    }
    if (blaze > 0) {
        stand(scene.list, atlas["station/fire"].looped(seconds), raised(foot, 0.45F), Vec2{0.9F, 1.5F} * blaze,
              {.additive = 0.6F});
        scene.list.lights.push_back({.at = raised(foot, 1.1F),
                                     .colour = firelight.faded(blaze * (1.5F + 0.2F * std::sin(seconds * 23))),
                                     .reach = 6});
    }
}

}  // namespace

void Wreckage::shatter(const station::World& world, const station::Broke& broke) {
    const OpeningDef& window = world.building.openings[broke.target.index];
    const float floor = window.at.y;
    for (int piece = 0; piece < static_cast<int>(window.width * 26); ++piece) {
        const Vec2 across = window.along() * (window.width * random_.between(-0.5F, 0.5F));
        const Vec3 at = window.at + at_height(across, random_.between(window.bottom, window.top));
        const float force = saturate(1.1F - distance(at, broke.at) * 0.6F);
        particles_.add(shard,
                       {at, broke.way * (2.5F * force), 1.2F, 1, random_.between(0.3F, 1.5F - force), {}, floor});
    }
    particles_.add(kinds::chip, {broke.at, broke.way * 2, 3, 18, 0.8F, rgb(0xD8F4FF), floor});
}

void Wreckage::short_out(const station::World& world, Vec3 at, float size) {
    particles_.add(kinds::glint, {.at = at, .size = 2.5F * size, .tint = arc_light});
    particles_.add(kinds::spark,
                   {at, {0, -1, 0}, 4 * size, static_cast<int>(30 * size), 1.5F, {}, floor_under(world, at)});
    particles_.add(kinds::dust,
                   {.at = at, .velocity = {0, 1, 0}, .scatter = 0.5F, .size = size, .tint = rgb(0x707070)});
    particles_.flare({.at = raised(at, -0.3F), .colour = arc_light.faded(3 * size), .reach = 5}, 0.35F);
}

void Wreckage::follow(const station::World& world) {
    for (const station::Event& event : world.events) {
        const auto* broke = std::get_if<station::Broke>(&event);
        if (broke == nullptr) {
            continue;
        }
        if (broke->target.kind == station::Target::Kind::door) {
            shatter(world, *broke);
        } else if (world.building.fixtures[broke->target.index].kind == FixtureDef::Kind::cylinder) {
            punctures_[broke->target.index] = *broke;
        } else {
            short_out(world, broke->at, 1);
            particles_.add(kinds::chip,
                           {broke->at, broke->way, 2.5F, 14, 1.2F, rgb(0xD8D0B8), floor_under(world, broke->at)});
        }
    }
    for (Index index = 0; index < world.fixtures.size(); ++index) {
        const FixtureDef& def = world.building.fixtures[index];
        const station::Fixture& state = world.fixtures[index];
        if (def.kind == FixtureDef::Kind::camera && state.broken() && world.powered() &&
            to_seconds(world.now() - state.broken_at) < camera_sputters &&
            random_.chance(1.5F * world.clocks.world.dt())) {
            short_out(world, def.handle, 0.35F);
        }
    }
}

void Wreckage::draw_cylinder(const Scene& scene, Index fixture) const {
    const station::World& world = scene.world;
    const FixtureDef& def = world.building.fixtures[fixture];
    const content::Furnishing& thing = world.building.place_of(def);
    const float fuse = to_seconds(world.rules.security->gas.fuse);
    const float seconds = std::max(0.0F, scene.since(world.fixtures[fixture].broken_at));
    const gfx::Transform place = gfx::Transform::facing(thing.at, thing.yaw);
    if (!cylinder_burns(world, fixture)) {
        scene.list.models.push_back({.model = &scene.library.model("props/gas_cylinder_burst"), .place = place});
        draw_smoulder(scene, thing.at, std::max(0.0F, seconds - fuse));
        return;
    }
    const float progress = saturate(seconds / fuse);
    scene.list.models.push_back(
        {.model = &scene.library.model("props/gas_cylinder"),
         .place = place * gfx::Transform::turn({0, 0, 1}, 2.5F * progress * std::sin(seconds * 60)),
         .flash = firelight.faded(0.3F * square(progress)),
         .gloss = 0.25F});
    // The jet leans off the line of the shot, or whoever fired would see it end on.
    const auto puncture = punctures_.find(fixture);
    const bool seen = puncture != punctures_.end();
    const Vec2 back = seen ? unit(flat(-puncture->second.way)) : direction(thing.yaw);
    const Vec3 hole = at_height(flat(thing.at) + back * 0.2F, seen ? puncture->second.at.y : def.handle.y);
    draw_jet(scene, hole, unit(at_height(rotated(back, fixture % 2 == 0 ? 40 : -40), 0.35F)), progress);
}

void Wreckage::draw(const Scene& scene) const {
    const station::World& world = scene.world;
    particles_.draw(scene);
    for (Index index = 0; index < world.doors.size(); ++index) {
        if (const station::Door& door = world.doors[index]; door.broken()) {
            draw_broken_window(scene, world.building.openings[index], scene.since(door.broken_at));
        }
    }
    for (Index index = 0; index < world.fixtures.size(); ++index) {
        if (world.building.fixtures[index].kind == FixtureDef::Kind::cylinder && world.fixtures[index].broken()) {
            draw_cylinder(scene, index);
        }
    }
}

}  // namespace gwimun::view::indoors
