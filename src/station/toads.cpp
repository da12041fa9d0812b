#include "station/toads.hpp"

#include <algorithm>
#include <cmath>

#include "content/station/toad_rules.hpp"
#include "station/blasts.hpp"
#include "station/close_quarters.hpp"
#include "station/monsters.hpp"
#include "station/senses.hpp"
#include "station/supply.hpp"
#include "station/walking.hpp"

namespace gwimun::station {
namespace {

using content::px_per_metre;

// Where `move` leaves the ground and meets it again.
constexpr float takes_off = 0.25F;
constexpr float lands = 0.8F;

const content::ToadDef& def_of(const World& world) { return world.content.bestiary.toad; }

/// Its foe, if that is near enough to burst at.
const Body* prey_of(const World& world, const Actor& toad) {
    const Body* foe = body_of(world, toad.senses.target);
    const bool near = foe != nullptr && toad.senses.alert == Alert::hunting && toad.senses.sees &&
                      within(flat(foe->at), flat(toad.body.at), def_of(world).swells_within / px_per_metre);
    return near && can_get_at(world, toad.body, *foe, content::Blocks::shots) ? foe : nullptr;
}

/// Sends it through the air, to come down on level ground this far away.
void launch(const World& world, Actor& toad, Vec2 travel, float seconds) {
    toad.body.velocity = at_height(limited(travel / seconds, fastest_body), world.rules.player.gravity * seconds / 2);
    toad.body.grounded = false;
}

void start_swelling(World& world, Actor& toad, const Body& prey) {
    const Vec2 way = flat(prey.at - toad.body.at);
    const float room = std::max(0.0F, length(way) - prey.radius - 2 * toad.body.radius);
    toad.doing = Doing::swelling;
    toad.spell = Spell::from(world.now(), def_of(world).swells);
    toad.batters = no_index;
    launch(world, toad, unit(way) * std::min(room, world.rules.toad->last_hop),
           std::clamp(to_seconds(world.breed(toad.breed).manner.rush.lasts), 0.1F, 1.0F));
    world.events.emplace_back(WoundUp{who(toad)});
}

void land(World& world, const Actor& toad) {
    world.events.emplace_back(Stepped{who(toad), world.footing(toad.body.room), world.rules.senses.walk_noise});
}

/// Nothing steers it in the air.
void coast(World& world, Actor& toad) {
    const bool flew = !toad.body.grounded;
    walk(world, toad, flew ? flat(toad.body.velocity) : Vec2{});
    if (flew && toad.body.grounded) {
        land(world, toad);
    }
}

void swell(World& world, Actor& toad) {
    if (const Body* foe = body_of(world, toad.senses.target)) {
        face(world, toad, flat(foe->at - toad.body.at));
    }
    coast(world, toad);
    toad.pose = {Clip::windup, toad.spell.progress(world.now())};
    if (toad.spell.over(world.now())) {
        toad.doing = Doing::dying;
        toad.health.points = 0;
        world.blasts.push_back(blast_of(world, toad));
        world.events.emplace_back(ActorDied{who(toad), toad.id, Weapon::toad, false, {}});
        leave_spoils(world, toad);
    }
}

void hop(World& world, Actor& toad) {
    const bool was_hopping = toad.doing == Doing::rushing;
    toad.body.walked = was_hopping ? 0 : toad.body.walked;  // It makes no footfalls in the air.
    run_monster(world, toad);
    const float progress = toad.spell.progress(world.now());
    switch (toad.doing) {
        case Doing::rushing:
        case Doing::striking: toad.pose = {Clip::move, mix(takes_off, lands, progress)}; break;
        case Doing::gathering:
        case Doing::winding_up: {
            const float phase = mix(lands, 1 + takes_off, progress);
            toad.pose = {Clip::move, phase - std::floor(phase)};
            break;
        }
        default: break;
    }
    if (was_hopping && toad.doing != Doing::rushing) {
        land(world, toad);
    }
}

}  // namespace

Blast blast_of(const World& world, const Actor& toad) {
    const content::ToadDef& def = def_of(world);
    return {.weapon = Weapon::toad,
            .at = toad.body.chest(),
            .due = toad.spell.ends,
            .full_radius = world.rules.toad->full_share * def.blast_radius / px_per_metre,
            .radius = def.blast_radius / px_per_metre,
            .to_monsters = static_cast<float>(def.to_monsters),
            .to_living = static_cast<float>(world.breed(toad.breed).stats.damage),
            .source = toad.id,
            .breed = toad.breed};
}

bool is_lit(const World& world, const Actor& toad) {
    return toad.doing == Doing::swelling || std::ranges::count(world.blasts, toad.id, &Blast::source) > 0;
}

void run_toad(World& world, Actor& toad) {
    const bool thrown = toad.doing == Doing::flinching && !toad.body.grounded;
    if (toad.doing != Doing::swelling && toad.doing != Doing::flinching && toad.body.grounded) {
        if (const Body* prey = prey_of(world, toad)) {
            start_swelling(world, toad, *prey);
        }
    }
    if (toad.doing == Doing::swelling) {
        swell(world, toad);
    } else if (thrown) {
        coast(world, toad);
        toad.spell = Spell::from(world.now(), world.rules.monsters.flinch);  // It lies stunned once it is down.
        toad.pose = {Clip::flinch, 0.5F};
    } else {
        hop(world, toad);
    }
}

void throw_toad(const World& world, Actor& toad, Vec2 way) {
    launch(world, toad, way * world.rules.toad->throw_length, world.rules.toad->throw_seconds);
    toad.shoved = {};
    stagger(world, toad);
}

void toad_fell(World& world, Actor& toad, const Blow& blow) {
    if (blow.zone == content::HitZone::head) {
        drop(world, {Item::gland, 1}, toad.body.at);
    } else {
        toad.spell = Spell::from(world.now(), world.rules.toad->fuse);
        world.blasts.push_back(blast_of(world, toad));
    }
}

bool endangers(const World& world, const Actor& actor, const Body& body) {
    return world.is_toad(actor) && exposure(world, blast_of(world, actor), body) > 0;
}

bool toad_is_due(const World& world) {
    const content::ToadRules& rules = *world.rules.toad;
    const Director& director = world.director;
    const Index room = world.player.body.room;
    const bool in_lair = room != no_index && world.building.rooms[room].zone == rules.lair;
    const float budget = static_cast<float>(rules.budget) * world.difficulty().budget;
    const bool any_left = world.config.endless || static_cast<float>(director.toads_sent) < std::round(budget);
    return any_left && world.now() >= rules.from && director.mood != Director::Mood::rest &&
           (director.toads_sent == 0 || world.now() - director.toad_at >= (in_lair ? rules.lair_gap : rules.gap));
}

}  // namespace gwimun::station
