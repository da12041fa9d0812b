#include "station/world.hpp"

#include "core/hash.hpp"
#include "station/ally.hpp"
#include "station/bag.hpp"
#include "station/ballistics.hpp"
#include "station/blasts.hpp"
#include "station/breakage.hpp"
#include "station/cameras.hpp"
#include "station/director.hpp"
#include "station/doors.hpp"
#include "station/elites.hpp"
#include "station/endless.hpp"
#include "station/equipment.hpp"
#include "station/guns.hpp"
#include "station/hazards.hpp"
#include "station/interaction.hpp"
#include "station/lift.hpp"
#include "station/missions.hpp"
#include "station/monsters.hpp"
#include "station/player.hpp"
#include "station/practice.hpp"
#include "station/remedies.hpp"
#include "station/senses.hpp"
#include "station/solid_grid.hpp"
#include "station/stage.hpp"
#include "station/supply.hpp"
#include "station/toads.hpp"
#include "station/walking.hpp"

namespace gwimun::station {
namespace {

void add_player(World& world) {
    Player& player = world.player;
    const content::OfficerRules& rules = world.rules.player;
    const Vec3 at = world.building.start;
    player.body = {
        .at = at, .was = at, .radius = rules.radius, .height = rules.height, .room = world.building.room_at(at)};
    player.health = {rules.health, rules.health};
    reckon_standing(world);
    player.look.yaw = world.building.start_yaw;
    for (const content::Stack& stack : rules.starts_with) {
        give(world, stack);
    }
}

void remember_places(World& world) {
    world.player.body.was = world.player.body.at;
    for (Actor& actor : world.actors) {
        actor.body.was = actor.body.at;
    }
}

void run_actors(World& world) {
    for (Actor& actor : world.actors) {
        if (actor.faction == Faction::living) {
            run_ally(world, actor);
        } else if (actor.doing == Doing::dying) {
            walk(world, actor, {});
            actor.pose = {Clip::death, actor.spell.progress(world.now())};
        } else if (!world.breed(actor.breed).rooted()) {
            sense(world, actor);
            if (world.is_elite(actor)) {
                run_elite(world, actor);
            } else if (world.is_toad(actor)) {
                run_toad(world, actor);
            } else {
                run_monster(world, actor);
            }
        }
    }
}

}  // namespace

World::World(const content::Content& all, const RunConfig& run)
    : content(all),
      rules(*all.station),
      building(rules.building),
      solids(std::make_shared<SolidGrid>(building)),
      mesh(std::make_shared<NavMesh>(building)) {
    config = run;
    spread = Random::of(run.seed, Stream::hits);
    whims = Random::of(run.seed, Stream::minds);
    director.random = Random::of(run.seed, Stream::spawns);
    director.schedule.random = Random::of(run.seed, Stream::named);
    director.spell = Spell::from(0, rules.director.quiet_start);
    missions.code = 1000 + static_cast<int>(whims.below(9000));
    for (const content::OpeningDef& opening : building.openings) {
        doors.push_back({.locked = opening.lock != content::Lock::none});
    }
    for (const content::RoomDef& room : building.rooms) {
        switched_on.push_back(room.starts_dark ? 0 : 1);
    }
    visited.resize(building.rooms.size());
    fixtures.resize(building.fixtures.size());
    lift.landing = landing_near(*this, building.start.y);
    lift.y = lift.was = lift.landing == no_index ? 0 : building.openings[lift.landing].at.y;
    add_player(*this);
    add_ally(*this);
    deal_loot(*this);
    if (practising(*this)) {
        begin_practice(*this);
    } else if (run.endless) {
        begin_endless(*this);
    }
    events.clear();
}

const Actor* World::find(Id id) const {
    const auto found = std::ranges::lower_bound(actors, id, {}, &Actor::id);
    return found != actors.end() && found->id == id ? &*found : nullptr;
}

Actor* World::find(Id id) {
    const auto found = std::ranges::lower_bound(actors, id, {}, &Actor::id);
    return found != actors.end() && found->id == id ? &*found : nullptr;
}

bool World::lit(Index room) const {
    return room != no_index && powered() && switched_on[room] != 0 && endless.modifier != Modifier::blackout &&
           !combat::has_pool(sorcery, content.bestiary, content::Element::dark, room);
}

content::Footing World::footing(Index room) const {
    if (room == no_index) {
        return content::Footing::concrete;
    }
    return flooded(*this, room) ? content::Footing::water : building.finish_of(room).footing;
}

void step(World& world, const Input& input) {
    world.events.clear();
    if (world.over()) {
        return;
    }
    if (input.order && carry_out(world, *input.order) && world.difficulty().bag_pauses) {
        return;
    }
    ++world.ticks;
    run_warp(world, input);
    world.clocks.tick();
    remember_places(world);
    run_lift(world);
    move_doors(world);
    Stage stage(world);
    combat::breaks_out(stage, input.pressed.has(Action::shove));
    steer_player(world, input);
    if (!watch_feed(world, input)) {
        interact(world, input);
    }
    dress_wounds(world, input);
    handle_guns(world, input);  // Before the monsters move, so that a shot meets them where they were seen.
    move_grenades(world);
    run_actors(world);
    move_hazards(world);
    combat::run_sorcery(stage);
    run_blasts(world);
    break_things(world);
    run_cameras(world);
    direct(world);
    std::erase_if(world.actors,
                  [&](const Actor& actor) { return actor.doing == Doing::dying && actor.spell.over(world.now()); });
    if (practising(world)) {
        run_practice(world);
    } else if (world.config.endless) {
        run_endless(world);
    } else if (!world.over()) {
        follow_missions(world);
    }
}

std::uint64_t hash(const World& world) {
    Hasher hasher;
    hasher(static_cast<const State&>(world));
    return hasher.value();
}

}  // namespace gwimun::station
