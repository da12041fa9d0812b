#include "view/field/guises.hpp"

#include <algorithm>
#include <cmath>
#include <feel/ease.hpp>

#include "ui/theme.hpp"
#include "view/field/elements.hpp"

namespace gwimun::view {
namespace {

using content::Element;
using content::MoveKind;

constexpr float hop_height = 64;
constexpr float appear_seconds = 0.25F;

/// The move of a blow that it has appeared to strike, and that has not fallen yet.
const content::MoveDef* poised_for(const field::World& world, Id id) {
    for (const combat::Patch& patch : world.sorcery.patches) {
        const content::MoveDef& move = world.move_of(patch.origin);
        if (patch.origin.id == id && !patch.landed &&
            (move.kind == MoveKind::ambush || move.kind == MoveKind::surface)) {
            return &move;
        }
    }
    return nullptr;
}

/// It thins to a line and is gone, as `share` goes to 1.
void thin_out(Standing& body, float share) {
    body.pose.scale = {body.pose.scale.x * (1 - 0.85F * share), body.pose.scale.y * (1 + 0.3F * share)};
    body.style.tint.a *= 1 - 0.6F * share;
}

void act_wind_up(const Scene& scene, const Guise& guise, const WindUp& wind, Standing& body) {
    const float side = body.pose.scale.x < 0 ? -1 : 1;
    if (wind.move.kind == MoveKind::charge) {
        body.pose.radians = -0.2F * side * wind.progress;
        body.pose.at.x += 4 * wind.progress * std::sin(scene.seconds * 60);
    } else if (wind.move.kind == MoveKind::surface && guise.elite.mind.blink.at != never) {
        body.sunk = saturate(wind.progress * 1.4F);
    } else if (guise.elite.mind.blink.at != never) {
        body.pose.radians = 0.12F * std::sin(scene.seconds * 22);
        thin_out(body, saturate(wind.progress * 4 - 3));
    }
}

void act_hop(const Scene& scene, const Guise& guise, const gfx::Sprite& move, int heading, Standing& body) {
    // The clip is one hop: it stands, squats, flies for five eighths, and lands.
    const Time now = scene.world.now();
    if (const std::optional<float> flown = hop_of(guise, now)) {
        body.frame = &move.once(mix(0.25F, 0.87F, *flown), heading);
        body.lift = hop_height * (1 - square(2 * *flown - 1));
        return;
    }
    const float rested = combat::hop_phase(guise.breed.traits, now) / combat::hop_rest;
    body.frame = &move.once(rested < 0.2F ? 1 : saturate(rested) * 0.17F, heading);
}

/// Its shape in one colour, a little off its place.
void draw_silhouette(const Scene& scene, Standing body, Vec2 offset, Colour colour) {
    body.pose.at += offset;
    body.style = {.tint = {0, 0, 0, colour.a * square(body.style.tint.a)}, .additive = 0.3F, .flash = colour};
    draw_upright(scene, body);
}

/// Its shape rises off it again and again, like heat.
void draw_heat(const Scene& scene, const Standing& body) {
    for (const float ahead : {0.0F, 0.5F}) {
        const float risen = std::fmod(scene.seconds * 1.8F + ahead, 1.0F);
        Standing swollen = body;
        swollen.pose.scale = body.pose.scale * mix(1, 1.45F, risen);
        draw_silhouette(scene, swollen, {}, rgb(0xFF1810).faded(0.85F * (1 - risen)));
    }
}

}  // namespace

std::optional<Guise> guise_of(const field::World& world, Index row) {
    const content::Breed& breed = world.breed_at(row);
    if (breed.elite()) {
        return Guise{row, row, breed, *world.elite(world.horde.id[row])};
    }
    if (!breed.conjured) {
        return std::nullopt;
    }
    const auto thing = std::ranges::find(world.sorcery.conjured, world.horde.id[row], &combat::Conjured::id);
    const std::optional<Index> maker =
        thing == world.sorcery.conjured.end() ? std::nullopt : world.horde.find(thing->origin.id);
    if (!maker || world.breed_at(*maker).sprite != breed.sprite) {
        return std::nullopt;
    }
    return Guise{row, *maker, world.breed_at(*maker), *world.elite(thing->origin.id)};
}

std::vector<Guise> guises(const field::World& world) {
    std::vector<Index> rows;
    for (Index row = 0; row < world.horde.size(); ++row) {
        if (world.breed_at(row).elite() || world.breed_at(row).conjured) {
            rows.push_back(row);
        }
    }
    std::ranges::stable_sort(rows, {}, [&](Index row) { return world.horde.position[row].y; });
    std::vector<Guise> all;
    for (const Index row : rows) {
        if (const std::optional<Guise> guise = guise_of(world, row)) {
            all.push_back(*guise);
        }
    }
    return all;
}

std::optional<WindUp> winding_up(const Scene& scene, const Guise& guise) {
    for (std::size_t move = 0; move < guise.breed.moves.size(); ++move) {
        if (const combat::MoveState& state = guise.elite.mind.moves[move]; state.winding_up()) {
            const content::MoveDef& def = guise.breed.moves[move];
            return WindUp{def,
                          saturate(1 + scene.since(state.release_at) / to_seconds(std::max(one_tick, def.windup)))};
        }
    }
    return std::nullopt;
}

bool makes_doubles(const field::World& world, const content::Breed& breed) {
    return std::ranges::any_of(breed.moves, [&](const content::MoveDef& def) {
        return def.kind == MoveKind::conjure && world.breed(def.calls).sprite == breed.sprite;
    });
}

Vec2 facing_of(const field::World& world, Index row) {
    for (const combat::Patch& patch : world.sorcery.patches) {
        if (patch.origin.id == world.horde.id[row] && patch.shape != combat::Patch::Shape::circle) {
            return unit(patch.to - patch.spot.at, world.horde.heading[row]);
        }
    }
    return world.horde.heading[row];
}

bool is_running(const field::World& world, const combat::Mind& mind) {
    return mind.charging() && world.now() >= mind.charge.run.starts;
}

std::optional<float> hop_of(const Guise& guise, Time now) {
    const combat::Mind& mind = guise.elite.mind;
    if (guise.breed.traits.hop == 0 || !guise.elite.approaching || mind.occupied(now)) {
        return std::nullopt;
    }
    const float flown = (combat::hop_phase(guise.breed.traits, now) - combat::hop_rest) / (1 - combat::hop_rest);
    return flown >= 0 ? std::optional(flown) : std::nullopt;
}

void act_out(const Scene& scene, const Guise& guise, int heading, float age, Standing& body) {
    const field::World& world = scene.world;
    const combat::Mind& mind = guise.elite.mind;
    const gfx::Atlas& atlas = scene.graphics.atlas;
    const gfx::Sprite& move = atlas[guise.breed.sprite + "/move"];
    const std::optional<WindUp> wind = winding_up(scene, guise);
    const content::MoveDef* blow = poised_for(world, guise.elite.id);
    const float side = body.pose.scale.x < 0 ? -1 : 1;
    if (wind) {
        act_wind_up(scene, guise, *wind, body);
    } else if (blow != nullptr) {
        body.frame = &atlas[guise.breed.sprite + "/windup"].once(1, heading);
    } else if (world.now() < mind.stunned_until) {
        body.frame = &atlas[guise.breed.sprite + "/strike"].once(0.5F, heading);
        body.pose.radians = 0.13F * std::sin(scene.seconds * 5);
    } else if (is_running(world, mind) || world.now() < mind.sprint_until) {
        body.frame = &move.looped(scene.seconds * 2.4F, heading);
        body.pose.radians = 0.3F * side * std::abs(world.horde.heading[guise.row].x);
    } else if (guise.breed.traits.hop > 0 && guise.elite.approaching && !mind.occupied(world.now())) {
        act_hop(scene, guise, move, heading, body);
    }
    const float unformed = square(saturate(1 - age / appear_seconds));
    if (blow != nullptr && blow->kind == MoveKind::surface) {
        body.sunk = std::max(body.sunk, unformed);
    } else {
        thin_out(body, unformed);
    }
    body.raging = combat::rages(mind, guise.breed);
    body.outline = (body.raging ? hostile : guise.breed.colour).faded(wind ? mix(0.35F, 1, wind->progress) : 0.35F);
    body.spotlit = makes_doubles(world, guise.breed);
    body.shadow = guise.is_double() ? 0 : body.shadow;
}

void act_rooted(float age, float since_hit, Standing& body) {
    constexpr float rise_seconds = 0.45F;
    body.sunk = 1 - feel::ease(feel::Ease::out_cubic, age / rise_seconds);
    const float shaken = std::min(age * 0.5F, since_hit);
    body.pose.radians = 0.07F * std::sin(shaken * 55) * saturate(1 - shaken / 0.35F);
}

void act_death(Element element, float gone, Standing& body) {
    const float side = body.pose.scale.x < 0 ? -1 : 1;
    const Colour colour = element_look(element).colour;
    body.style.flash = Colour{} * saturate(0.7F - gone * 6);
    body.style.tint.a = saturate((1 - gone) * 4);
    switch (element) {
        case Element::fire:
        case Element::force:  // It swells with its own heat, and bursts.
            body.pose.scale = body.pose.scale * (1 + 0.4F * square(gone));
            body.style.flash = mix(Colour{}, colour, saturate(gone * 5)) * mix(0.4F, 1, gone);
            body.style.additive = gone;
            break;
        case Element::frost:  // It freezes solid.
            body.style.tint = rgb(0x78B4F0).faded(body.style.tint.a);
            body.style.flash = colour * 0.4F;
            break;
        case Element::dark:  // It is wrung into a point.
            body.lift = 90 * gone;
            body.pose.radians = 7 * square(gone);
            body.pose.scale = body.pose.scale * (1 - square(gone));
            break;
        case Element::shadow:  // It pirouettes into nothing.
            body.pose.scale.x *= std::cos(square(gone) * 22) * (1 - 0.6F * gone);
            body.style.tint = body.style.tint * (1 - gone);
            break;
        case Element::charm:  // It drifts up, and fades like a flame.
            body.lift = 60 * square(gone);
            body.style.flash = colour * mix(0.3F, 0.8F, gone);
            body.style.additive = gone;
            body.style.tint.a = 1 - square(gone);
            break;
        case Element::wood: body.pose.radians = -1.5F * side * square(saturate(gone * 1.5F)); break;
        case Element::water: body.sunk = square(gone); break;
    }
}

void draw_named(const Scene& scene, const Standing& body) {
    gfx::Canvas& canvas = scene.graphics.canvas;
    const gfx::Frame& blur = scene.graphics.atlas["fx/shadow"].still();
    const float there = body.style.tint.a * scene.night * (1 - body.sunk);
    // A pall dims the crowd around it, which would otherwise break up its outline.
    canvas.stretch(blur, Rect::around(body.pose.at + chest * 2, body.frame->bounds.size * 1.7F),
                   {ui::night.faded((body.spotlit ? 0.35F : 0.6F) * there)});
    if (body.spotlit) {
        constexpr Vec2 thrown{-0.45F, -0.7F};
        canvas.stretch(blur, Rect::around(body.pose.at + Vec2{24, 40}, {380, 250}),
                       {.tint = rgb(0xFFC8DC).faded(0.3F * there), .additive = 0.6F});
        if (body.shadow > 0) {
            canvas.skew(*body.frame, body.pose.at, {body.pose.scale.x, 0}, thrown, {Colour{0, 0, 0, 0.88F * there}});
        }
    }
    if (body.raging) {
        draw_heat(scene, body);
    }
    for (const Vec2 offset : {Vec2{-3, -2}, {3, -2}, {-2, 2}, {2, 2}}) {
        draw_silhouette(scene, body, offset, body.outline);
    }
    draw_upright(scene, body);
}

}  // namespace gwimun::view
