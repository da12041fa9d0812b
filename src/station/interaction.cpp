#include "station/interaction.hpp"

#include <algorithm>
#include <utility>

#include "station/ally.hpp"
#include "station/cameras.hpp"
#include "station/crates.hpp"
#include "station/doors.hpp"
#include "station/elites.hpp"
#include "station/endless.hpp"
#include "station/equipment.hpp"
#include "station/geometry.hpp"
#include "station/lift.hpp"
#include "station/missions.hpp"
#include "station/practice.hpp"
#include "station/scavenging.hpp"
#include "station/senses.hpp"
#include "station/solid_grid.hpp"
#include "station/supply.hpp"

namespace gwimun::station {
namespace {

using content::FixtureDef;
using content::Lock;
using content::OpeningDef;
using Refusal = Offer::Refusal;
using Verb = Offer::Verb;

Refusal unless(bool allowed, Refusal refusal) { return allowed ? Refusal::none : refusal; }

Offer lock_offer(const World& world, Target target, Lock lock, int price, Vec3 at) {
    if (const std::optional<int> in_endless = endless_price(world, target)) {
        lock = Lock::embers;
        price = *in_endless;
    }
    switch (lock) {
        case Lock::duty_key:
            return {Verb::unlock, unless(world.player.inventory.has(Item::duty_key), Refusal::no_key), 0, at};
        case Lock::power: return {Verb::open, unless(world.powered(), Refusal::no_power), 0, at};
        case Lock::code:
            return {Verb::enter_code, unless(world.missions.code_read, Refusal::no_code), world.rules.works.short_hold,
                    at};
        case Lock::embers: return priced(world, {Verb::unseal, Refusal::none, world.rules.works.short_hold, at}, price);
        default: return {Verb::open, Refusal::none, 0, at};
    }
}

/// From inside the car, the lift's door stands for its buttons: looking down chooses the floor below.
std::optional<Offer> ride_offer(const World& world, Index door) {
    constexpr float looking_down = -12;
    const bool can_rise = next_landing(world, true) != no_index;
    const bool can_sink = next_landing(world, false) != no_index;
    if (door != world.lift.landing || world.lift.moving || !world.lift.calls.empty() ||
        !in_car(world, world.player.body.at) || !(can_rise || can_sink)) {
        return std::nullopt;
    }
    const bool down = can_sink && (!can_rise || world.player.look.pitch < looking_down);
    return Offer{down ? Verb::ride_down : Verb::ride_up, unless(world.powered(), Refusal::no_power), 0,
                 world.building.openings[door].middle()};
}

std::optional<Offer> door_offer(const World& world, Index door) {
    const OpeningDef& opening = world.building.openings[door];
    if (opening.kind != OpeningDef::Kind::door) {
        return ride_offer(world, door);
    }
    if (!world.doors[door].locked) {
        return Offer{stands_open(world, door) ? Verb::close : Verb::open, Refusal::none, 0, opening.middle()};
    }
    if (opening.lock == Lock::bolt) {
        const bool inside = world.player.body.room == opening.bolted_in;
        return Offer{inside ? Verb::unbolt : Verb::open, unless(inside, Refusal::bolted), 0, opening.middle()};
    }
    return lock_offer(world, {Target::Kind::door, door}, opening.lock, opening.price, opening.middle());
}

std::optional<Offer> fixture_offer(const World& world, Index index) {
    using Kind = FixtureDef::Kind;
    const FixtureDef& fixture = world.building.fixtures[index];
    const content::WorksRules& works = world.rules.works;
    const Refusal power = unless(world.powered(), Refusal::no_power);
    const Vec3 at = fixture.handle;
    if (fixture.kind == Kind::light_switch) {
        const bool on = world.lit(world.building.place_of(fixture).room);
        return Offer{on ? Verb::switch_off : Verb::switch_on,
                     world.endless.modifier == Modifier::blackout ? Refusal::no_power : power, 0, at};
    }
    if (fixture.kind == Kind::cctv && world.fixtures[index].used()) {
        return Offer{Verb::read_monitors, power, 0, at};
    }
    if (fixture.kind == Kind::lift_button && world.lift.landing != no_index) {
        return Offer{Verb::call_lift, power, 0, at};
    }
    switch (fixture.kind) {
        case Kind::stash: return stash_offer(world, index);
        case Kind::bed: return bed_offer(world, index);
        case Kind::bench: return Offer{Verb::craft, Refusal::none, 0, at};
        case Kind::shrine: return shrine_offer(world, index);
        default: break;
    }
    const bool for_escape =
        fixture.kind == Kind::generator || fixture.kind == Kind::seal || fixture.kind == Kind::shutter_button;
    if (world.fixtures[index].used() || (for_escape && (world.config.endless || practising(world)))) {
        return std::nullopt;
    }
    switch (fixture.kind) {
        case Kind::locker: return lock_offer(world, {Target::Kind::fixture, index}, fixture.lock, fixture.price, at);
        case Kind::generator:
            return Offer{Verb::start_generator,
                         unless(world.player.inventory[Item::fuse] >= works.fuses, Refusal::no_fuses), works.long_hold,
                         at};
        case Kind::cctv: return Offer{Verb::read_monitors, power, works.short_hold, at};
        case Kind::seal:
            return Offer{Verb::burn, unless(ally(world).doing != Doing::caged, Refusal::no_shaman), works.long_hold,
                         at};
        case Kind::shutter_button:
            return Offer{Verb::raise_shutter, gate_is_closed(world) ? power : Refusal::tiger_lives, 0, at};
        default: return std::nullopt;
    }
}

void use_door(World& world, Index index, Verb verb) {
    if (verb == Verb::ride_up || verb == Verb::ride_down) {
        send_lift(world, next_landing(world, verb == Verb::ride_up));
        return;
    }
    if (std::exchange(world.doors[index].locked, false)) {
        world.events.emplace_back(DoorMoved{index, DoorMoved::What::unlocked});
    }
    if (verb == Verb::close) {
        close_door(world, index);
    } else {
        open_door(world, index, world.player.body.at);
    }
    if (!world.player.legs.crouched) {
        make_noise(world, world.eye(), world.rules.senses.door_noise);
    }
}

void raise_shutters(World& world) {
    for (const Index door : world.solids->movers()) {
        if (world.building.openings[door].kind == OpeningDef::Kind::shutter) {
            world.doors[door].wanted = 1;
            world.events.emplace_back(DoorMoved{door, DoorMoved::What::opening});
        }
    }
}

void use_fixture(World& world, Index index) {
    using Kind = FixtureDef::Kind;
    const FixtureDef& fixture = world.building.fixtures[index];
    world.fixtures[index].used_at = world.now();
    world.events.emplace_back(FixtureUsed{index});
    switch (fixture.kind) {
        case Kind::locker: hand_over(world, fixture.holds, fixture.front); break;
        case Kind::light_switch: world.switched_on[world.building.place_of(fixture).room] ^= 1U; break;
        case Kind::lift_button: call_lift(world, landing_near(world, fixture.front.y)); break;
        case Kind::shutter_button: raise_shutters(world); break;
        case Kind::generator:
            world.player.inventory[Item::fuse] -= world.rules.works.fuses;
            world.missions.power_at =
                std::min(world.missions.power_at, world.now() + world.rules.works.generator_starts);
            break;
        case Kind::cctv:
            world.missions.code_read = true;
            switch_feed(world);
            break;
        case Kind::shrine:
            ++world.player.inventory.attack_steps;
            reckon_standing(world);
            break;
        case Kind::seal:
            for (Actor& actor : world.actors) {
                if (world.is_tiger(actor) && actor.health.alive()) {
                    weaken_tiger(world, actor);
                }
            }
            break;
        default: break;
    }
}

void use(World& world, Target target, const Offer& offered) {
    if (offered.price > 0) {
        world.player.inventory.embers -= offered.price;
        world.events.emplace_back(Paid{offered.price, target});
    }
    switch (target.kind) {
        case Target::Kind::door: use_door(world, target.index, offered.verb); break;
        case Target::Kind::fixture: use_fixture(world, target.index); break;
        case Target::Kind::pickup:
            world.pickups[target.index].stack.count = give(world, world.pickups[target.index].stack);
            break;
        case Target::Kind::crate: open_crate(world, target.index); break;
        case Target::Kind::ally: help_up(world, world.actors.front()); break;
        default: break;
    }
}

/// Of everything in reach, that which the look misses by the least for its size.
Target look_for_target(const World& world) {
    const Vec3 eye = world.eye();
    const Vec3 way = world.player.look.forward();
    const float reach = world.rules.player.reach;
    Target best;
    float least = 1;
    const auto consider = [&](Target target, Vec3 at, float size) {
        const Vec3 offset = at - eye;
        const float miss = length(offset - way * std::max(0.0F, dot(offset, way))) / size;
        if (length(offset) > reach || dot(offset, way) < 0 || miss >= least || !offer(world, target)) {
            return;
        }
        const std::optional<Hit> hit = trace(world, eye, at, content::Blocks::shots);
        if (!hit || (target.kind == Target::Kind::door && hit->door == target.index)) {
            best = target;
            least = miss;
        }
    };
    for (Index index = 0; index < world.pickups.size(); ++index) {
        consider({Target::Kind::pickup, index}, raised(world.pickups[index].at, 0.08F), 0.55F);
    }
    for (Index index = 0; index < world.fixtures.size(); ++index) {
        const FixtureDef& fixture = world.building.fixtures[index];
        const float width = world.building.props[world.building.place_of(fixture).prop].size.x;
        // Loot lies on desks and benches, which must not draw the look from it.
        const float widest = fixture.kind >= FixtureDef::Kind::stash ? 0.75F : 2;
        consider({Target::Kind::fixture, index}, fixture.handle, std::clamp(width * 0.7F, 0.45F, widest));
    }
    for (Index index = 0; index < world.endless.crates.size(); ++index) {
        consider({Target::Kind::crate, index}, lid_of(world.endless.crates[index]), 0.7F);
    }
    consider({Target::Kind::ally, static_cast<Index>(ally(world).id)}, raised(ally(world).body.at, 0.6F), 0.8F);
    for (const Index index : world.solids->movers()) {
        // Loot seen through an open doorway comes first.
        if (best.kind == Target::Kind::none || best.kind == Target::Kind::door || !stands_open(world, index)) {
            consider({Target::Kind::door, index}, raised(world.building.openings[index].at, 1.3F), 0.95F);
        }
    }
    const Target ride{Target::Kind::door, world.lift.landing};
    return best.kind == Target::Kind::none && ride.index != no_index && offer(world, ride) ? ride : best;
}

}  // namespace

Offer priced(const World& world, Offer offered, int price) {
    offered.price = price;
    if (offered.refusal == Refusal::none && world.player.inventory.embers < price) {
        offered.refusal = Refusal::no_embers;
    }
    return offered;
}

std::optional<Offer> offer(const World& world, Target target) {
    switch (target.kind) {
        case Target::Kind::door: return door_offer(world, target.index);
        case Target::Kind::fixture: return fixture_offer(world, target.index);
        case Target::Kind::pickup:
            if (const Pickup& pickup = world.pickups[target.index]; pickup.stack.count > 0) {
                return Offer{Verb::take, unless(room_for(world, pickup.stack.item) > 0, Refusal::full), 0, pickup.at};
            }
            break;
        case Target::Kind::crate:
            if (const Crate& crate = world.endless.crates[target.index]; crate.opened_at == never) {
                return Offer{Verb::open, Refusal::none, world.rules.works.short_hold, lid_of(crate)};
            }
            break;
        case Target::Kind::ally:
            if (ally(world).doing == Doing::downed) {
                return Offer{Verb::help_up, Refusal::none, world.rules.works.short_hold,
                             raised(ally(world).body.at, 0.6F)};
            }
            break;
        default: break;
    }
    return std::nullopt;
}

void interact(World& world, const Input& input) {
    Player& player = world.player;
    const Target before = std::exchange(player.focus, look_for_target(world));
    const std::optional<Offer> offered = offer(world, player.focus);
    const bool pressed = input.pressed.has(Action::use);
    const bool allowed = offered && offered->refusal == Refusal::none;
    // Each payment takes a press of its own, so that a key left down does not spend every ember.
    const bool meant = allowed && (offered->price == 0 || pressed || player.held_for > 0);
    const bool holding = meant && offered->hold > 0 && input.held.has(Action::use) && player.focus == before;
    player.held_for = holding ? player.held_for + world.clocks.player.step : 0;
    if (holding && offered->verb == Verb::search) {
        search(world, player.focus.index);
    } else if (holding && offered->verb == Verb::treat) {
        treat(world, player.focus.index);
    } else if (allowed && (offered->hold > 0 ? player.held_for >= offered->hold : pressed)) {
        player.held_for = 0;
        use(world, player.focus, *offered);
    } else if (offered && !allowed && pressed) {
        world.events.emplace_back(Refused{player.focus});
    }
}

}  // namespace gwimun::station
