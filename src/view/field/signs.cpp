#include "view/field/signs.hpp"

#include <algorithm>
#include <cmath>
#include <variant>

#include "core/angle.hpp"
#include "view/field/elements.hpp"

namespace gwimun::view {
namespace {

using content::Element;
using content::Moment;
using content::MoveKind;
using What = combat::Sign::What;

constexpr float golden_degrees = 137.5F;

}  // namespace

/// They spring up from the middle outward.
void Signs::thrust_up(Element element, Vec2 at, float radius, int count, float life) {
    if (element == Element::water) {
        apparitions_.raise("sorcery/splash", at, radius / 85, std::min(life, 0.6F));
        return;
    }
    const char* sprite = element_look(element).upthrust;
    for (int i = 0; i < count && sprite != nullptr; ++i) {
        const float out = std::sqrt((static_cast<float>(i) + 1) / static_cast<float>(count));
        apparitions_.raise(sprite, at + direction(golden_degrees * static_cast<float>(i)) * (radius * 0.88F * out),
                           particles_.random().between(0.65F, 1.1F), life, 0.12F * out);
    }
}

void Signs::leave_image(const content::Breed& breed, Vec2 at, Vec2 facing, float life) {
    apparitions_.leave_image(breed.sprite + "/move", breed.colour, at, facing, life);
}

void Signs::burst(Element element, Vec2 at, float radius) {
    const Colour colour = element_look(element).colour;
    particles_.place(Mote::shockwave, at, {radius, radius * 2.1F}, 0.3F, colour);
    particles_.place(Mote::flash, at + chest / 2, {radius * 1.6F, radius * 2}, 0.25F, colour.faded(0.45F));
    throw_debris(particles_, element, at + chest / 2, 14, 1 + radius / 70);
}

void Signs::kick_dust(Vec2 at, int count, float speed, Vec2 way) {
    const Colour colour = world_.terrain.surfaces().wet(at) ? ripple : rgb(0xC8B898);
    particles_.spray(at, {.mote = Mote::dust,
                          .count = count,
                          .colour = colour.faded(0.85F),
                          .size = 80,
                          .speed = speed,
                          .life = 0.9F,
                          .way = way,
                          .growth = 90});
}

void Signs::quake(Vec2 at, float radius) {
    const float turn = particles_.random().between(0, 6.28F);
    if (!world_.terrain.surfaces().wet(at)) {
        particles_.place(Mote::cracks, at, {radius * 2, radius * 2}, 5, {}, turn);
    }
    particles_.place(Mote::wave, at, {radius * 1.7F, radius * 2.2F}, 0.3F, rgb(0xFFB080), turn);
    kick_dust(at, 14, radius * 4);
    splinter(Element::force, at, 12);
}

/// Bark, ice, or else iron and stone.
void Signs::splinter(Element element, Vec2 at, int count) {
    Spray pieces{.mote = Mote::splinter,
                 .count = count,
                 .colour = element == Element::wood ? rgb(0xC09050) : rgb(0xB8C0D0),
                 .size = 32,
                 .speed = 700,
                 .life = 0.8F,
                 .gravity = 900};
    if (element == Element::frost) {
        pieces.mote = Mote::shard;
        pieces.colour = {};
        pieces.size = 44;
    }
    particles_.spray(at, pieces);
}

void Signs::show_gaze(const combat::Sign& sign) {
    constexpr int puffs = 9;
    const Element element = world_.move_of(sign.origin).element;
    for (const combat::Patch& cone : world_.sorcery.patches) {
        if (cone.shape != combat::Patch::Shape::cone || cone.origin.id != sign.origin.id || !cone.landed) {
            continue;
        }
        const Vec2 way = unit(cone.to - cone.spot.at);
        for (int i = 1; i <= puffs; ++i) {
            const float share = static_cast<float>(i) / puffs;
            const Vec2 middle = mix(cone.spot.at, cone.to, share);
            const Vec2 aside = perpendicular(way) * (cone.radius * share * 0.85F);
            throw_debris(particles_, element, middle + aside * particles_.random().between(-1, 1), 7, 2, -way);
            particles_.place(Mote::flash, middle, Vec2{2.4F, 2.4F} * (cone.radius * share), 0.35F,
                             element_look(element).colour.faded(0.25F));
            thrust_up(element, middle + aside, 0, 1, 0.7F);
            thrust_up(element, middle - aside, 0, 1, 0.7F);
        }
    }
}

void Signs::show_landing(const combat::Sign& sign) {
    const content::MoveDef& move = world_.move_of(sign.origin);
    const Vec2 at = sign.spot.at;
    const float radius = sign.radius;
    if (move.kind == MoveKind::gaze) {
        show_gaze(sign);
    }
    if (move.kind == MoveKind::gaze || move.kind == MoveKind::swipe) {
        return;  // A cone has no middle to burst from.
    }
    burst(move.element, at, radius);
    switch (move.kind) {
        case MoveKind::charge:
            impacts_.trigger(Moment::pounce_lands);
            quake(at, radius);
            break;
        case MoveKind::ambush:
            impacts_.trigger(Moment::fire_lands);
            particles_.place(Mote::claws, at + chest / 2, {radius * 2, radius * 2.4F}, 0.4F, rgb(0xFFF0C0));
            particles_.place(Mote::claws, at + chest / 2, {radius * 2, radius * 2.4F}, 0.5F, hostile, 1.5F);
            break;
        case MoveKind::surface:
            impacts_.trigger(Moment::pounce_lands);
            particles_.place(Mote::wave, at, {radius * 1.7F, radius * 2.2F}, 0.35F, element_look(move.element).colour);
            thrust_up(move.element, at, radius * 1.3F, 12, 0.6F);
            break;
        case MoveKind::snare:
            impacts_.trigger(Moment::fire_lands);
            particles_.place(move.element == Element::wood ? Mote::roots : Mote::cracks, at,
                             {radius * 2.06F, radius * 2.06F}, 1.8F);
            thrust_up(move.element, at, radius, 10, 0.9F);
            break;
        case MoveKind::conjure:
            if (world_.breed(move.calls).rooted()) {
                particles_.place(Mote::roots, at, {radius * 3, radius * 3}, 3);
                kick_dust(at, 4, 240);
            } else {
                thrust_up(move.element, at, radius * 2, 6, 0.7F);
            }
            break;
        default: thrust_up(move.element, at, move.element == Element::water ? radius * 0.6F : radius, 9, 0.7F); break;
    }
}

void Signs::show(const combat::Sign& sign) {
    const content::Breed& breed = world_.breed(sign.origin.breed);
    const Vec2 at = sign.spot.at;
    if (sign.what == What::shield_broke) {
        impacts_.trigger(Moment::fire_lands);
        particles_.place(Mote::wave, at + chest * 2, {120, 380}, 0.3F);
        splinter(element_of(breed), at + chest * 2, 34);
        return;
    }
    const content::MoveDef& move = world_.move_of(sign.origin);
    switch (sign.what) {
        case What::landed: show_landing(sign); break;
        case What::crashed:
            impacts_.trigger(Moment::pounce_lands);
            particles_.place(Mote::hit, at + chest * 2, {300, 340}, 0.25F);
            quake(at, 90);
            break;
        case What::vanished:
            throw_debris(particles_, move.element, at + chest * 2, 14, 1.6F);
            if (move.kind != MoveKind::surface) {
                leave_image(breed, at, world_.player.position - at, 0.6F);
            }
            break;
        case What::appeared:
            // Among her doubles she must come just as they do.
            if (move.kind != MoveKind::conjure) {
                throw_debris(particles_, Element::dark, at + chest, move.element == Element::water ? 0 : 7, 1.6F);
                thrust_up(move.element, at, 70, 5, 0.4F);
            }
            break;
        case What::held: burst(move.element, at, 60); break;
        case What::broke_out:
            burst(move.element, at, 80);
            splinter(move.element, at + chest, move.kind == MoveKind::gaze ? 0 : 16);
            break;
        default: break;
    }
}

/// A flash at its heart, and at those of its doubles.
void Signs::show_release(const field::Attacked& attack) {
    const content::MoveDef& move = world_.breed(attack.who.breed).moves[attack.move];
    for (const Guise& guise : guises(world_)) {
        if (guise.elite.id == attack.who.id) {
            particles_.place(Mote::flash, world_.horde.position[guise.row] + chest, {170, 220}, 0.2F,
                             element_look(move.element).colour.faded(move.signature ? 0.4F : 0.7F));
        }
    }
}

void Signs::show_named_death(const content::Breed& breed, Vec2 at) {
    const Element element = element_of(breed);
    impacts_.trigger(Moment::named_death);
    particles_.place(Mote::shockwave, at, {60, 560}, 0.6F, breed.colour);
    particles_.place(Mote::flash, at + chest, {360, 520}, 0.6F, breed.colour.faded(0.4F));
    particles_.place(Mote::beam, at, {130, 170}, 1.3F, breed.colour.faded(0.5F));
    throw_debris(particles_, element, at + chest * 2, element == Element::dark ? 20 : 40, 6.5F);
    thrust_up(element, at, 190, 10, 1.2F);
    switch (element) {
        case Element::fire:
        case Element::force:
            quake(at, 170);
            particles_.place(Mote::fireball, at + chest * 2, {260, 380}, 0.7F);
            break;
        case Element::frost:
            apparitions_.raise("sorcery/ice_shell", at + Vec2{0, 8}, 1.9F, 1.2F);
            splinter(element, at + chest * 2, 26);
            break;
        case Element::dark:
            particles_.place(Mote::wave, at + chest * 2, {700, 0}, 0.9F, breed.colour);
            particles_.spray(at + chest * 2, {.mote = Mote::eyes, .count = 12, .size = 54, .speed = 900, .life = 1.5F});
            break;
        case Element::shadow:
            for (int turn = 0; turn < 360; turn += 60) {
                const Vec2 way = direction(static_cast<float>(turn));
                leave_image(breed, at + Vec2{way.x * 170, way.y * 100}, way, 1.1F);
            }
            break;
        case Element::charm:
            particles_.spray(
                at + chest,
                {.mote = Mote::foxfire, .count = 9, .size = 60, .speed = 700, .life = 1.8F, .gravity = -300});
            break;
        case Element::wood:
            particles_.place(Mote::roots, at, {340, 340}, 4);
            splinter(element, at + chest * 2, 24);
            break;
        case Element::water:
            for (const float life : {0.6F, 1.0F, 1.5F}) {
                particles_.place(Mote::rings, at, {60, 480}, life, breed.colour);
            }
            break;
    }
}

void Signs::show_death(const field::Monster& who) {
    const content::Breed& breed = world_.breed(who.breed);
    if (breed.rank == content::Rank::named) {
        show_named_death(breed, who.at);
    } else if (breed.rooted()) {
        throw_debris(particles_, Element::wood, who.at + chest * 3, 14, 1.6F);
        splinter(Element::wood, who.at + chest, 8);
    } else if (breed.conjured) {
        burst(Element::charm, who.at + chest, 70);
        particles_.place(Mote::foxfire, who.at, {110, 30}, 0.6F);
    }
}

/// It has no shake: that came with the warning.
void Signs::show_arrival(const Guise& guise) {
    const Vec2 at = world_.horde.position[guise.row];
    if (!world_.view().grown(-110).contains(at) || std::ranges::find(seen_, guise.elite.id) != seen_.end()) {
        return;
    }
    seen_.push_back(guise.elite.id);
    particles_.place(Mote::wave, at, {120, 460}, 0.5F, guise.breed.colour.faded(0.6F));
    throw_debris(particles_, element_of(guise.breed), at + chest * 2, 16, 3);
}

/// What drags at her feet while she is slowed: a pool's water, or else rime.
void Signs::trail_slow() {
    const Time now = world_.clocks.player.now;
    const Vec2 at = world_.player.position;
    if (world_.sorcery.afflictions.slow.at(now) < 1 && every(world_, 0.25F)) {
        particles_.place(Mote::rings, at, {40, 150}, 0.6F, element_look(Element::water).colour);
        thrust_up(Element::water, at + Vec2{0, 4}, 30, 1, 0.35F);
    } else if (world_.player.slow.at(now) < 1 && every(world_, 0.12F)) {
        throw_debris(particles_, Element::frost, at + chest / 2, 1, 0.6F);
    }
}

void Signs::trail(const Guise& guise) {
    const Vec2 at = world_.horde.position[guise.row];
    const Vec2 way = world_.horde.heading[guise.row];
    const combat::Mind& mind = guise.elite.mind;
    const bool running = is_running(world_, mind);
    if (every(world_, combat::rages(mind, guise.breed) ? 0.07F : 0.14F)) {
        const Vec2 round = direction(particles_.random().between(0, 360));
        throw_debris(particles_, element_of(guise.breed), at + chest * 2 + round * 70, 1, 0.5F, round);
    }
    if ((running || world_.now() < mind.sprint_until) && every(world_, 0.1F)) {
        leave_image(guise.breed, at, way, 0.4F);
    }
    if (element_of(guise.breed) == Element::water && every(world_, 0.35F)) {
        particles_.place(Mote::rings, at, {70, 260}, 1.1F, guise.breed.colour.faded(0.6F));
    }
    if (mind.charging() && every(world_, running ? 0.03F : 0.15F)) {
        kick_dust(at, 2, 300, -way);
    }
    if (!hop_of(guise, world_.now()) && hop_of(guise, std::max(Time{0}, world_.now() - world_.clocks.world.step))) {
        kick_dust(at, 7, 380);
        particles_.place(Mote::cracks, at, {150, 150}, 1.9F, Colour{}.faded(0.6F));
    }
}

void Signs::follow() {
    for (const field::Event& event : world_.events) {
        if (const auto* sign = std::get_if<combat::Sign>(&event)) {
            show(*sign);
        } else if (const auto* attack = std::get_if<field::Attacked>(&event)) {
            show_release(*attack);
        } else if (const auto* death = std::get_if<field::MonsterDied>(&event)) {
            show_death(death->who);
        }
    }
    if (world_.over() || !world_.build.offer.empty()) {
        return;
    }
    for (const Guise& guise : guises(world_)) {
        if (guise.breed.rank == content::Rank::named && world_.view().contains(world_.horde.position[guise.row])) {
            show_arrival(guise);
            trail(guise);
        }
    }
    trail_slow();
    std::erase_if(seen_, [this](Id id) { return world_.elite(id) == nullptr; });
}

}  // namespace gwimun::view
