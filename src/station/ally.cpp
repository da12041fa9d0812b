#include "station/ally.hpp"

#include "station/director.hpp"
#include "station/doors.hpp"
#include "station/geometry.hpp"
#include "station/hit_zones.hpp"
#include "station/lift.hpp"
#include "station/senses.hpp"
#include "station/toads.hpp"
#include "station/walking.hpp"

namespace gwimun::station {
namespace {

constexpr float follows_at = 2.8F;

bool cell_is_open(const World& world, const Actor& shaman) {
    for (Index index = 0; index < world.doors.size(); ++index) {
        const content::OpeningDef& opening = world.building.openings[index];
        if (opening.moves() && std::ranges::count(opening.rooms, shaman.body.room) > 0 && stands_open(world, index)) {
            return true;
        }
    }
    return world.player.body.room == shaman.body.room;
}

const Actor* nearest_foe(const World& world, const Actor& shaman) {
    const Actor* nearest = nullptr;
    float least = world.rules.ally.range;
    for (const Actor& other : world.actors) {
        const float away = distance(other.body.at, shaman.body.at);
        if (are_foes(shaman.faction, other.faction) && other.present() && other.senses.alert == Alert::hunting &&
            away < least && in_line_of_fire(world, shaman.body.chest(), other.body.chest()) &&
            !endangers(world, other, shaman.body) && !endangers(world, other, world.player.body)) {
            nearest = &other;
            least = away;
        }
    }
    return nearest;
}

void throw_at(World& world, Actor& shaman, const Actor& foe) {
    const content::AllyRules& rules = world.rules.ally;
    const Vec3 from = shaman.body.chest();
    const Vec3 way = unit(capsule(world, foe, trunk_part).middle() - from);
    world.missiles.push_back({{shaman.id}, from, way * rules.talisman_speed, 0.1F, world.now() + 2 * one_second});
    shaman.yaw = degrees_of(flat(way));
    shaman.doing = Doing::striking;
    shaman.spell = Spell::from(world.now(), world.rules.monsters.strike);
    shaman.ready_at = world.now() + rules.interval;
    world.events.emplace_back(AllyActed{who(shaman), AllyActed::What::threw});
}

/// Returns her velocity. She never stops in a doorway, where she would hold the door or the lift.
Vec2 follow(World& world, Actor& shaman) {
    const Body& player = world.player.body;
    const bool riding = in_car(world, player.at);
    const bool in_doorway = std::ranges::any_of(world.building.openings, [&](const content::OpeningDef& opening) {
        return opening.moves() && within(opening.at, shaman.body.at, 1.1F);
    });
    const bool beside =
        riding ? in_car(world, shaman.body.at) : shaman.senses.sees && within(player.at, shaman.body.at, follows_at);
    if (beside && !in_doorway) {
        face(world, shaman, flat(player.at - shaman.body.at), 120);
        return {};
    }
    const Vec3 goal = riding || beside ? world.building.rooms[player.room].middle() : player.at;
    const Vec2 way = steer(world, shaman, at_height(flat(goal), player.at.y));
    if (const Index door = door_ahead(world, shaman.body.at, shaman.route.corners);
        door != no_index && !world.doors[door].locked && !world.warded(door)) {
        open_door(world, door, shaman.body.at);
    }
    face(world, shaman, way);
    return way * world.rules.ally.speed;
}

}  // namespace

void add_ally(World& world) {
    Actor& shaman = world.actors.emplace_back();
    shaman.id = static_cast<Id>(++world.last_id);
    shaman.faction = Faction::living;
    shaman.shape = world.rules.ally_body;
    shaman.body.radius = 0.3F;
    shaman.body.height = std::min(world.shape_of(shaman).height, 1.7F);
    shaman.health = {world.rules.ally.health, world.rules.ally.health};
    shaman.doing = Doing::caged;
    place(world, shaman, world.building.prison);
    shaman.yaw = 90;
}

void help_up(World& world, Actor& shaman) {
    shaman.doing = Doing::going;
    shaman.health.points = shaman.health.most;
    world.events.emplace_back(AllyActed{who(shaman), AllyActed::What::got_up});
}

void run_ally(World& world, Actor& shaman) {
    const bool over = shaman.spell.over(world.now());
    Vec2 velocity;
    if (shaman.doing == Doing::caged && cell_is_open(world, shaman)) {
        shaman.doing = Doing::going;
        shaman.met_at = world.now();
        world.events.emplace_back(AllyActed{who(shaman), AllyActed::What::freed});
    } else if (shaman.doing == Doing::downed && over) {
        help_up(world, shaman);
    } else if (shaman.doing == Doing::striking && over) {
        shaman.doing = Doing::going;
    } else if (shaman.doing == Doing::going) {
        shaman.senses.sees = in_sight(world, raised(shaman.body.at, shaman.body.height), world.eye());
        const Actor* foe = world.now() >= shaman.ready_at ? nearest_foe(world, shaman) : nullptr;
        if (foe != nullptr) {
            throw_at(world, shaman, *foe);
        } else {
            velocity = follow(world, shaman);
        }
    }
    walk(world, shaman, velocity);
    if (shaman.doing == Doing::striking) {
        shaman.pose = {Clip::strike, shaman.spell.progress(world.now())};
    }
}

}  // namespace gwimun::station
