#include "view/field/objects.hpp"

#include "core/angle.hpp"
#include "ui/theme.hpp"
#include "view/field/armoury.hpp"
#include "view/field/elements.hpp"
#include "view/field/finds.hpp"
#include "view/field/parade.hpp"

namespace gwimun::view {
namespace {

constexpr Colour flame_tint{1, 0.92F, 0.68F};  // Warms the painted magenta toward fire.
constexpr Colour ember = rgb(0xFF4A1C);

/// Sprites of flames are shown a little larger than they hurt.
float flame_scale(const content::MoveDef& move, bool fireball) { return move.radius / (fireball ? 21.0F : 12.0F); }

void draw_gems(const Scene& scene) {
    struct Grade {
        std::int64_t from_xp;
        const char* sprite;
        Colour glow;
    };
    constexpr std::array grades{Grade{300, "fx/gem_3", rgb(0xC090FF)}, Grade{100, "fx/gem_2", rgb(0xFFB840)},
                                Grade{25, "fx/gem_1", rgb(0x50A8FF)}, Grade{0, "fx/gem_0", rgb(0x40E0A0)}};
    for (const field::Gem& gem : scene.world.drops.gems) {
        if (!scene.near_view(gem.position, 60)) {
            continue;
        }
        const Grade& grade = *std::ranges::find_if(grades, [&](const Grade& g) { return gem.xp >= g.from_xp; });
        const float phase = scene.seconds + (gem.speed == 0 ? quirk(gem.position) * 9 : 0);
        const Vec2 at = scene.shown(gem.position, gem.moved) + Vec2{0, -12 + 3 * std::sin(phase * 3)};
        const gfx::Frame& frame = scene.graphics.atlas[grade.sprite].looped(phase);
        scene.glow(at, frame.bounds.size.x * 0.85F, grade.glow.faded(0.3F));
        scene.graphics.canvas.draw(frame, {at, 0.78F});
    }
}

template <class Visit>
void for_each_ring_flame(const Scene& scene, float spacing, Visit visit) {
    const field::FireRing& ring = scene.world.ring;
    if (ring.radius == 0) {
        return;
    }
    // The count follows the size that it closes to, so that flames do not jump about as it shrinks.
    const int count = static_cast<int>(6.3F * ring.closes_to / spacing) + 1;
    for (int i = 0; i < count; ++i) {
        const Vec2 at =
            ring.centre + direction(360 * static_cast<float>(i) / static_cast<float>(count)) * (ring.radius + 26);
        visit(at, Random{static_cast<std::uint64_t>(i)}.share());
    }
}

float burning(const Scene& scene, const field::Mark& mark) {
    const Time burns = scene.world.move_of(mark.origin).burns;
    return presence(scene.since(mark.lands_at), -scene.since(mark.lands_at + burns), 0.15F, 0.5F);
}

/// A blot of soot with embers in it. `own` picks its shape and the pace of its glow.
void draw_scorch(const Scene& scene, Vec2 at, float radius, float own, float soot, float heat) {
    const gfx::Frame& blot = scene.graphics.atlas["fx/ink"].frame(static_cast<int>(own * 97));
    if (!scene.world.terrain.surfaces().wet(at)) {
        scene.graphics.canvas.draw(blot, {at, radius * 3 / blot.bounds.size.x, own * 40}, {rgb(0x0C0506).faded(soot)});
    }
    const float breath = 0.75F + 0.25F * std::sin(scene.seconds * (2 + own * 3) + own * 50);
    scene.glow(at, radius * 1.2F, ember.faded(heat * breath));
}

/// The ground outside the ring of fire, so that it is plain which side burns.
void draw_burnt_ground(const Scene& scene) {
    const field::FireRing& ring = scene.world.ring;
    if (ring.radius == 0) {
        return;
    }
    const field::Cells cells = field::Cells::covering(Rect{{}, scene.world.ground.size}.grown(1000), 150);
    cells.for_each_in(scene.graphics.canvas.area().grown(150), [&](field::Cell cell) {
        const Vec2 node = cells.centre(cell);
        const float own = quirk(node);
        const Vec2 at = node + direction(own * 3600) * 56;
        const float burnt = saturate((distance(at, ring.centre) - ring.radius - 30) / 70) * scene.night;
        if (burnt > 0) {
            draw_scorch(scene, at, mix(50, 85, own), own, 0.6F * burnt, own < 0.3F ? 0.3F * burnt : 0);
            const float rise = std::fmod(scene.seconds * 0.4F + own * 31, 1.0F);
            scene.graphics.draw("fx/ember", {at + Vec2{std::sin(rise * 6 + own * 9) * 14, -rise * 110}, 0.8F},
                                {.tint = ember.faded((1 - rise) * burnt), .additive = 1});
        }
    });
}

void draw_mark(const Scene& scene, const field::Mark& mark) {
    const float radius = scene.world.move_of(mark.origin).radius;
    if (mark.landed) {
        const float there = burning(scene, mark) * scene.night;
        draw_scorch(scene, mark.position, radius, quirk(mark.position), 0.85F * there, 0.7F * there);
        return;
    }
    const float ripe = saturate(scene.since(mark.born) / to_seconds(mark.lands_at - mark.born));
    scene.disc("fx/mark_fill", mark.position, radius, {rgb(0x30000C).faded(0.45F * scene.night)});
    scene.disc("fx/mark_fill", mark.position, radius * ripe, {hostile.faded(0.55F * scene.night)});
}

void draw_falling_fire(const Scene& scene, const field::Mark& mark) {
    constexpr float fall_seconds = 0.4F;
    const float left = -scene.since(mark.lands_at) / fall_seconds;
    if (left < 1) {
        constexpr Vec2 from_the_sky{-220, -760};
        scene.graphics.canvas.draw(scene.graphics.atlas["fx/fireball"].looped(scene.seconds),
                                   {mark.position + from_the_sky * left, 1.2F, radians_of(-from_the_sky)},
                                   {flame_tint});
    }
}

}  // namespace

void add_object_lights(const Scene& scene) {
    const field::World& world = scene.world;
    add_blow_lights(scene);
    add_find_lights(scene);
    const Colour firelight{1.45F, 0.6F, 0.55F, 0.42F * scene.night};
    for (const field::Shot& shot : world.shots) {
        const content::Element element = world.move_of(shot.origin).element;
        scene.light(
            shot.position, 110,
            element == content::Element::fire ? firelight : (element_look(element).colour * 1.4F).faded(firelight.a));
    }
    for (const field::Mark& mark : world.marks) {
        scene.light(mark.position, world.move_of(mark.origin).radius * 2, firelight.faded(mark.landed ? 1 : 0.4F));
    }
    for_each_ring_flame(scene, 190, [&](Vec2 at, float /*own*/) {
        // Smoke hides the moon beyond it.
        const Vec2 outward = unit(at - world.ring.centre);
        for (const float beyond : {330.0F, 640.0F, 950.0F}) {
            scene.light(at + outward * beyond, 420, Colour{0.36F, 0.17F, 0.15F, 0.6F * scene.night});
        }
        scene.light(at, 270, firelight);
    });
}

void draw_ground_objects(const Scene& scene) {
    const field::World& world = scene.world;
    draw_burnt_ground(scene);
    draw_find_grounds(scene);
    draw_ground_blows(scene);
    for (const field::Mark& mark : world.marks) {
        draw_mark(scene, mark);
    }
    draw_gems(scene);
    for (const Vec2 potion : world.drops.potions) {
        const Vec2 at = potion + Vec2{0, -22 + 4 * std::sin(scene.seconds * 2.6F)};
        scene.disc("fx/shadow", potion, 18, {Colour{0, 0, 0, 0.4F}});
        scene.glow(at, 70, ui::jade.faded(0.7F));
        scene.graphics.draw("fx/potion", {at, 1.1F});
    }
}

void add_fires(const Scene& scene, std::vector<Standing>& standing) {
    const gfx::Sprite& blaze = scene.graphics.atlas["fx/blaze"];
    const auto burn = [&](Vec2 at, float size, float own) {
        standing.push_back({&blaze.looped(scene.seconds + own),
                            {at, Vec2{own < 0.5F ? -size : size, size}},
                            {.tint = Colour{}.faded(scene.night), .additive = 0.1F}});
    };
    for (const field::Mark& mark : scene.world.marks) {
        if (!mark.landed) {
            continue;
        }
        // Tongues spiral out to the edge of what hurts, the tallest in the middle.
        constexpr int tongues = 11;
        const float radius = scene.world.move_of(mark.origin).radius;
        for (int i = 0; i < tongues; ++i) {
            const float own = quirk(mark.position + Vec2{0, static_cast<float>(i)});
            const float out = std::sqrt(static_cast<float>(i) / (tongues - 1));
            const Vec2 way = direction(137.5F * static_cast<float>(i) + 360 * quirk(mark.position));
            burn(mark.position + way * (radius * 0.86F * out),
                 burning(scene, mark) * mix(1, 0.55F, out) * mix(0.85F, 1.15F, own), own);
        }
    }
    for_each_ring_flame(
        scene, 58, [&](Vec2 at, float own) { burn(at + direction(own * 3600) * 16, mix(0.55F, 1.05F, own), own); });
}

void draw_hostile_shots(const Scene& scene) {
    const field::World& world = scene.world;
    for (const field::Mark& mark : world.marks) {
        if (!mark.landed) {
            const content::MoveDef& move = world.move_of(mark.origin);
            scene.disc("fx/mark", mark.position, move.radius, {mix(hostile, Colour{}, 0.25F)}, scene.seconds);
            if (move.kind == content::MoveKind::rain) {
                draw_falling_fire(scene, mark);
            }
        }
    }
    for (const field::Shot& shot : world.shots) {
        const content::MoveDef& move = world.move_of(shot.origin);
        const bool fireball = move.radius >= 18;
        const Vec2 at = scene.shown(shot.position, shot.velocity * tick_seconds) + chest;
        const float size = flame_scale(move, fireball) * emphasis(scene) * saturate(-scene.since(shot.ends) / 0.1F);
        if (world.config.parade) {
            // A dark backing parts it from the crowd. Near the hero her pall does that, and she must stay bright.
            const float backing = (36 + move.radius * 2) * emphasis(scene);
            const float apart = saturate(distance(at, scene.player() + chest * emphasis(scene)) / backing - 1);
            scene.disc("fx/shadow", at, backing, {ui::night.faded(0.85F * apart)});
        }
        scene.glow(at, move.radius * 3.4F * emphasis(scene), element_look(move.element).colour.faded(0.5F));
        if (move.element == content::Element::frost) {
            for (const float behind : {1.0F, 2.0F, 3.0F}) {
                const Vec2 wake = at - unit(shot.velocity) * (46 + 22 * behind);
                scene.graphics.draw("sorcery/flake",
                                    {wake, size * (0.6F - 0.12F * behind), scene.seconds * 5 + behind});
            }
            scene.graphics.draw("sorcery/shard", {at, size * (fireball ? 1.6F : 0.9F), radians_of(shot.velocity)});
            continue;
        }
        scene.graphics.canvas.draw(scene.graphics.atlas[fireball ? "fx/fireball" : "fx/flame"].looped(scene.seconds),
                                   {at, size, radians_of(shot.velocity)}, {flame_tint});
    }
}

}  // namespace gwimun::view
