#include "view/station/traits.hpp"

#include <algorithm>
#include <cmath>

#include "view/station/elements.hpp"
#include "view/station/patches.hpp"
#include "view/station/plume.hpp"

namespace gwimun::view::indoors {
namespace {

using content::Element;
using station::Actor;

constexpr float blink_seconds = 0.25F;
constexpr float growing_seconds = 0.4F;
constexpr float hop_height = 0.3F;
constexpr Vec3 model_left{1, 0, 0};
constexpr Vec3 model_front{0, 0, 1};

void hop(const Scene& scene, const Actor& actor, gfx::Instance& body) {
    const float phase = combat::hop_phase(scene.world.breed(actor.breed).traits, scene.world.now());
    const float flight = saturate((phase - combat::hop_rest) / (1 - combat::hop_rest));
    if (flat(actor.body.at) != flat(actor.body.was)) {
        body.place.origin.y += hop_height * (1 - square(2 * flight - 1));
    }
}

/// Things that circle a point.
void orbit(const Scene& scene, const gfx::Frame& frame, Vec3 centre, Vec2 radius_and_width, float degrees_a_second) {
    constexpr int count = 5;
    for (int index = 0; index < count; ++index) {
        const float turn = 360.0F / count * static_cast<float>(index) + scene.seconds.world * degrees_a_second;
        const Vec3 at = centre + at_height(direction(turn) * radius_and_width.x, 0.1F * direction(2 * turn).x);
        scene.list.sprite(
            frame, at, radius_and_width.y,
            {.tint = Colour{}.faded(saturate(distance(at, scene.eye().position()) - 0.6F)), .additive = 0.4F});
    }
}

/// The flashlight is so near the eye that a body hides its own shadow. This one is the model again, black and pressed
/// flat toward the viewer, as if by the foxfire behind her.
void cast_shadow(const Scene& scene, const gfx::Instance& body, Vec2 falls) {
    // The further off, the higher it must lie to stay above the decals.
    const Vec3 feet = raised(body.place.origin, 0.04F + 0.005F * distance(body.place.origin, scene.eye().position()));
    const gfx::Transform pressed{.y = at_height(falls, 0.002F), .origin = feet};
    scene.list.models.push_back({.model = body.model,
                                 .place = pressed * gfx::Transform{body.place.x, body.place.y, body.place.z},
                                 .posture = body.posture,
                                 .tint = {0, 0, 0, 1},
                                 .glow = 0,
                                 .dissolve = body.dissolve,
                                 .embers = {0, 0, 0},
                                 .gloss = 0,
                                 .casts_shadow = false});
}

/// The ring of its element opens behind it for the length of a signature's tell.
void show_seal(const Scene& scene, const Actor& named, Vec3 heart) {
    const std::vector<content::MoveDef>& moves = scene.world.breed(named.breed).moves;
    const Vec3 away = heart - scene.eye().position();
    for (std::size_t move = 0; move < moves.size(); ++move) {
        if (const combat::MoveState& state = named.mind.moves[move]; moves[move].signature && state.winding_up()) {
            const float due =
                scene.progress({state.release_at - moves[move].windup, state.release_at}, scene.world.clocks.world);
            const ElementLook& look = look_of(moves[move].element);
            // Up close it would only fill the screen.
            if (const float shown = saturate(5 * due) * saturate(length(away) - 3); shown > 0) {
                scene.list.sprite(scene.graphics.atlas[look.rim].still(), heart + unit(away) * 0.7F,
                                  3.8F - 1.4F * square(1 - due), shining(look.colour.faded(shown)), 1.5F * due);
            }
        }
    }
}

}  // namespace

void strike_attitude(const Scene& scene, const Actor& actor, float since_came, gfx::Instance& body) {
    if (actor.breed == no_index) {
        return;
    }
    const station::World& world = scene.world;
    const content::Breed& breed = world.breed(actor.breed);
    if (breed.conjured && !breed.rooted()) {
        body.casts_shadow = false;
    }
    if (!actor.hostile()) {
        return;
    }
    if (breed.rooted()) {
        const float grown = 1 - square(1 - saturate(0.1F + since_came / growing_seconds));
        body.place = body.place * gfx::Transform::scale({mix(0.5F, 1, grown), grown, mix(0.5F, 1, grown)});
        return;
    }
    const combat::Mind& mind = actor.mind;
    const float going = mind.blink.at == never ? 0 : saturate(1 + scene.since(mind.blink.at) / blink_seconds);
    body.dissolve = 0.8F * std::max(going, 1 - saturate(since_came / blink_seconds));
    body.embers = breed.colour;
    if (mind.charging()) {
        const float lowered = saturate(2 + 2 * scene.since(mind.charge.run.starts));
        body.model->turn(body.posture, "chest", model_left, 20 * lowered);
        body.model->turn(body.posture, "head", model_left, 18 * lowered);
    } else if (world.now() < mind.stunned_until) {
        body.model->turn(body.posture, "chest", model_front, 7 * std::sin(scene.seconds.world * 5));
        body.model->turn(body.posture, "head", model_left, 14 + 10 * std::cos(scene.seconds.world * 5));
    } else if (world.now() < mind.sprint_until) {
        body.model->turn(body.posture, "chest", model_left, 14);
    } else if (breed.traits.hop > 0) {
        hop(scene, actor, body);
    }
}

void show_daze(const Scene& scene, const gfx::Instance& body, float radius) {
    const Vec3 head = body.place.point(body.model->socket(body.posture, "head").origin);
    orbit(scene, scene.graphics.atlas["fx/soul"].still(), raised(head, 0.6F * radius), {radius, 0.24F}, 160);
}

void show_traits(const Scene& scene, const Actor& actor, gfx::Instance& body) {
    const station::World& world = scene.world;
    const gfx::Atlas& atlas = scene.graphics.atlas;
    const Actor& named = passes_for(world, actor);
    const content::Breed& breed = world.breed(named.breed);
    const Element element = element_of(breed);
    const ElementLook& look = look_of(element);
    const Vec3 feet = scene.shown(actor.body);
    const float seconds = scene.seconds.world;

    const bool sinks = element == Element::frost || element == Element::wood || element == Element::water;
    Plume{.at = raised(feet, sinks ? 2 : 0.6F),
          .scatter = {0.9F, 0.5F, 0.9F},
          .travel = {0, sinks ? -1.8F : 1.8F, 0},
          .count = 14,
          .life = element == Element::water ? 0.6F : 2,
          .width = {look.mote_width, 0.7F * look.mote_width},
          .style = look.mote_style(),
          .seed = static_cast<std::uint64_t>(actor.id)}
        .draw(scene.list, atlas[look.mote], seconds);
    const Vec3 heart = raised(feet, 0.6F * world.shape_of(actor).height);
    show_seal(scene, named, heart);
    // Far off, a dark body needs a glow behind it to show its outline.
    const Vec3 away = heart - scene.eye().position();
    scene.list.sprite(atlas["fx/glow"].still(), heart + unit(away) * 0.8F, 4.6F,
                      shining(breed.colour.faded(0.6F * saturate(length(away) / 1.5F - 2.6F) * (1 - body.dissolve))));
    if (combat::rages(named.mind, breed)) {
        body.glow += 1;
        body.flash = mix(body.flash, hostile_fire, 0.08F + 0.05F * std::sin(seconds * 7));
    }
    if (element == Element::charm) {
        orbit(scene, atlas["sorcery/foxfire"].looped(seconds), raised(feet, 1.5F), {1.1F, 0.3F}, 50);
    }
    if (world.now() < actor.mind.stunned_until) {
        show_daze(scene, body, 0.65F);
    }
    if (makes_doubles(world, breed)) {
        // Each lights the floor before it, so that the one shadow shows in a dark room.
        const Vec2 falls = rotated(unit(flat(scene.eye().position() - feet)), 25) * 0.85F;
        Disc{feet + at_height(falls * 1.2F, 0), 2, actor.body.room}.lay(
            scene, "fx/glow", shining(mix(look.colour, {}, 0.35F).faded(0.8F)));
        if (named.id == actor.id) {
            cast_shadow(scene, body, falls);
        }
    }
}

}  // namespace gwimun::view::indoors
