#include "station/senses.hpp"

#include "station/close_quarters.hpp"
#include "station/equipment.hpp"
#include "station/geometry.hpp"
#include "station/hearing.hpp"

namespace gwimun::station {
namespace {

constexpr int ticks_between_looks = 6;
constexpr float felt_within = 1.6F;  // This near, it knows of you whichever way it faces.

bool can_see(const World& world, const Actor& monster, Id id, const Body& body) {
    const Vec3 way = body.at - monster.body.at;
    const bool tracking = monster.senses.alert == Alert::hunting && monster.senses.target == id;
    const bool in_cone = std::abs(wrapped(degrees_of(flat(way)) - monster.yaw)) <= world.rules.senses.cone_degrees / 2;
    const bool noticeable = world.is_elite(monster) || length(flat(way)) < felt_within ||
                            (length(way) < seen_from(world, id, body) && (tracking || in_cone));
    const Vec3 eye = raised(monster.body.at, monster.body.height * 0.9F);
    return noticeable && (in_sight(world, eye, raised(body.at, body.height * 0.9F)) ||
                          (length(flat(way)) < 3 && can_get_at(world, monster.body, body, content::Blocks::sight)));
}

/// The nearest foe in sight. The player counts as nearer than she is, so that the shaman is no decoy to hide behind.
std::optional<Id> look_around(const World& world, const Actor& monster) {
    std::optional<Id> seen;
    float nearest = 1e9F;
    const auto consider = [&](Id id, const Body& body, float bias) {
        const float away = distance(body.at, monster.body.at) * bias;
        if (away < nearest && can_see(world, monster, id, body)) {
            nearest = away;
            seen = id;
        }
    };
    consider(Id::player, world.player.body, 0.6F);
    for (const Actor& other : world.actors) {
        if (are_foes(monster.faction, other.faction) && other.present() && !world.is_elite(monster)) {
            consider(other.id, other.body, 1);
        }
    }
    return seen;
}

}  // namespace

float seen_from(const World& world, Id id, const Body& body) {
    const content::SenseRules& rules = world.rules.senses;
    const bool player = id == Id::player;
    const float in_dark = player && world.player.flashlight ? rules.sight_flashlight : rules.sight_dark;
    const float metres = (world.lit(body.room) ? rules.sight_lit : in_dark) * (player ? figures(world).seen_from : 1);
    return player && world.player.legs.crouched ? metres * rules.crouched_factor : metres;
}

const Body* body_of(const World& world, Id id) {
    if (id == Id::player) {
        return &world.player.body;
    }
    const Actor* actor = world.find(id);
    return actor != nullptr && actor->present() ? &actor->body : nullptr;
}

void make_noise(World& world, Vec3 at, float metres) {
    std::optional<Earshot> earshot;
    for (Actor& actor : world.actors) {
        Senses& senses = actor.senses;
        if (!actor.hostile() || senses.sees || world.is_elite(actor) || !within(actor.body.chest(), at, metres)) {
            continue;
        }
        if (!earshot) {
            earshot.emplace(world, at);
        }
        if (const Heard heard = earshot->at(actor.body.chest()); earshot->cost(heard) <= metres) {
            const Vec3 place = world.building.room_at(at) == no_index ? heard.seems_at : at;
            senses.alert = std::max(senses.alert, Alert::searching);
            senses.last_known = at_height(flat(place), floor_under(world, place));
            senses.sensed_at = world.now();
        }
    }
}

void provoke(World& world, Actor& monster, Id target) {
    const Body* body = body_of(world, target);
    if (body == nullptr) {
        return;
    }
    Senses& senses = monster.senses;
    if (senses.alert != Alert::hunting) {
        world.events.emplace_back(Noticed{who(monster)});
    }
    senses = {Alert::hunting, target, senses.sees && senses.target == target, 1, body->at, world.now()};
}

void sense(World& world, Actor& monster) {
    Senses& senses = monster.senses;
    const content::SenseRules& rules = world.rules.senses;
    if ((world.ticks + static_cast<std::int64_t>(monster.id)) % ticks_between_looks == 0) {
        const std::optional<Id> seen = look_around(world, monster);
        senses.sees = seen.has_value();
        senses.target = seen.value_or(senses.target);
    }
    senses.sees = senses.sees && body_of(world, senses.target) != nullptr;
    const float stroke = world.clocks.world.dt() / to_seconds(rules.notices_in);
    senses.notice = saturate(senses.notice + (senses.sees ? stroke : -stroke / 4));
    const Time lost_for = world.now() - senses.sensed_at;
    if (world.is_elite(monster)) {
        provoke(world, monster, Id::player);
    } else if (senses.sees && (senses.notice >= 1 || senses.alert == Alert::hunting)) {
        provoke(world, monster, senses.target);
    } else if (senses.alert == Alert::hunting && lost_for > rules.loses_after) {
        senses.alert = Alert::searching;
    } else if (senses.alert == Alert::searching && lost_for > rules.loses_after + rules.searches_for) {
        senses.alert = Alert::unaware;
    }
}

}  // namespace gwimun::station
