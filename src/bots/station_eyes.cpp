#include "bots/station_eyes.hpp"

#include <algorithm>
#include <utility>

#include "combat/hunt.hpp"
#include "content/station/security_rules.hpp"
#include "station/breakage.hpp"
#include "station/cameras.hpp"
#include "station/equipment.hpp"
#include "station/geometry.hpp"
#include "station/hit_zones.hpp"
#include "station/live_water.hpp"

namespace gwimun::bots {
namespace {

using namespace station;

constexpr Vec2 half_view{1.13F, 0.637F};  // A metre ahead, at 16:9 and the default 65 degrees.
constexpr float hears_within = 9;
constexpr Time remembers_for = 2 * one_second;

bool on_screen(const World& world, Vec3 point, float reach) {
    if (!within(point, world.eye(), reach)) {
        return false;
    }
    const Vec3 way = point - world.eye();
    const Look look = world.player.look;
    const float depth = dot(way, look.forward()) / mix(1, figures(world).zoom, square(world.player.combat.aim));
    return std::abs(dot(way, look.right())) < depth * half_view.x &&
           std::abs(dot(way, look.up())) < depth * half_view.y && in_sight(world, world.eye(), point);
}

float light_reach(const World& world, Index room) {
    const float in_dark = world.player.flashlight ? 20 : 6;
    return world.lit(room) ? 40 : in_dark;
}

/// Blinded, it makes out little but the glow of the named.
float seen_within(const World& world, const Actor& actor) {
    const bool blind = world.clocks.player.now < world.sorcery.afflictions.blind_until;
    if (world.is_elite(actor)) {
        return blind ? 8 : 40;
    }
    return blind ? 3.5F : light_reach(world, actor.body.room);
}

bool shows(const World& world, const combat::Patch& patch) {
    using content::px_per_metre;
    return patch.spot.room == world.player.body.room &&
           (patch.covers(flat(world.player.body.at) * px_per_metre, px_per_metre / 2) ||
            on_screen(world, raised(place_of(patch.spot), 0.2F), 18));
}

bool heard(const World& world, const Actor& actor) {
    const auto made_by_it = [&](const auto& event) {
        if constexpr (requires { event.who; }) {
            return event.who.id == actor.id;
        } else {
            return false;
        }
    };
    return within(actor.body.at, world.player.body.at, hears_within * (world.is_elite(actor) ? 2.0F : 1.0F)) &&
           std::ranges::any_of(world.events, [&](const Event& event) { return std::visit(made_by_it, event); }) &&
           in_sight(world, world.eye(), actor.body.chest());
}

/// What its place and pose give away.
Foe sized_up(const World& world, const Actor& actor, bool seen) {
    Foe foe{actor.id,
            actor.breed,
            actor.body.at,
            capsule(world, actor, head_part).middle(),
            capsule(world, actor, trunk_part).middle(),
            at_height(flat(actor.body.at - actor.body.was) / world.clocks.world.dt(), 0),
            seen,
            world.now(),
            direction(actor.yaw),
            world.is_elite(actor) ? actor.health.share() : 1};
    foe.casting = std::ranges::any_of(
        actor.mind.moves, [](const combat::MoveState& move) { return move.winding_up() || move.repeats_left > 0; });
    if (actor.doing == Doing::winding_up || actor.doing == Doing::swelling) {
        foe.blow_at = actor.spell.ends + world.rules.monsters.strike / 4;
    } else if (actor.doing > Doing::winding_up) {
        foe.still_until = actor.spell.ends + (actor.doing == Doing::striking ? world.rules.monsters.recovery : 0);
    } else if (foe.casting) {
        foe.still_until = world.now() + one_second * 2 / 3;
    }
    foe.winded = combat::is_winded(actor.mind, world.breed(actor.breed), world.now());
    foe.still_until = std::max({foe.still_until, actor.mind.stunned_until, actor.mind.roars_until});
    return foe;
}

/// A flame that is heard to be loosed behind it is taken to be coming at where it stands.
void guess_flames(const World& world, const Actor& caster, std::vector<Missile>& flames) {
    for (const Event& event : world.events) {
        const auto* shot = std::get_if<ShotFired>(&event);
        if (shot != nullptr && shot->who.id == caster.id) {
            const content::MoveDef& move = world.breed(caster.breed).moves[shot->move];
            const bool low = move.band == content::Band::knee;
            const Vec3 from = low ? raised(caster.body.at, 0.25F) : caster.body.chest();
            const Vec3 to = raised(world.player.body.at, low ? 0.25F : world.rules.player.height * 0.7F);
            flames.push_back({{caster.id, caster.breed, shot->move},
                              from,
                              unit(to - from) * (move.shot_speed / content::px_per_metre),
                              move.radius / content::px_per_metre,
                              world.now() + move.shot_life});
            return;
        }
    }
}

/// Sparks and a buzz come before an arc.
std::vector<Arc> arcs_near(const World& world) {
    const content::SecurityRules::Cables& rules = world.rules.security->cables;
    std::vector<Arc> arcs;
    if (world.footing(world.player.body.room) != content::Footing::water) {
        return arcs;
    }
    for (const Cable& cable : live_cables(world)) {
        if (cable.warning > 0 && within(cable.foot, world.player.body.at, hears_within) &&
            world.building.room_at(cable.foot) == world.player.body.room) {
            arcs.push_back({cable.foot, world.now() + scaled(rules.warns, 1 - cable.warning)});
        }
    }
    return arcs;
}

}  // namespace

bool is_on_screen(const World& world, const Actor& actor) {
    const float reach = seen_within(world, actor);
    return on_screen(world, actor.body.chest(), reach) ||
           on_screen(world, raised(actor.body.at, actor.body.height * 0.9F), reach);
}

void StationEyes::look(const World& world) {
    searched.resize(world.fixtures.size());
    Glimpse& glimpse = glimpses_.emplace_back(world.now());
    for (const Actor& actor : world.actors) {
        if (!actor.hostile() || !actor.present() || !within(actor.body.at, world.player.body.at, 40)) {
            continue;
        }
        const bool seen = is_on_screen(world, actor);
        if (seen || heard(world, actor)) {
            glimpse.foes.push_back(sized_up(world, actor, seen));
            if (!seen) {
                guess_flames(world, actor, glimpse.flames);
            }
        }
    }
    std::ranges::copy_if(world.missiles, std::back_inserter(glimpse.flames), [&](const Missile& missile) {
        return missile.origin.breed != no_index && on_screen(world, missile.at, 16);
    });
    std::ranges::copy_if(world.marks, std::back_inserter(glimpse.marks), [&](const Mark& mark) {
        return within(mark.at, world.player.body.at, mark.radius + 1) || on_screen(world, raised(mark.at, 0.1F), 16);
    });
    std::ranges::copy_if(world.sorcery.patches, std::back_inserter(glimpse.patches),
                         [&](const combat::Patch& patch) { return shows(world, patch); });
    glimpse.arcs = arcs_near(world);
    misjudge(world, glimpse);
    if (std::ssize(glimpses_) > reaction_ticks_) {
        believe(world, std::move(glimpses_.front()));
        glimpses_.pop_front();
    }
    read_hud(world);
    if (world.ticks % 10 == 0) {
        spot_loot(world);
        spot_fixtures(world);
    }
}

/// The same for as long as it is about the same thing, so that a second look does not put a mistake right.
Random StationEyes::whim(Id about, Time moment) const {
    return {scramble(scramble(seed_ + static_cast<std::uint64_t>(about)) + static_cast<std::uint64_t>(moment))};
}

void StationEyes::misjudge(const World& world, Glimpse& glimpse) const {
    constexpr float most_degrees = 25;
    for (Foe& foe : glimpse.foes) {
        const float error = whim(foe.id, world.now() / one_second).between(-wobble_, wobble_);
        foe.feet += at_height(flat(foe.feet - world.player.body.at) * error, 0);
        if (foe.blow_at > 0 && whim(foe.id, foe.blow_at).chance(wobble_)) {
            foe.still_until = std::exchange(foe.blow_at, 0);
        }
        // A double passes for its maker, unless it notices the missing shadow.
        const auto made = std::ranges::find(world.sorcery.conjured, foe.id, &combat::Conjured::id);
        if (made != world.sorcery.conjured.end() && !world.breed(foe.breed).rooted() &&
            whim(foe.id, 0).chance(2.5F * wobble_)) {
            const Actor* maker = world.find(made->origin.id);
            foe.breed = made->origin.breed;
            foe.health = maker == nullptr ? 1 : maker->health.share();
        }
    }
    std::erase_if(glimpse.patches, [&](combat::Patch& patch) {
        patch.for_maker = false;
        const float progress = Spell{patch.born, patch.lands_at}.progress(world.now());
        return progress < whim(patch.origin.id, patch.born).between(0, 1.5F * wobble_);
    });
    std::erase_if(glimpse.flames, [&](Missile& flame) {
        Random random = whim(flame.origin.id, flame.ends);
        const Vec2 course = rotated(flat(flame.velocity), random.between(-wobble_, wobble_) * most_degrees);
        flame.velocity = at_height(course * (1 + random.between(-wobble_, wobble_)), flame.velocity.y);
        return random.chance(wobble_);
    });
    std::erase_if(glimpse.marks, [&](const Mark& mark) {
        return mark.falls.progress(world.now()) < whim(mark.origin.id, mark.falls.ends).between(0, 2 * wobble_);
    });
}

void StationEyes::spot_fixtures(const World& world) {
    using Kind = content::FixtureDef::Kind;
    cameras.clear();
    cylinders.clear();
    for (Index index = 0; index < world.fixtures.size(); ++index) {
        const content::FixtureDef& fixture = world.building.fixtures[index];
        if (world.building.place_of(fixture).room == world.player.body.room) {
            searched[index] = world.fixtures[index].used();
        }
        if (fixture.kind == Kind::camera && camera_vigil(world, index) > Vigil::friendly) {
            const bool whines = camera_vigil(world, index) == Vigil::noticing;
            if (whines || on_screen(world, fixture.handle, 14)) {
                cameras.push_back(index);
            }
        } else if (fixture.kind == Kind::cylinder && within(fixture.handle, world.eye(), 20)) {
            const float reach = light_reach(world, world.building.place_of(fixture).room);
            const Vec3 side = fixture.handle + unit(world.eye() - fixture.handle) * 0.5F;
            if (cylinder_burns(world, index) || (!world.fixtures[index].broken() && on_screen(world, side, reach))) {
                cylinders.push_back(index);
            }
        }
    }
}

// Like a person, it expects things to have kept going as they were.
void StationEyes::believe(const World& world, Glimpse glimpse) {
    const float late = to_seconds(world.now() - glimpse.at);
    for (Foe& foe : foes) {
        foe.in_view = false;
    }
    for (Foe& foe : glimpse.foes) {
        for (Vec3* point : {&foe.feet, &foe.head, &foe.trunk}) {
            *point += foe.velocity * late;
        }
        const auto known = std::ranges::find(foes, foe.id, &Foe::id);
        (known == foes.end() ? foes.emplace_back() : *known) = foe;
        named_sensed_at = world.breed(foe.breed).rank == content::Rank::named ? world.now() : named_sensed_at;
    }
    std::erase_if(foes, [&](const Foe& foe) {
        return world.now() - foe.sensed_at > remembers_for * (world.breed(foe.breed).elite() ? 3 : 1);
    });
    follow_flames(world, glimpse);
    follow_patches(world, glimpse);
    marks = std::move(glimpse.marks);
    arcs = std::move(glimpse.arcs);
}

// A pool behind its back is still there.
void StationEyes::follow_patches(const World& world, const Glimpse& glimpse) {
    for (const combat::Patch& patch : glimpse.patches) {
        std::erase_if(patches, [&](const combat::Patch& known) {
            return known.born == patch.born && known.shape == patch.shape && known.spot.at == patch.spot.at;
        });
        patches.push_back(patch);
    }
    std::erase_if(patches,
                  [&](const combat::Patch& patch) { return world.now() > std::max(patch.ends, patch.lands_at); });
}

// One that has left the screen is still remembered, until it has gone by.
void StationEyes::follow_flames(const World& world, const Glimpse& glimpse) {
    std::erase_if(flames, [&](Missile& flame) {
        flame.at += flame.velocity * world.clocks.world.dt();
        const Vec2 gap = flat(world.player.body.at - flame.at);
        return world.now() >= flame.ends || dot(gap, unit(flat(flame.velocity))) < -1.5F;
    });
    for (Missile flame : glimpse.flames) {
        const auto same = [&](const Missile& known) {
            return known.origin.id == flame.origin.id && known.ends == flame.ends &&
                   within(known.velocity, flame.velocity, 1);
        };
        flame.at += flame.velocity * to_seconds(world.now() - glimpse.at);
        const auto known = std::ranges::find_if(flames, same);
        (known == flames.end() ? flames.emplace_back() : *known) = flame;
    }
}

// The kill confirmation, the warning that a named has come, and the sound of a flame going out.
void StationEyes::read_hud(const World& world) {
    const auto named = [&](const Who& who) {
        return who.breed != no_index && world.breed(who.breed).rank == content::Rank::named;
    };
    const auto tiger = [&](const Who& who) { return who.breed == world.content.bestiary.boss_breed(); };
    for (const Event& event : world.events) {
        if (const auto* death = std::get_if<ActorDied>(&event)) {
            std::erase_if(foes, [&](const Foe& foe) { return foe.id == death->who.id; });
            for (Glimpse& waiting : glimpses_) {
                std::erase_if(waiting.foes, [&](const Foe& foe) { return foe.id == death->who.id; });
            }
            std::erase_if(patches, [&](const combat::Patch& patch) { return patch.origin.id == death->who.id; });
            named_abroad -= named(death->who) ? 1 : 0;
            tiger_abroad = tiger_abroad && !tiger(death->who);
        } else if (const auto* birth = std::get_if<Spawned>(&event); birth != nullptr && named(birth->who)) {
            ++named_abroad;
            named_sensed_at = world.now();
        } else if (birth != nullptr && tiger(birth->who)) {
            tiger_abroad = true;
        } else if (const auto* sign = std::get_if<combat::Sign>(&event);
                   sign != nullptr && sign->what == combat::Sign::What::dismissed) {
            std::erase_if(foes,
                          [&](const Foe& foe) { return foe.in_view && within(foe.feet, place_of(sign->spot), 1.5F); });
        } else if (const auto* end = std::get_if<MissileEnded>(&event)) {
            std::erase_if(flames, [&](const Missile& flame) { return within(flame.at, end->at, 0.4F); });
        }
    }
}

void StationEyes::spot_loot(const World& world) {
    constexpr float glints_within = 12;
    std::erase_if(loot, [&](Index index) { return world.pickups[index].stack.count == 0; });
    for (Index index = 0; index < world.pickups.size(); ++index) {
        const Pickup& pickup = world.pickups[index];
        if (pickup.stack.count > 0 && on_screen(world, raised(pickup.at, 0.1F), glints_within) &&
            std::ranges::count(loot, index) == 0) {
            loot.push_back(index);
        }
    }
}

}  // namespace gwimun::bots
