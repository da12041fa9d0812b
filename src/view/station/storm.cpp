#include "view/station/storm.hpp"

#include <algorithm>
#include <cmath>
#include <variant>

#include "view/station/easing.hpp"
#include "view/station/effects_kinds.hpp"
#include "view/station/elements.hpp"
#include "view/station/mantle.hpp"
#include "view/station/plume.hpp"

namespace gwimun::view::indoors {
namespace {

using content::px_per_metre;
using station::Actor;
using station::World;

constexpr float trace_seconds = 4;
constexpr float bolt_seconds = 0.3F;
constexpr float slash_seconds = 0.45F;
constexpr float print_gap = 0.9F;
constexpr Colour rubble_grey = rgb(0x9A9286);

constexpr ParticleKind cloud{.sprite = "tiger/cloud",
                             .shape = ParticleKind::Shape::upright,
                             .life = 0.7F,
                             .width = {0.9F, 1.4F},
                             .gravity = -1,
                             .drag = 4,
                             .fades_from = 0.3F,
                             .style = {.tint = Colour{}.faded(0.8F), .additive = 0.4F}};
constexpr ParticleKind mote{.sprite = "fx/glow",
                            .life = 1.6F,
                            .width = {0.22F, 0.05F},
                            .gravity = -2.5F,
                            .drag = 2.5F,
                            .fades_from = 0.5F,
                            .style = {.additive = 1}};

const Actor* find_tiger(const World& world) {
    const auto tiger = std::ranges::find_if(world.actors, [&](const Actor& actor) { return world.is_tiger(actor); });
    return tiger == world.actors.end() ? nullptr : &*tiger;
}

/// A picture on the floor, whose right side is toward `way`.
void print(const Scene& scene, std::string_view sprite, Vec3 at, Vec2 way, float half_width,
           const gfx::QuadStyle& style) {
    scene.list.decals.push_back({&scene.graphics.atlas[sprite].still(), at, at_height(way, 0),
                                 at_height(perpendicular(unit(way)) * half_width, 0), style});
}

}  // namespace

void Storm::strike(const World& world, const Actor& tiger, Vec3 at) {
    traces_.add({Trace::Kind::bolt, {at, 1, tiger.body.room}, {}, tiger_light(tiger), world.now()});
    particles_.add(mote, {raised(at, 0.2F), {0, 1, 0}, 4, 6, 1, tiger_light(tiger)});
}

void Storm::throw_rubble(Vec3 at, Colour colour) {
    particles_.add(kinds::chip, {raised(at, 0.2F), {0, 5, 0}, 5, 22, 3.5F, rubble_grey, at.y});
    particles_.add(kinds::spark, {raised(at, 0.2F), {0, 4, 0}, 8, 24, 2.5F, {}, at.y});
    particles_.flare({.at = raised(at, 1), .colour = colour.faded(1.2F), .reach = 7}, 0.35F);
}

void Storm::show(const World& world, const Actor& tiger, const station::Event& event) {
    const Colour light = tiger_light(tiger);
    const Index hall = tiger.body.room;
    if (const auto* mark = std::get_if<station::MarkLanded>(&event); mark != nullptr && mark->who.id == tiger.id) {
        if (const content::MoveDef& move = world.breed(tiger.breed).moves[mark->move];
            move.kind == content::MoveKind::pounce) {
            const Disc disc{mark->who.at, move.radius / px_per_metre * world.rules.tiger.mark_share, hall};
            traces_.add({Trace::Kind::crater, disc, {}, light, world.now()});
            throw_rubble(disc.at, light);
            strike(world, tiger, tiger.body.at);
        }
    } else if (const auto* death = std::get_if<station::ActorDied>(&event);
               death != nullptr && death->who.id == tiger.id) {
        traces_.add({Trace::Kind::parting, {death->who.at, 5, hall}, {}, rgb(0xFFE0A0), world.now()});
        particles_.add(mote, {raised(death->who.at, 1.2F), {0, 1, 0}, 9, 90, 1.3F, light});
        particles_.flare({.at = raised(death->who.at, 2.5F), .colour = Colour{}.faded(6), .reach = 14}, 1.5F);
        strike(world, tiger, death->who.at);
    }
}

void Storm::follow_tiger(const World& world, const Actor& tiger) {
    const Time now = world.now();
    const auto every = [&](Time interval) { return now % interval < world.clocks.world.step; };
    const Colour light = tiger_light(tiger);
    const Vec2 facing = direction(tiger.yaw);
    const bool leaps = tiger.mind.leap.airborne(now);
    if (!leaps && !within(tiger.body.at, last_print_, print_gap)) {
        last_print_ = tiger.body.at;
        left_paw_ = !left_paw_;
        const Vec3 at = last_print_ + at_height(perpendicular(facing) * (left_paw_ ? -0.35F : 0.35F), 0);
        traces_.add({Trace::Kind::print, {at, 0.26F, tiger.body.room}, facing, light, now});
    }
    if ((leaps || tiger.mind.charge.run.airborne(now)) && every(one_second / 20)) {
        particles_.add(cloud, {.at = raised(tiger.body.at - at_height(facing, 0), 0.5F), .scatter = 3});
    }
    // Lightning does no harm, so it falls only behind the Tiger, and no oftener than is safe to watch.
    if (loudness_of(tiger) > 0.3F && every(one_second * 2 / 5)) {
        const Vec2 behind = rotated(facing, 180 + 80 * particles_.any_way().x) * 2.6F;
        strike(world, tiger, world.building.rooms[tiger.body.room].box.nearest(tiger.body.at + at_height(behind, 0)));
        particles_.add(
            kinds::chip,
            {raised(mix(tiger.body.at, world.player.body.at, 0.6F), 4), {}, 4, 14, 2.5F, rubble_grey, tiger.body.at.y});
    }
    for (const combat::Patch& patch : world.sorcery.patches) {
        if (patch.origin.id == tiger.id && patch.shape == combat::Patch::Shape::cone && patch.landed) {
            const Vec2 way = (patch.to - patch.spot.at) / px_per_metre;
            const Colour colour = look_of(world.move_of(patch.origin).element).colour;
            const Disc disc = Disc::of(patch.spot, patch.radius);
            traces_.add({Trace::Kind::gash, disc, way, colour, now, cross(facing, way) < 0});
            throw_rubble(disc.at + at_height(way * 0.6F, 0), colour);
        }
    }
}

void Storm::follow(const World& world) {
    traces_.remove_if([&](const Trace& trace) { return to_seconds(world.now() - trace.at) > trace_seconds; });
    const Actor* tiger = find_tiger(world);
    if (tiger == nullptr || tiger->doing == station::Doing::mist) {
        return;
    }
    for (const station::Event& event : world.events) {
        show(world, *tiger, event);
    }
    if (tiger->doing != station::Doing::dying) {
        follow_tiger(world, *tiger);
    }
}

void Storm::advance(const World& world, const Seconds& step) {
    particles_.advance(step.world);
    const Actor* tiger = find_tiger(world);
    const bool here = tiger != nullptr && tiger->doing != station::Doing::mist &&
                      tiger->doing != station::Doing::dying && tiger->body.room == world.player.body.room;
    presence_ = eased(presence_, here ? 1 : 0, 1.5F, step.world);
    light_ = here ? mix(tiger_light(*tiger), light_, std::exp(-2.5F * step.world)) : light_;
}

void Storm::tint_hall(const Scene& scene) const {
    gfx::DrawList& list = scene.list;
    for (gfx::Light& lamp : list.lights) {
        lamp.colour = mix(lamp.colour, light_.faded(0.85F * lamp.colour.a), 0.65F * presence_);
    }
    list.fog = mix(list.fog, (light_ * 0.09F).faded(list.fog.a), presence_);
    if (const Index room = scene.world.player.body.room; room != no_index) {
        const Box& hall = scene.world.building.rooms[room].box;
        const Vec3 spread = at_height(hall.footprint().size / 2, 0.8F);
        Plume{raised(at_height(flat(hall.centre()), hall.low.y), 0.8F),
              spread,
              {0.5F, 2.4F, 0},
              70,
              4,
              {0.07F, 0.04F},
              shining(light_.faded(presence_))}
            .draw(list, scene.graphics.atlas["fx/ember"], scene.seconds.world);
    }
}

/// The claws cross the air before the Tiger, and leave their furrows glowing in the floor.
void Storm::draw_gash(const Scene& scene, const Trace& gash, float age) {
    const float hand = gash.left ? -1 : 1;
    const Vec3 middle = gash.disc.at + at_height(gash.way / 2, 0);
    print(scene, "tiger/gouges", middle, gash.way / 2, gash.disc.radius * hand,
          {Colour{}.faded(saturate(trace_seconds - age))});
    if (const float past = age / slash_seconds; past < 1) {
        const float drawn = saturate(0.35F + 5 * past);
        const Vec3 side = at_height(perpendicular(unit(gash.way)) * hand, 0);
        const Vec3 across = unit(side - skyward * 0.8F) * 1.9F;
        const Vec3 along = unit(skyward + side * 0.8F) * 1.7F;
        // The picture's left third is empty.
        scene.list.quads.push_back({&scene.graphics.atlas["tiger/rake"].still(),
                                    raised(middle, 1.5F) + along * (1 - drawn) - across / 3,
                                    across,
                                    along * drawn,
                                    {.tint = Colour{}.faded(1 - square(past)), .additive = 0.5F},
                                    {{}, {1, drawn}}});
    }
}

void Storm::draw_trace(const Scene& scene, const Trace& trace) {
    const gfx::Atlas& atlas = scene.graphics.atlas;
    const Disc& disc = trace.disc;
    const float age = std::max(0.0F, scene.since(trace.at));
    const float left = saturate(1 - age / trace_seconds);
    const float wave = saturate(age / slash_seconds);
    switch (trace.kind) {
        case Trace::Kind::print:
            print(scene, "tiger/paw", disc.at, trace.way * disc.radius, disc.radius, shining(trace.colour.faded(left)));
            break;
        case Trace::Kind::gash: draw_gash(scene, trace, age); break;
        case Trace::Kind::crater:
            disc.lay(scene, "sorcery/cracks", {.tint = Colour{}.faded(saturate(3 * left)), .lit = 0.4F});
            if (wave < 1) {
                disc.times(1 - 0.8F * square(1 - wave)).fence(scene, 1.4F, trace.colour.faded(1 - square(wave)));
            }
            break;
        case Trace::Kind::bolt:
            if (const float bright = (1 - age / bolt_seconds) * scene.preferences.effect_opacity; bright > 0) {
                stand(scene.list, atlas["tiger/bolt"].frame(static_cast<int>(trace.at / one_tick % 3)), disc.at,
                      {2.4F, 6.5F}, shining(Colour{}.faded(saturate(2 * bright))));
                scene.list.lights.push_back(
                    {raised(disc.at, 2.5F), trace.colour.faded(scene.preferences.no_flashes ? 0 : 2 * bright), 10});
            }
            break;
        case Trace::Kind::parting: {
            const Colour gold = trace.colour.faded(saturate(3 * age) * saturate(2 * left) *
                                                   saturate(distance(disc.at, scene.eye().position()) / 2 - 1));
            stand(scene.list, atlas["fx/beam"].still(), raised(disc.at, -0.3F), {2.6F, 8}, shining(gold.faded(0.6F)));
            disc.times(1 - square(left)).fence(scene, 1.2F, gold.faded(square(left)));
            Plume{raised(disc.at, 1), {1.4F, 0.4F, 1.4F}, {0, 5, 0}, 12, 1.8F, {0.45F, 0.3F}, shining(gold)}.draw(
                scene.list, atlas["fx/glow"], age);
            break;
        }
    }
}

void Storm::draw(const Scene& scene) const {
    if (presence_ > 0.02F) {
        tint_hall(scene);
    }
    for (const Trace& trace : traces_) {
        draw_trace(scene, trace);
    }
    particles_.draw(scene);
}

}  // namespace gwimun::view::indoors
