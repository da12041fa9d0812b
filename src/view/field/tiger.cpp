#include "view/field/tiger.hpp"

#include <algorithm>
#include <cmath>

#include "combat/hunt.hpp"
#include "core/angle.hpp"
#include "ui/widgets.hpp"

namespace gwimun::view {
namespace {

using content::MoveKind;

constexpr Vec2 overhead{0, -270};

float leap_height_at(float share) { return 230 * (1 - square(2 * share - 1)); }

std::optional<Guise> tiger_in(const field::World& world) {
    const field::Elite* boss = world.boss();
    return boss == nullptr ? std::nullopt : guise_of(world, *world.horde.find(boss->id));
}

/// A paw that presses down in the mark, and dashes along the arc of the leap.
void draw_pounce(const Scene& scene, const Guise& tiger, const field::Mark& mark) {
    constexpr int dashes = 14;
    const combat::Leap& leap = tiger.elite.mind.leap;
    const bool airborne = leap.airborne(scene.world.now());
    const Vec2 from = airborne ? leap.from : scene.monster(tiger.row);
    const float ripe = saturate(scene.since(mark.born) / to_seconds(std::max(one_tick, mark.lands_at - mark.born)));
    scene.disc("tiger/paw", mark.position, scene.world.move_of(mark.origin).radius * mix(0.5F, 0.85F, ripe),
               {mix(hostile, Colour{}, 0.45F).faded(mix(0.3F, 0.6F, ripe))}, radians_of(mark.position - from));
    const auto along = [&](float share) { return mix(from, mark.position, share) - Vec2{0, leap_height_at(share)}; };
    for (int dash = 0; dash < dashes && !airborne; ++dash) {
        const float share = (static_cast<float>(dash) + std::fmod(scene.seconds * 4, 1.0F)) / dashes;
        scene.graphics.draw(
            "ui/marker", {along(share), 0.5F, radians_of(along(share + 0.02F) - along(share))},
            {mix(hostile, Colour{}, 0.4F).faded(saturate(share * 5 - 0.7F) * saturate(ripe * 6 - share))});
    }
}

/// One paw for each blow of the chain, lit for those still to come.
void draw_chain(const Scene& scene, Vec2 at, const combat::Combo& combo) {
    const auto links = static_cast<float>(combo.links);
    for (int link = 0; link < combo.links; ++link) {
        const Vec2 place = at + Vec2{58 * (static_cast<float>(link) - (links - 1) / 2), 0};
        const Colour colour = link < combo.link ? rgb(0x605868) : ui::bone;
        scene.disc("fx/shadow", place, 44, {ui::night.faded(0.7F)});
        scene.disc("tiger/paw", place, link == combo.link ? 32 : 25, {colour}, -1.57F);
    }
}

void draw_opening(const Scene& scene, Vec2 at, const combat::Mind& mind) {
    constexpr float px_a_second = 120;
    const float left = -scene.since(mind.stunned_until);
    gfx::TextStyle style = figure(34, gfx::Align::centre, ui::gold);
    style.scale = 1 + 0.04F * std::sin(scene.seconds * 12);
    draw_inked(scene.graphics, scene.phrases["hud.winded"], at, style, ui::night, 1);
    ui::bar(scene.graphics, Rect::around(at + Vec2{0, 38}, {std::clamp(left * px_a_second, 1.0F, 400.0F), 7}),
            {.colour = ui::gold, .framed = false});
}

}  // namespace

float leap_lift(const combat::Leap& leap, Time now) {
    return leap.airborne(now) ? leap_height_at(leap.progress(now)) : 0;
}

void act_tiger(const Scene& scene, const Guise& guise, int heading, Standing& body) {
    const Time now = scene.world.now();
    const combat::Mind& mind = guise.elite.mind;
    const auto clip = [&](const char* name) -> const gfx::Sprite& {
        return scene.graphics.atlas[guise.breed.sprite + name];
    };
    const std::optional<WindUp> wind = winding_up(scene, guise);
    body.lift = leap_lift(mind.leap, now);
    body.outline = wind ? hostile.faded(wind->progress) : spirit_blue.faded(0.4F * static_cast<float>(mind.phase));
    if (combat::is_winded(mind, guise.breed, now)) {
        body.frame = &clip("/death").frame(1, heading);
        body.pose.scale.y *= 1 + 0.035F * std::sin(scene.seconds * 9);
        body.style.flash = ui::gold * (0.14F + 0.08F * std::sin(scene.seconds * 12));
    } else if (now < mind.roars_until) {
        body.frame = &clip("/roar").once(1, heading);
        body.pose.at.x += 3 * std::sin(scene.seconds * 70);
    } else if (is_running(scene.world, mind)) {
        const float bound = std::fmod(scene.seconds * 4, 1.0F);
        body.frame = &clip("/leap").once(bound, heading);
        body.lift = 34 * (1 - square(2 * bound - 1));
    } else if (wind && wind->move.kind == MoveKind::swipe && wind->progress > 0.4F) {
        body.frame = &clip("/strike").frame(0, heading);
        body.pose.scale.y *= mix(1, 1.1F, wind->progress);
    } else if (wind && (wind->move.kind == MoveKind::charge || wind->move.kind == MoveKind::pounce)) {
        body.pose.scale.y *= mix(1, 0.86F, wind->progress);
        body.pose.at.x += 4 * wind->progress * std::sin(scene.seconds * 55);
    } else if (wind && (wind->move.kind == MoveKind::roar || wind->move.kind == MoveKind::rain)) {
        body.frame = &clip("/roar").once(wind->progress * 0.6F, heading);
    }
}

void draw_tiger_ground(const Scene& scene) {
    const std::optional<Guise> tiger = tiger_in(scene.world);
    if (!tiger) {
        return;
    }
    const Vec2 at = scene.monster(tiger->row);
    const combat::Mind& mind = tiger->elite.mind;
    const float radius = tiger->breed.stats.radius;
    if (combat::is_winded(mind, tiger->breed, scene.world.now())) {
        scene.flat_disc("fx/mark", at, radius * 2.1F, {.tint = ui::gold.faded(scene.night), .additive = 0.5F},
                        scene.seconds * 2);
        return;
    }
    const int clouds = 5 + 2 * mind.phase;
    const float turned = scene.seconds * -40 * static_cast<float>(1 + mind.phase);
    for (int cloud = 0; cloud < clouds; ++cloud) {
        const Vec2 way = direction(turned + 360 * static_cast<float>(cloud) / static_cast<float>(clouds));
        // It thins where it turns about.
        scene.graphics.draw("tiger/cloud",
                            {at + Vec2{way.x, way.y * 0.6F} * (radius * 1.7F), Vec2{way.y > 0 ? 0.8F : -0.8F, 0.8F}},
                            {Colour{}.faded(0.8F * saturate(std::abs(way.y) * 2.4F) * scene.night)});
    }
}

void draw_tiger_warnings(const Scene& scene) {
    const field::World& world = scene.world;
    const std::optional<Guise> tiger = tiger_in(world);
    if (!tiger) {
        return;
    }
    for (const field::Mark& mark : world.marks) {
        if (!mark.landed && world.move_of(mark.origin).kind == MoveKind::pounce) {
            draw_pounce(scene, *tiger, mark);
        }
    }
    for (const combat::Patch& cone : world.sorcery.patches) {
        if (!cone.landed && world.move_of(cone.origin).kind == MoveKind::swipe) {
            const float ripe = saturate(1 + scene.since(cone.lands_at) * 1.5F);
            scene.cone("tiger/rake", cone, 1, {rgb(0xFF7058).faded(mix(0.45F, 0.8F, ripe))});
        }
    }
    const combat::Mind& mind = tiger->elite.mind;
    const Vec2 feet = scene.monster(tiger->row);
    // Under its feet where the HUD or the hero is over its head.
    const bool below =
        feet.y + overhead.y < scene.player().y - 360 || within(feet + overhead, scene.player() + chest, 150);
    const Vec2 at = feet + (below ? Vec2{0, 130} : overhead - Vec2{0, leap_lift(mind.leap, world.now())});
    if (combat::is_winded(mind, tiger->breed, world.now())) {
        draw_opening(scene, at, mind);
    } else if (mind.combo.links > 1) {
        draw_chain(scene, at, mind.combo);
    }
}

}  // namespace gwimun::view
