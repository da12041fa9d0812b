#include "view/station/hazards.hpp"

#include "core/random.hpp"
#include "view/station/elements.hpp"
#include "view/station/live_water.hpp"
#include "view/station/patches.hpp"
#include "view/station/plume.hpp"

namespace gwimun::view::indoors {
namespace {

using content::MoveKind;
using station::Mark;
using station::Missile;

constexpr Colour talisman_gold = rgb(0xFFC850);
constexpr Colour hot = rgb(0xFF7850);
constexpr float burst_seconds = 0.45F;
constexpr float shared_light = 3.5F;  // Flames this near to one another have one light between them.
constexpr float fall_share = 0.35F;   // Of a mark's wait, in which its fire is seen to drop.
constexpr float fall_height = 6;
constexpr int tongues = 13;

/// Each light slows every pixel that it reaches, and a ring is a dozen flames.
class Glows {
public:
    void add(Vec3 at, Colour colour) {
        const auto near =
            std::ranges::find_if(glows_, [&](const Glow& glow) { return within(glow.first, at, shared_light); });
        Glow& glow = near == glows_.end() ? glows_.emplace_back(Glow{.first = at, .colour = colour}) : *near;
        glow.sum += at;
        glow.count += 1;
    }

    void shine(gfx::DrawList& list) const {
        for (const Glow& glow : glows_) {
            list.lights.push_back(
                {glow.sum / glow.count, glow.colour.faded(std::min(1.4F, 0.6F + 0.15F * glow.count)), 5});
        }
    }

private:
    struct Glow {
        Vec3 first;
        Colour colour;
        Vec3 sum;
        float count = 0;
    };
    std::vector<Glow> glows_;
};

/// A ball as wide as what hurts, with a tail that shows its way.
void fireball(const Scene& scene, Vec3 at, Vec3 way, float radius, std::uint64_t seed) {
    const gfx::Atlas& atlas = scene.graphics.atlas;
    const float seconds = scene.seconds.world + static_cast<float>(seed % 97) * 0.13F;
    // It thins as it passes the eye, so that a near miss does not blind.
    const float clear = saturate(distance(at, scene.eye().position()) / (3 * radius) - 0.4F);
    const Plume tail{at,    Vec3{1, 1, 1} * (radius * 0.5F), raised(way * (-7 * radius), radius),   10,
                     0.35F, {0.5F * radius, 0.15F * radius}, shining(mix(hostile_fire, hot, 0.5F)), seed};
    tail.draw(scene.list, atlas["fx/ember"], seconds);
    scene.list.sprite(atlas["fx/glow"].still(), at, 4 * radius, shining(hostile_fire.faded(0.4F * clear)));
    // The Field's own flame, with its head down and its tongues up.
    scene.list.sprite(atlas["fx/fireball"].looped(seconds), raised(at, 0.5F * radius), 4.2F * radius,
                      {.tint = Colour{1, 0.6F, 0.65F, clear}, .additive = 0.15F}, -1.5708F);
}

/// A shot of any other element: its emblem, spinning in a halo as wide as what hurts.
void emblem(const Scene& scene, const ElementLook& look, Vec3 at, Vec3 way, float radius, std::uint64_t seed) {
    const gfx::Atlas& atlas = scene.graphics.atlas;
    const float clear = saturate(distance(at, scene.eye().position()) / (3 * radius) - 0.4F);
    Plume{at,   Vec3{1, 1, 1} * (radius / 2), way * (-7 * radius), 8,
          0.4F, {radius / 2, radius / 5},     look.mote_style(),   seed}
        .draw(scene.list, atlas[look.mote], scene.seconds.world);
    scene.list.sprite(atlas["fx/glow"].still(), at, 4 * radius, shining(look.colour.faded(0.7F * clear)));
    scene.list.sprite(atlas[look.mote].still(), at, 2 * radius, look.mote_style(clear), scene.seconds.world * 5);
}

void draw_missile(const Scene& scene, const Missile& missile, Glows& glows) {
    const gfx::Atlas& atlas = scene.graphics.atlas;
    const Vec3 at = scene.shown(missile.at, missile.velocity);
    const Vec3 way = unit(missile.velocity);
    const std::uint64_t seed =
        scramble(static_cast<std::uint64_t>(missile.ends + std::lround(missile.velocity.x * 99)));
    if (missile.origin.breed == no_index) {
        const Plume sparks{at,  {0.05F, 0.05F, 0.05F}, way * -1.2F, 8, 0.25F, {0.07F, 0.02F}, shining(talisman_gold),
                           seed};
        sparks.draw(scene.list, atlas["fx/ember"], scene.seconds.world);
        scene.list.sprite(atlas["fx/glow"].still(), at, 0.8F, shining(talisman_gold.faded(0.4F)));
        scene.list.sprite(atlas["fx/talisman"].looped(scene.seconds.world), at, 0.36F, {}, scene.seconds.world * 9);
        glows.add(at, talisman_gold * 0.6F);
        return;
    }
    if (const content::Element element = scene.world.move_of(missile.origin).element;
        element != content::Element::fire) {
        emblem(scene, look_of(element), at, way, missile.radius, seed);
        glows.add(at, look_of(element).colour);
        return;
    }
    glows.add(at, mix(hostile_fire, hot, 0.3F));
    if (scene.world.move_of(missile.origin).band == content::Band::chest) {
        fireball(scene, at, way, missile.radius, seed);
        return;
    }
    // A flame that runs along the floor, and is plainly low enough to jump.
    const float width = 2.6F * missile.radius;
    const Vec3 foot = raised(at, -missile.radius);
    for (int behind = 0; behind < 3; ++behind) {
        const float size = 1 - 0.3F * static_cast<float>(behind);
        const float seconds = scene.seconds.world + static_cast<float>(seed % 13) + size;
        stand(scene.list, atlas["fx/blaze"].looped(seconds), foot - way * ((1 - size) * 1.6F),
              Vec2{width, width * 1.1F} * size, {.tint = Colour{}.faded(size), .additive = 0.6F});
    }
    scene.list.sprite(atlas["fx/glow"].still(), raised(foot, 0.15F), 1.5F * width, shining(hostile_fire.faded(0.6F)));
}

void draw_warning(const Scene& scene, const Mark& mark, Glows& glows) {
    const gfx::Atlas& atlas = scene.graphics.atlas;
    const float progress = scene.progress(mark.falls, scene.world.clocks.world);
    const float width = 2 * mark.radius;
    const Colour colour = hostile_fire.faded(saturate(progress * 8));
    scene.list.decal(atlas["fx/mark"].still(), mark.at, skyward, width, shining(colour), scene.seconds.world * 0.6F);
    scene.list.decal(atlas["fx/mark_fill"].still(), mark.at, skyward, width * progress, shining(colour.faded(0.5F)));
    // The floor underfoot is out of view, so a fence and sparks rise to the eye.
    Disc{mark.at, mark.radius, scene.world.building.room_at(mark.at)}.fence(scene, 0.8F, colour.faded(0.7F));
    const auto seed = static_cast<std::uint64_t>(mark.falls.ends + std::lround(mark.at.x * 99));
    const float side = 0.65F * mark.radius;
    const Plume sparks{mark.at, {side, 0, side}, {0, 2.2F, 0}, 22, 0.7F, {0.08F, 0.04F}, shining(colour), seed};
    sparks.draw(scene.list, atlas["fx/ember"], scene.seconds.world);
    glows.add(raised(mark.at, 0.6F), hostile_fire * (0.7F * progress));
    if (const float left = (1 - progress) / fall_share;
        left < 1 && scene.world.move_of(mark.origin).kind == MoveKind::rain) {
        fireball(scene, raised(mark.at, 0.3F + fall_height * left), skyward * -1, 0.45F, seed);
    }
}

void draw_burning(const Scene& scene, const Mark& mark, Glows& glows) {
    const gfx::Atlas& atlas = scene.graphics.atlas;
    const float age = scene.since(mark.falls.ends);
    const float heat = saturate(age * 8) * saturate((to_seconds(scene.world.move_of(mark.origin).burns) - age) * 3);
    scene.list.decal(atlas["station/scorch"].still(), mark.at, skyward, 2.6F * mark.radius, {Colour{}.faded(heat)});
    scene.list.decal(atlas["fx/aura"].still(), mark.at, skyward, 2.2F * mark.radius, shining(hot.faded(0.5F * heat)),
                     age);
    for (int i = 0; i < tongues; ++i) {
        const auto number = static_cast<float>(i);
        const Vec2 out = direction(number * 137.5F) * (mark.radius * 0.85F * std::sqrt(number / tongues));
        const float tall = heat * (0.85F + 0.25F * std::sin(number * 5));
        stand(scene.list, atlas["station/fire"].looped(scene.seconds.world + number * 0.37F),
              mark.at + at_height(out, -0.05F), {1.1F, 1.4F * tall},
              {.tint = {1, 0.55F, 0.55F, heat}, .additive = 0.8F});
    }
    glows.add(raised(mark.at, 0.8F), hot * heat);
}

}  // namespace

void Hazards::follow(const station::World& world) {
    std::erase_if(bursts_, [&](const Burst& burst) { return to_seconds(world.now() - burst.began) > burst_seconds; });
    for (const station::Event& event : world.events) {
        if (const auto* end = std::get_if<station::MissileEnded>(&event)) {
            const bool friendly = end->origin.breed == no_index;
            const Colour colour = friendly ? talisman_gold : look_of(world.move_of(end->origin).element).colour;
            bursts_.push_back({end->at, friendly ? 0.4F : 0.6F, colour, world.now()});
        } else if (const auto* mark = std::get_if<station::MarkLanded>(&event)) {
            const content::Breed& breed = world.breed(mark->who.breed);
            const content::MoveDef& move = breed.moves[mark->move];
            const Colour colour = move.kind == MoveKind::pounce ? breed.colour * 0.4F : hot;
            const float radius = move.radius / content::px_per_metre * world.rules.tiger.mark_share;
            bursts_.push_back({mark->who.at, radius, colour, world.now(), true});
        }
    }
}

void Hazards::draw_burst(const Scene& scene, const Burst& burst) {
    const gfx::Atlas& atlas = scene.graphics.atlas;
    const float age = saturate(scene.since(burst.began) / burst_seconds);
    const float spread = burst.radius * (1 - square(1 - age));
    const gfx::QuadStyle style = shining(burst.colour.faded(1 - age));
    if (burst.on_floor) {
        scene.list.decal(atlas["fx/shockwave"].still(), burst.at, skyward, 2.2F * spread, style);
        for (int i = 0; i < tongues; ++i) {
            const Vec3 out = at_height(direction(static_cast<float>(i) * 360 / tongues) * spread, 0.4F);
            const float clear = saturate(distance(burst.at + out, scene.eye().position()) - 2);
            scene.list.sprite(atlas["station/smoke"].frame(i), burst.at + out, 1.4F, shining(style.tint.faded(clear)));
        }
        return;
    }
    const float clear = saturate(distance(burst.at, scene.eye().position()) - 0.6F);
    const gfx::QuadStyle flare = shining(style.tint.faded(clear));
    scene.list.sprite(atlas["station/smoke"].still(), burst.at, burst.radius + 1.5F * spread, flare, burst.at.x);
    const Plume sparks{burst.at, Vec3{1, 1, 1} * spread, {0, -0.3F, 0}, 10,
                       1,        {0.07F, 0.05F},         flare,         static_cast<std::uint64_t>(burst.began)};
    sparks.draw(scene.list, atlas["fx/ember"], age * 0.1F);
}

void Hazards::draw(const Scene& scene) const {
    Glows glows;
    for (const Missile& missile : scene.world.missiles) {
        draw_missile(scene, missile, glows);
    }
    for (const Mark& mark : scene.world.marks) {
        if (mark.landed) {
            draw_burning(scene, mark, glows);
        } else {
            draw_warning(scene, mark, glows);
        }
    }
    for (const Burst& burst : bursts_) {
        draw_burst(scene, burst);
    }
    glows.shine(scene.list);
    draw_cables(scene);
}

}  // namespace gwimun::view::indoors
