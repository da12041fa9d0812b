#include "view/field/afflictions.hpp"

#include <array>
#include <cmath>
#include <feel/ease.hpp>
#include <string>

#include "content/feel_effects.hpp"
#include "core/angle.hpp"
#include "field/player.hpp"
#include "ui/motion.hpp"
#include "ui/widgets.hpp"
#include "view/field/elements.hpp"

namespace gwimun::view {
namespace {

using combat::Hold;
using content::Element;

bool is_held(const field::World& world) {
    return !world.over() && world.sorcery.afflictions.held(world.clocks.player.now);
}

/// Calls `visit` with each of `count` places that circle a point, seen at a slant.
template <class Visit>
void circle(const Scene& scene, Vec2 middle, float radius, int count, Visit visit) {
    for (int i = 0; i < count; ++i) {
        const Vec2 way = direction(scene.seconds * 220 + 360 * static_cast<float>(i) / static_cast<float>(count));
        visit(middle + Vec2{way.x, way.y * 0.38F} * radius, 1 + 0.2F * way.y);
    }
}

/// Petals stream from her to whoever has charmed her.
void draw_charm(const Scene& scene, Vec2 lure, float grown) {
    constexpr int petals = 16;
    const Vec2 from = scene.player() + chest;
    const Vec2 run = lure + chest - from;
    for (int i = 0; i < petals; ++i) {
        const float share = std::fmod(scene.seconds * 0.6F + static_cast<float>(i) / petals, 1.0F);
        const Vec2 at = from + run * share + perpendicular(unit(run)) * (20 * std::sin(share * 14 + scene.seconds * 5));
        scene.glow(at, 30, element_look(Element::charm).colour.faded(0.5F));
        scene.graphics.draw("sorcery/petal", {at, 0.9F * grown, radians_of(run)});
    }
    circle(scene, from + chest, 48, 3, [&](Vec2 at, float size) {
        scene.graphics.canvas.draw(scene.graphics.atlas["sorcery/foxfire"].looped(scene.seconds),
                                   {at, 0.6F * size * grown});
    });
}

/// Ice grows round her feet, and a ring of flakes closes.
void draw_chill(const Scene& scene, float chill) {
    constexpr int flakes = 10;
    for (int i = 0; i < flakes; ++i) {
        const Vec2 way = direction(-90 + 360.0F / flakes * static_cast<float>(i));
        const float formed = saturate(chill * flakes - static_cast<float>(i));
        scene.graphics.draw("sorcery/flake", {scene.player() + chest + way * 70, 0.75F * formed});
    }
    for (const Vec2 foot : {Vec2{-24, 4}, {24, 4}, {0, 14}}) {
        scene.graphics.draw("sorcery/icicle", {scene.player() + foot, Vec2{0.7F, 0.7F * chill}},
                            {Colour{}.faded(saturate(chill * 4))});
    }
}

}  // namespace

void afflict(const Scene& scene, Standing& hero) {
    const combat::Afflictions& plight = scene.world.sorcery.afflictions;
    const bool held = is_held(scene.world);
    const float cold = held && plight.hold == Hold::frozen ? 1 : plight.chill;
    hero.style.tint = mix(hero.style.tint, rgb(0x88BCFF), cold);
    hero.style.flash.b += 0.25F * cold;
    if (held && plight.hold == Hold::charmed) {
        hero.style.flash.r += 0.3F;
        hero.style.flash.b += 0.15F;
    } else if (held) {
        hero.pose.at.x += 2 * std::sin(scene.seconds * 45);
    }
}

void draw_holds(const Scene& scene) {
    const field::World& world = scene.world;
    const combat::Afflictions& plight = world.sorcery.afflictions;
    if (!is_held(world)) {
        if (plight.chill > 0 && !world.over()) {
            draw_chill(scene, plight.chill);
        }
        return;
    }
    const float grown =
        ui::tweened(feel_settings(world.content).pop, to_seconds(world.clocks.player.now - plight.held_at), 0.5F);
    if (plight.hold == Hold::charmed) {
        draw_charm(scene, plight.lure, grown);
    } else {
        scene.graphics.draw(plight.hold == Hold::frozen ? "sorcery/ice_shell" : "sorcery/root_coil",
                            {scene.player(), Vec2{1.05F, 1.05F * grown}});
    }
}

void draw_break_prompt(const Scene& scene, std::string_view dash_key) {
    if (is_held(scene.world)) {
        const Vec2 at = scene.player() + Vec2{0, 96 + 3 * std::sin(scene.seconds * 14)};
        const std::array row{ui::Hint{std::string(dash_key), scene.phrases["hud.break_free"]}};
        ui::brush_stroke(scene.graphics, Rect::around(at, {420, 62}), ui::night.faded(0.85F));
        ui::hints(scene.graphics, row, at);
    }
}

void draw_stuns(const Scene& scene, const Creatures& creatures) {
    const field::World& world = scene.world;
    for (const Guise& guise : guises(world)) {
        if (world.now() < guise.elite.mind.stunned_until) {
            const Vec2 brow =
                scene.monster(guise.row) - Vec2{0, creatures.height(world.horde.breed[guise.row]) * 0.72F};
            circle(scene, brow, std::max(64.0F, guise.breed.stats.radius), 5,
                   [&](Vec2 at, float size) { scene.graphics.draw("sorcery/star", {at, size, scene.seconds * 4}); });
        }
    }
}

float blinder(float blindness, const field::World& world, float seconds) {
    const bool blind = !world.over() && world.clocks.player.now < world.sorcery.afflictions.blind_until;
    return saturate(blindness + (blind ? 2.2F : -1.4F) * seconds);
}

void draw_blindness(const Scene& scene, const Creatures& creatures, float blindness) {
    if (blindness == 0) {
        return;
    }
    const field::World& world = scene.world;
    gfx::Canvas& canvas = scene.graphics.canvas;
    const float sight = mix(900, field::blind_sight, feel::ease(feel::Ease::out_cubic, blindness));
    const Colour dark = rgb(0x05010C).faded(saturate(blindness * 2.5F) * 0.98F);
    const Rect hole = Rect::around(scene.player() + chest, Vec2{3.4F, 3.1F} * sight);
    const Rect all = hole.grown(canvas.area().size.x + canvas.area().size.y);
    canvas.stretch(scene.graphics.atlas["sorcery/blindness"].still(), hole, {dark});
    canvas.fill({all.corner, {all.size.x, hole.corner.y - all.corner.y}}, dark);
    canvas.fill({{all.corner.x, hole.end().y}, {all.size.x, all.end().y - hole.end().y}}, dark);
    canvas.fill({{all.corner.x, hole.corner.y}, {hole.corner.x - all.corner.x, hole.size.y}}, dark);
    canvas.fill({{hole.end().x, hole.corner.y}, {all.end().x - hole.end().x, hole.size.y}}, dark);

    for (Index row = 0; row < world.horde.size(); ++row) {
        const content::Breed& breed = world.breed_at(row);
        const Vec2 at = scene.monster(row);
        const bool glares = breed.manner.fades || element_of(breed) == Element::dark;
        if (!glares || !world.view().contains(at)) {
            continue;
        }
        const Vec2 brow = at - Vec2{0, creatures.height(world.horde.breed[row]) * 0.62F};
        const float shown = dark.a * saturate(distance(brow, hole.centre()) / sight * 2 - 1.2F);
        const float size = breed.elite() ? 1.1F : 0.36F;
        scene.glow(brow, 100 * size, element_look(Element::dark).colour.faded(0.5F * shown));
        scene.graphics.draw("sorcery/eyes", {brow, size}, {rgb(0xF8D8FF).faded(shown)});
    }
}

}  // namespace gwimun::view
