#include "station/elites.hpp"

#include "combat/hunt.hpp"
#include "station/director.hpp"
#include "station/geometry.hpp"
#include "station/missions.hpp"
#include "station/monsters.hpp"
#include "station/nav_mesh.hpp"
#include "station/stage.hpp"
#include "station/supply.hpp"
#include "station/walking.hpp"

namespace gwimun::station {
namespace {

using content::MoveDef;
using content::MoveKind;
using content::px_per_metre;

// A mod can ask for millions. When a pool is full, no more are made until some have ended.
constexpr std::size_t most_missiles = 1024;
constexpr std::size_t most_marks = 128;
constexpr float knee_height = 0.25F;
constexpr float point_blank = 1.4F;  // Metres beyond its reach.

bool is_casting(const World& world, const Actor& elite) { return elite.mind.occupied(world.now()); }

/// A player here can watch only one way, so the named and the Tiger take turns, with a breath between.
bool is_others_turn(const World& world, const Actor& elite) {
    return std::ranges::any_of(world.actors, [&](const Actor& other) {
        return other.id != elite.id && other.hostile() && world.is_elite(other) &&
               ((is_casting(world, other) && world.now() >= other.mind.stunned_until) ||
                world.now() < other.ready_at + 2 * world.rules.monsters.recovery);
    });
}

/// A stagger costs it whatever it was about to do, until that move's cooldown is over.
void break_off(const World& world, Actor& elite) {
    for (std::size_t index = 0; index < elite.mind.moves.size(); ++index) {
        combat::MoveState& move = elite.mind.moves[index];
        move = {.ready_at =
                    move.winding_up() ? world.now() + world.breed(elite.breed).moves[index].cooldown : move.ready_at};
    }
}

/// The hall that the player is in or, failing that, nearest to.
Index hall_for(const World& world) {
    Index nearest = world.player.body.room;
    float least = 1e9F;
    for (Index index = 0; index < world.building.rooms.size(); ++index) {
        const content::RoomDef& room = world.building.rooms[index];
        const Vec3 at = world.player.body.at;
        const float away = distance(flat(room.box.nearest(at)), flat(at)) + 10 * std::abs(room.box.low.y - at.y);
        if (room.fits_boss() && away < least) {
            least = away;
            nearest = index;
        }
    }
    return nearest;
}

/// Open floor in a hall, at a fair distance from the player.
Vec3 lair_in(const World& world, Index hall) {
    constexpr float fair = 9;
    const content::RoomDef& room = world.building.rooms[hall];
    const Vec2 inward = unit(flat(room.middle() - world.player.body.at));
    const Rect floor = room.box.footprint().grown(-std::min(3.0F, room.box.footprint().size.y / 2));
    const Vec2 wanted = flat(world.player.body.at) + inward * fair;
    const Vec2 inside{std::min(std::max(wanted.x, floor.corner.x), floor.end().x),
                      std::min(std::max(wanted.y, floor.corner.y), floor.end().y)};
    return world.mesh->nearest(at_height(inside, room.box.low.y)).at;
}

void drift(World& world, Actor& tiger) {
    const Index hall = hall_for(world);
    if (world.now() >= tiger.route.replan_at) {
        tiger.route.goal = lair_in(world, hall);
        tiger.route.replan_at = world.now() + one_second;
    }
    const Vec3 way = tiger.route.goal - tiger.body.at;
    tiger.body.at += unit(way) * std::min(length(way), world.rules.tiger.mist_speed * world.clocks.world.dt());
    tiger.body.room = hall;
    if (length(way) < 0.1F && world.player.body.room == hall && world.building.room_at(tiger.body.at) == hall) {
        place(world, tiger, tiger.route.goal);
        tiger.doing = Doing::forming;
        tiger.spell = Spell::from(world.now(), world.rules.tiger.forms_in);
        world.events.emplace_back(TigerChanged{who(tiger), false});
    }
}

void dissolve(World& world, Actor& tiger) {
    tiger.doing = Doing::mist;
    tiger.route = {};
    break_off(world, tiger);
    combat::abandon_hunt(world.sorcery, tiger.id, tiger.mind, world.now());
    world.events.emplace_back(TigerChanged{who(tiger), true});
}

/// Keeps a point where the Tiger's whole body is in its hall.
Vec3 confined(const World& world, const Actor& tiger, Vec2 point) {
    const Box& hall = world.building.rooms[tiger.body.room].box;
    const float margin =
        std::min({tiger.body.radius + content::half_wall, hall.footprint().size.x / 2, hall.footprint().size.y / 2});
    return at_height(clamp(point, flat(hall.low) + Vec2{margin, margin}, flat(hall.high) - Vec2{margin, margin}),
                     hall.low.y);
}

void keep_in(const World& world, Actor& tiger, Index hall) {
    tiger.body.room = hall;
    tiger.body.at = at_height(flat(confined(world, tiger, flat(tiger.body.at))), tiger.body.at.y);
}

void shoot(World& world, const Actor& elite, const combat::ShotIntent& shot) {
    const MoveDef& def = world.breed(elite.breed).moves[shot.move];
    const bool low = def.band == content::Band::knee;
    const Vec3 from = low ? raised(elite.body.at, knee_height) : elite.body.chest();
    const Vec3 to_target = raised(world.player.body.at, world.rules.player.height * 0.7F) - from;
    const float pitch = low ? 0 : std::clamp(Look::along(to_target).pitch, -35.0F, 35.0F);
    world.missiles.push_back({{elite.id, elite.breed, shot.move},
                              from,
                              Look{shot.angle_degrees, pitch}.forward() * (def.shot_speed / px_per_metre),
                              def.radius / px_per_metre,
                              world.now() + def.shot_life});
    world.events.emplace_back(ShotFired{who(elite), shot.move, shot.angle_degrees, shot.aim_degrees});
}

void carry_out(World& world, Actor& elite, const combat::Intents& intents) {
    const content::Breed& breed = world.breed(elite.breed);
    for (const Index move : intents.tells) {
        world.events.emplace_back(WoundUp{who(elite), move});
    }
    for (const Index move : intents.releases) {
        elite.ready_at = world.now() + world.rules.monsters.strike;
        world.events.emplace_back(Attacked{who(elite), move});
    }
    for (const combat::ShotIntent& shot : intents.shots) {
        if (world.missiles.size() < most_missiles) {
            shoot(world, elite, shot);
        }
    }
    const Box& room = world.building.rooms[elite.body.room].box;
    for (const combat::MarkIntent& mark : intents.marks) {
        const Vec2 at = mark.at / px_per_metre;
        if (world.marks.size() < most_marks && room.footprint().contains(at)) {
            world.marks.push_back({{elite.id, elite.breed, mark.move},
                                   at_height(at, room.low.y),
                                   breed.moves[mark.move].radius / px_per_metre * world.rules.tiger.mark_share,
                                   {world.now(), mark.lands_at}});
        }
    }
    if (intents.new_phase) {
        world.events.emplace_back(PhaseBegan{who(elite), elite.mind.phase});
    }
    if (intents.new_phase && world.is_tiger(elite)) {
        std::erase_if(world.missiles, [&](const Missile& missile) { return missile.origin.id == elite.id; });
        std::erase_if(world.marks, [&](const Mark& mark) { return mark.origin.id == elite.id; });
        elite.doing = Doing::going;
        drop(world, {Item::first_aid, 1}, mix(world.player.body.at, elite.body.at, 0.3F));
    }
    summon(world, static_cast<int>(static_cast<float>(intents.summons) * world.rules.tiger.summon_share));
}

bool has_yet_to_open(const World& world, const Actor& elite) {
    const std::vector<MoveDef>& defs = world.breed(elite.breed).moves;
    const auto first = std::ranges::find_if(defs, &MoveDef::signature);
    return first != defs.end() && elite.mind.moves[static_cast<std::size_t>(first - defs.begin())].ready_at == 0;
}

/// At arm's length, where a flame could not be dodged and a blow can, it starts only the signature that it opens with.
bool has_room(const World& world, const Actor& elite) {
    const float reach = world.rules.monsters.of(world.breed(elite.breed).rank).reach;
    return !within(elite.body.at, world.player.body.at, reach + point_blank) || has_yet_to_open(world, elite);
}

/// One with many moves would never leave a breath long enough for the other to begin in.
bool gives_way(const World& world, const Actor& elite) {
    constexpr Time kept_waiting = 4 * one_second;
    constexpr Time opening = one_second / 4;
    const auto waits = [&](const Actor& other) {
        return other.id != elite.id && other.hostile() && world.is_elite(other) && other.senses.sees &&
               world.now() > other.ready_at + kept_waiting && other.ready_at < elite.ready_at && has_room(world, other);
    };
    return !world.is_tiger(elite) && std::ranges::any_of(world.actors, waits) &&
           world.now() < elite.ready_at + 2 * world.rules.monsters.recovery + opening;
}

/// It starts nothing without a line of fire, or while its arms are busy.
combat::Perception perceive(const World& world, const Stage& stage, const Actor& elite) {
    const bool its_turn = !gives_way(world, elite) && (is_casting(world, elite) || !is_others_turn(world, elite));
    combat::Perception seen{.now = world.now(),
                            .self = flat(elite.body.at) * px_per_metre,
                            .target = flat(world.player.body.at) * px_per_metre,
                            .health_share = elite.health.share(),
                            .target_walk = world.rules.player.walk * px_per_metre,
                            .sees = in_line_of_fire(world, elite.body.chest(), world.eye()),
                            .may_start = elite.doing == Doing::going && its_turn,
                            .cramped = !is_casting(world, elite) && !has_room(world, elite),
                            .in_water = world.footing(elite.body.room) == content::Footing::water,
                            .target_pinned = world.player.legs.slow.at(world.now()) < 1};
    const auto is_named = [&](const Actor& actor) {
        return actor.hostile() && world.is_elite(actor) && !world.is_tiger(actor);
    };
    for (const Actor& other : world.actors) {
        if (other.id != elite.id && !seen.partner && is_named(elite) && is_named(other) &&
            std::abs(other.body.at.y - elite.body.at.y) < content::storey / 2) {
            seen.partner = {flat(other.body.at) * px_per_metre, &other.mind, other.id < elite.id};
        }
    }
    combat::perceive_sorcery(stage, elite.id, seen);
    return seen;
}

/// The way that its mind would rather go, if there is floor for it. Going round her, it closes in to get past a wall.
std::optional<Vec2> stride_of(const World& world, const Actor& elite) {
    const Vec2 wanted = elite.mind.stride;
    if (wanted == Vec2{} || elite.doing != Doing::going || elite.body.room != world.player.body.room ||
        within(elite.body.at, world.player.body.at, world.rules.monsters.of(content::Rank::named).reach)) {
        return std::nullopt;
    }
    const Vec2 inward = unit(flat(world.player.body.at - elite.body.at));
    const Vec3 shin = raised(elite.body.at, step_height + 0.05F);
    for (const Vec2 way : {wanted, dot(wanted, inward) < -0.5F ? wanted : unit(wanted + inward)}) {
        if (!trace(world, shin, shin + at_height(way * (3 * elite.body.radius), 0), content::Blocks::bodies)) {
            return way;
        }
    }
    return std::nullopt;
}

void show_move(const World& world, Actor& elite) {
    const std::vector<MoveDef>& defs = world.breed(elite.breed).moves;
    if (world.now() < elite.ready_at) {
        elite.pose = {Clip::strike,
                      Spell{elite.ready_at - world.rules.monsters.strike, elite.ready_at}.progress(world.now())};
    }
    for (std::size_t move = 0; move < defs.size(); ++move) {
        const combat::MoveState& state = elite.mind.moves[move];
        if (state.winding_up()) {
            const bool roars = defs[move].kind == MoveKind::roar && world.is_tiger(elite);
            elite.pose = {roars ? Clip::roar : Clip::windup,
                          Spell{state.release_at - defs[move].windup, state.release_at}.progress(world.now())};
        }
    }
}

void leap_to(World& world, Actor& elite, Vec2 point) {
    const bool tiger = world.is_tiger(elite);
    const Vec3 to = confined(world, elite, point / px_per_metre);
    const bool landed = elite.mind.leap.ends == 0;
    face(world, elite, flat(to - elite.body.at));
    // It lands with its paws on the mark, so that the player never finds herself inside it.
    const float behind = tiger ? 2 * elite.body.radius * (landed ? 1 : elite.mind.leap.progress(world.now())) : 0;
    const Vec3 body = confined(world, elite, flat(to) - direction(elite.yaw) * behind);
    elite.body.at = landed ? confined(world, elite, flat(world.mesh->nearest(body).at)) : body;
    if (landed && elite.mind.combo.move == no_index) {  // The moment to get away, or to hit back.
        elite.doing = Doing::recovering;
        elite.spell = Spell::from(world.now(), 2 * world.rules.monsters.recovery);
    }
    elite.pose = {tiger ? Clip::leap : Clip::move, landed ? 1 : elite.mind.leap.progress(world.now())};
}

void fight(World& world, Actor& elite) {
    const bool tiger = world.is_tiger(elite);
    if (elite.doing == Doing::flinching) {
        break_off(world, elite);
    }
    // Its mind gets the first word after a bite, or one bite would follow another and it would never use its claws.
    if (tiger && elite.doing == Doing::recovering && elite.spell.over(world.now())) {
        elite.doing = Doing::going;
    }
    Stage stage(world);
    const combat::Intents intents =
        combat::think(elite.mind, world.breed(elite.breed), world.content.bestiary, perceive(world, stage, elite));
    carry_out(world, elite, intents);
    const Index hall = elite.body.room;
    combat::cast(stage, elite.id, elite.breed, elite.mind, intents);
    if (tiger && elite.mind.combo.move != no_index) {
        keep_in(world, elite, hall);
    }
    if (intents.carried_to) {
        leap_to(world, elite, *intents.carried_to);
    } else if (elite.mind.charging()) {
        const combat::Leap& run = elite.mind.charge.run;
        const float strides = elite.body.walked / (2 * world.shape_of(elite).stride);
        face(world, elite, run.to - run.from);
        elite.shoved = {};
        elite.pose = {Clip::move, strides - std::floor(strides)};
        if (world.now() < run.starts) {
            show_move(world, elite);
        }
    } else if (world.now() < elite.mind.roars_until) {
        face(world, elite, flat(world.player.body.at - elite.body.at));
        walk(world, elite, {});
        const Time began = elite.mind.roars_until - world.content.bestiary.boss.phase_roar;
        elite.pose = {Clip::roar, Spell{began, elite.mind.roars_until}.progress(world.now())};
    } else if (world.now() < elite.mind.stunned_until) {
        walk(world, elite, {});
        elite.pose = {Clip::flinch, 0.4F};
    } else if (const std::optional<Vec2> stride = stride_of(world, elite)) {
        face(world, elite, flat(world.player.body.at - elite.body.at));
        walk(world, elite, *stride * (elite.mind.speed / px_per_metre));
    } else if (is_casting(world, elite) && elite.doing == Doing::going) {
        face(world, elite, flat(world.player.body.at - elite.body.at));
        walk(world, elite, {});
        show_move(world, elite);
    } else {
        const Index room = elite.body.room;
        // Between hops it must not steer, or it would take itself for stuck.
        run_monster(world, elite,
                    intents.approach && elite.mind.speed > 0 && (!tiger || world.player.body.room == room));
        if (tiger) {
            keep_in(world, elite, room);
        }
        if (elite.doing == Doing::going) {
            show_move(world, elite);
        }
    }
}

}  // namespace

void run_elite(World& world, Actor& elite) {
    if (elite.doing == Doing::mist) {
        drift(world, elite);
    } else if (elite.doing == Doing::forming) {
        elite.pose = {Clip::roar, elite.spell.progress(world.now())};
        elite.doing = elite.spell.over(world.now()) ? Doing::going : Doing::forming;
    } else if (!world.is_tiger(elite)) {
        fight(world, elite);
    } else {
        elite.met_at = world.player.body.room == elite.body.room ? world.now() : elite.met_at;
        if (world.now() - elite.met_at > world.rules.tiger.patience) {
            dissolve(world, elite);
        } else {
            fight(world, elite);
        }
    }
}

void weaken_tiger(const World& world, Actor& tiger) {
    const int loss = combat::hit_points(static_cast<float>(tiger.health.most) * world.rules.tiger.seal_share);
    tiger.health.points = std::max(1, tiger.health.points - loss);
}

void add_tiger(World& world) {
    Actor& tiger = add_monster(world, world.content.bestiary.boss_breed(), lair_in(world, hall_for(world)));
    tiger.doing = Doing::mist;
    for (int seal = goal(world, Objective::seals).count; seal > 0; --seal) {
        weaken_tiger(world, tiger);
    }
}

}  // namespace gwimun::station
