#include "view/station/signs.hpp"

#include <array>
#include <cmath>
#include <variant>

#include "view/station/effects_kinds.hpp"
#include "view/station/elements.hpp"
#include "view/station/plume.hpp"

namespace gwimun::view::indoors {
namespace {

using combat::Sign;
using content::Element;
using content::MoveKind;
using station::World;

constexpr float strike_seconds = 1.6F;
constexpr float wave_seconds = 0.4F;

constexpr ParticleKind falling(std::string_view sprite, float width, float additive) {
    return {.sprite = sprite,
            .life = 1.2F,
            .width = {width, width},
            .gravity = 9.8F,
            .drag = 1.6F,
            .spin = 9,
            .fades_from = 0.7F,
            .style = {.lit = 0.3F, .additive = additive}};
}

constexpr ParticleKind drifting(std::string_view sprite, float width, float gravity) {
    return {.sprite = sprite,
            .life = 1.8F,
            .width = {width, width},
            .gravity = gravity,
            .drag = 3,
            .spin = 4,
            .fades_from = 0.6F,
            .style = {.lit = 0.2F}};
}

constexpr ParticleKind splinter = falling("sorcery/splinter", 0.22F, 0);
constexpr ParticleKind haze{.sprite = "station/smoke",
                            .life = 0.7F,
                            .width = {0.7F, 1.5F},
                            .gravity = -1,
                            .drag = 4,
                            .spin = 1,
                            .style = {.tint = Colour{}.faded(0.55F), .additive = 0.3F}};
/// For each element.
constexpr std::array<ParticleKind, content::element_names.size()> matter{kinds::ember,
                                                                         falling("fx/ember", 0.13F, 1),
                                                                         falling("sorcery/shard", 0.28F, 0.2F),
                                                                         drifting("sorcery/eyes", 0.26F, -3),
                                                                         drifting("station/grin", 0.2F, 1),
                                                                         drifting("sorcery/petal", 0.14F, 1.5F),
                                                                         drifting("sorcery/leaf", 0.17F, 2.5F),
                                                                         falling("fx/drop", 0.09F, 0.6F)};

}  // namespace

void Signs::scatter(Element element, Vec3 feet, float size) {
    const ElementLook& look = look_of(element);
    const int count = static_cast<int>(9 * size);
    for (const float height : {0.7F, 1.6F}) {
        const Vec3 at = raised(feet, height);
        particles_.add(matter.at(static_cast<std::size_t>(element)),
                       {at, {0, 2, 0}, 2.5F + size, count, 1, look.mote_style().tint, feet.y});
        particles_.add(haze, {.at = at, .scatter = 1.5F, .tint = look.colour * (element == Element::dark ? 0.3F : 1)});
    }
    if (element == Element::wood) {
        particles_.add(splinter, {raised(feet, 1), {0, 3, 0}, 3, count, 1, rgb(0xC89458), feet.y});
    }
}

void Signs::raise_dust(Vec3 feet, int count, float speed) {
    particles_.add(kinds::dust, {raised(feet, 0.25F), {0, 1, 0}, speed, count, 1.8F, rgb(0xB0A494), feet.y});
}

void Signs::show_landing(const World& world, const Sign& sign) {
    const content::MoveDef& move = world.move_of(sign.origin);
    const Disc disc = Disc::of(sign.spot, sign.radius);
    if (move.kind == MoveKind::pool) {
        particles_.add(matter.at(static_cast<std::size_t>(move.element)),
                       {disc.at, {0, 4, 0}, 3, 8, 0.7F, look_of(move.element).mote_style().tint, disc.at.y});
        return;
    }
    if (move.kind == MoveKind::swipe) {
        return;  // The storm draws its gashes.
    }
    scatter(move.element, disc.at, move.kind == MoveKind::gaze ? 3 : 1);
    if (move.kind != MoveKind::gaze && (move.kind != MoveKind::conjure || world.breed(move.calls).rooted())) {
        strikes_.add({disc, move.element, world.now()});
    }
    if (move.kind == MoveKind::charge) {
        raise_dust(disc.at, 6, 5 * disc.radius);
    }
}

void Signs::show(const World& world, const Sign& sign) {
    const Vec3 at = station::place_of(sign.spot);
    if (sign.what == Sign::What::shield_broke) {
        const bool bark = element_of(world.breed(sign.origin.breed)) == Element::wood;
        particles_.add(splinter, {raised(at, 1.6F), {0, 2.5F, 0}, 5, 30, 1.5F, rgb(bark ? 0xC89458 : 0xB8D0E8), at.y});
        particles_.add(bark ? kinds::chip : kinds::spark, {raised(at, 1.6F), {}, 8, 24, 2, {}, at.y});
        particles_.flare({.at = raised(at, 1.6F), .colour = Colour{}.faded(3), .reach = 6}, 0.4F);
        return;
    }
    const content::MoveDef& move = world.move_of(sign.origin);
    switch (sign.what) {
        case Sign::What::landed: show_landing(world, sign); break;
        case Sign::What::crashed:
            raise_dust(raised(at, 1.2F), 6, 5);
            particles_.add(kinds::chip, {raised(at, 1.8F), {0, 1, 0}, 5, 36, 3, rgb(0x9A9286), at.y});
            particles_.add(kinds::spark, {raised(at, 2), {}, 7, 20, 2, {}, at.y});
            break;
        case Sign::What::appeared:
            // Among her doubles, anything more than they get would give her away.
            if (move.kind != MoveKind::conjure) {
                scatter(move.element, at, 1);
            }
            break;
        case Sign::What::broke_out:
            scatter(move.element, at + at_height(direction(world.player.look.yaw) * 1.2F, -0.4F), 1);
            break;
        case Sign::What::vanished:
        case Sign::What::dismissed: scatter(move.element, at, 1); break;
        default: break;
    }
}

void Signs::show_arrival(const World& world, const station::Who& who, float size) {
    if (who.breed != no_index && world.breed(who.breed).rank == content::Rank::named) {
        scatter(element_of(world.breed(who.breed)), who.at, size);
    }
}

void Signs::show_death(const World& world, const station::Who& who) {
    const content::Breed& breed = world.breed(who.breed);
    if (breed.conjured) {
        scatter(breed.rooted() ? Element::wood : Element::charm, who.at, 1.5F);
    } else if (breed.rank == content::Rank::named) {
        const Element element = element_of(breed);
        scatter(element, who.at, 4);
        strikes_.add({{who.at, 1.8F, world.building.room_at(who.at)}, element, world.now(), true});
        particles_.flare({.at = raised(who.at, 1.5F), .colour = look_of(element).colour.faded(6), .reach = 9}, 1.2F);
    }
}

void Signs::show_gait(const World& world, const station::Actor& named) {
    const content::Breed& breed = world.breed(named.breed);
    const Time now = world.now();
    const auto every = [&](Time interval) { return now % interval < world.clocks.world.step; };
    const bool moves = named.body.at != named.body.was;
    if (named.mind.charging() && every(one_second / (moves ? 20 : 6))) {
        raise_dust(named.body.at, 1, 2);
        particles_.add(kinds::spark, {named.body.at, at_height(direction(named.yaw) * -4, 3), 3, 5, 2, {}});
    } else if (now < named.mind.sprint_until && moves && every(one_second / 12)) {
        particles_.add(haze, {.at = named.body.chest(), .size = 0.8F, .tint = breed.colour.faded(0.6F)});
    } else if (breed.traits.hop > 0 && every(breed.traits.hop) && !named.mind.occupied(now) && named.mind.speed > 0) {
        raise_dust(named.body.at, 4, 5);
    }
}

void Signs::follow(const World& world) {
    strikes_.remove_if([&](const Strike& strike) { return to_seconds(world.now() - strike.at) > strike_seconds; });
    for (const station::Event& event : world.events) {
        if (const auto* sign = std::get_if<Sign>(&event)) {
            show(world, *sign);
        } else if (const auto* death = std::get_if<station::ActorDied>(&event);
                   death != nullptr && death->who.breed != no_index) {
            show_death(world, death->who);
        } else if (const auto* come = std::get_if<station::Spawned>(&event)) {
            show_arrival(world, come->who, 2);
        } else if (const auto* rage = std::get_if<station::PhaseBegan>(&event)) {
            show_arrival(world, rage->who, 3);
        }
    }
    for (const station::Actor& actor : world.actors) {
        if (actor.hostile() && world.is_elite(actor)) {
            show_gait(world, actor);
        }
    }
}

void Signs::draw_strike(const Scene& scene, const Strike& strike) {
    const Disc& disc = strike.disc;
    const ElementLook& look = look_of(strike.element);
    const Colour colour = look.colour;
    const float age = std::max(0.0F, scene.since(strike.at));
    const float left = saturate(2 * (strike_seconds - age));
    const float risen = saturate(0.3F + age * 8) * left;
    const float wave = saturate(age / wave_seconds);
    const gfx::QuadStyle solid{.tint = Colour{}.faded(left), .lit = 0.4F};
    if (wave < 1) {
        const Disc front = disc.times(1 - 0.8F * square(1 - wave));
        front.lay(scene, "sorcery/shockwave", shining(colour.faded(1 - square(wave))));
        front.fence(scene, 1, colour.faded(1 - square(wave)));
    }
    if (strike.fatal) {
        const float shown = saturate(4 * age) * left * saturate(distance(disc.at, scene.eye().position()) - 2);
        stand(scene.list, scene.graphics.atlas["fx/beam"].still(), raised(disc.at, -0.2F), {1.8F, 7},
              shining(colour.faded(0.7F * shown)));
        Plume{raised(disc.at, 0.6F), {0.9F, 0.4F, 0.9F}, {0, 4, 0}, 22, 1.1F, Vec2{2.4F, 1.4F} * look.mote_width,
              look.mote_style(left)}
            .draw(scene.list, scene.graphics.atlas[look.mote], age);
    }
    switch (strike.element) {
        case Element::force: disc.lay(scene, "sorcery/cracks", solid); break;
        case Element::frost:
            disc.lay(scene, "sorcery/ice", solid);
            disc.times(0.5F).plant(scene, "sorcery/ice_shell", 5, Vec2{1.1F, 1.7F * risen}, solid);
            break;
        case Element::dark: disc.times(left).lay(scene, "sorcery/dark", {}); break;
        case Element::shadow:
            disc.times(0.75F).plant(scene, "sorcery/claws", wave < 1 ? 4 : 0, {1.1F, 2},
                                    shining(colour.faded(0.7F * (1 - square(wave)))));
            break;
        case Element::charm:
            disc.times(0.4F + age / 2).plant(scene, "sorcery/foxfire", 9, Vec2{0.5F, 0.9F} * risen, shining({}));
            break;
        case Element::wood:
            disc.lay(scene, "sorcery/roots", solid);
            disc.times(0.9F).plant(scene, "sorcery/root", disc.radius > 1 ? 9 : 3, {0.55F, 1.4F * risen}, solid);
            break;
        case Element::water:
            disc.times(0.7F).plant(scene, "sorcery/splash", age < 0.8F ? 5 : 0,
                                   {1.3F, 2.2F * (1 - square(age / 0.4F - 1))},
                                   {.tint = {1, 1, 1, 0.8F}, .additive = 0.5F});
            break;
        default: break;
    }
}

void Signs::draw(const Scene& scene) const {
    draw_patches(scene);
    for (const Strike& strike : strikes_) {
        draw_strike(scene, strike);
    }
    particles_.draw(scene);
}

}  // namespace gwimun::view::indoors
