#include "station/missions.hpp"

#include "station/ally.hpp"
#include "station/crates.hpp"
#include "station/doors.hpp"
#include "station/endless.hpp"
#include "station/geometry.hpp"
#include "station/lift.hpp"
#include "station/practice.hpp"
#include "station/senses.hpp"

namespace gwimun::station {
namespace {

using content::FixtureDef;
using content::Lock;
using Kind = FixtureDef::Kind;

/// The first objective of each mission, and the end of the last.
constexpr std::array<std::size_t, mission_count + 1> mission_starts{0, 3, 7, 10, 11, objective_names.size()};

/// Keeps the nearer place. Another floor is a long way off.
void point_to(Goal& goal, const World& world, Vec3 place) {
    const auto away = [&](Vec3 at) {
        return distance(flat(at), flat(world.player.body.at)) + 8 * std::abs(at.y - world.player.body.at.y);
    };
    if (!goal.place || away(place) < away(*goal.place)) {
        goal.place = place;
    }
}

Goal find_items(const World& world, Objective objective, Item item, int needed) {
    Goal goal{objective, std::min(needed, world.player.inventory[item]), needed};
    for (const Pickup& pickup : world.pickups) {
        if (pickup.stack.item == item && pickup.stack.count > 0) {
            point_to(goal, world, pickup.at);
        }
    }
    return goal;
}

Goal use_fixtures(const World& world, Objective objective, Kind kind, Lock lock = Lock::none) {
    Goal goal{objective, 0, 0};
    for (Index index = 0; index < world.fixtures.size(); ++index) {
        const FixtureDef& fixture = world.building.fixtures[index];
        if (fixture.kind == kind && fixture.lock == lock) {
            ++goal.needed;
            if (world.fixtures[index].used()) {
                ++goal.count;
            } else {
                point_to(goal, world, fixture.handle);
            }
        }
    }
    return goal;
}

Goal once(bool possible, Goal goal) {
    goal.place = possible ? goal.place : std::nullopt;
    return goal;
}

Goal hold_out(const World& world) {
    const Time whole = world.rules.works.generator_starts;
    const Time left = std::clamp(world.missions.power_at - world.now(), Time{0}, whole);
    const auto needed = static_cast<int>(whole / one_second);
    return {Objective::hold_out,
            world.powered() ? needed + (needed == 0 ? 1 : 0)
                            : std::min(needed - 1, static_cast<int>((whole - left) / one_second)),
            std::max(needed, 1)};
}

Goal slay_tiger(const World& world) {
    Goal goal{Objective::tiger, world.missions.tiger_slain ? 1 : 0};
    for (const Actor& actor : world.actors) {
        if (world.is_tiger(actor) && actor.body.room != world.player.body.room) {
            goal.place = raised(world.building.rooms[actor.body.room].middle(), 1);
        }
    }
    return goal;
}

Goal leave(const World& world) {
    const Index exit = world.building.first_room(content::RoomDef::Kind::exit);
    if (exit == no_index) {
        return {Objective::leave};
    }
    const content::RoomDef& room = world.building.rooms[exit];
    const Vec3 feet = world.player.body.at;
    // Whichever way she crosses it, she is out before she can reach its open side and the void beyond.
    const auto on_threshold = [&](const content::OpeningDef& opening) {
        return std::ranges::count(opening.rooms, no_index) == 0 && opening.hole(1).contains(raised(feet, 0.1F));
    };
    const bool out = world.player.body.room == exit && std::ranges::none_of(world.building.openings, on_threshold);
    return {Objective::leave, out ? 1 : 0, 1, raised(room.middle(), 1)};
}

/// In Endless, what can be afforded comes before a crate.
std::optional<Vec3> destination(const World& world) {
    if (const std::vector<Ware> list = wares(world); !list.empty() && list[0].price <= world.player.inventory.embers) {
        return list[0].at;
    }
    if (const Crate* crate = next_crate(world)) {
        return lid_of(*crate);
    }
    const std::vector<Goal> list = goals(world);
    const auto next = std::ranges::find_if(list, [](const Goal& goal) { return !goal.done() && goal.place; });
    return next == list.end() ? std::nullopt : next->place;
}

}  // namespace

Goal goal(const World& world, Objective objective) {
    const Missions& missions = world.missions;
    const Inventory& carried = world.player.inventory;
    const int fuses = world.rules.works.fuses;
    const bool freed = ally(world).doing != Doing::caged;
    switch (objective) {
        case Objective::flashlight: return find_items(world, objective, Item::flashlight, 1);
        case Objective::duty_key: return find_items(world, objective, Item::duty_key, 1);
        case Objective::lobby_locker:
            return once(carried.has(Item::duty_key), use_fixtures(world, objective, Kind::locker, Lock::duty_key));
        case Objective::fuses:
            return missions.power_at == never ? find_items(world, objective, Item::fuse, fuses)
                                              : Goal{objective, fuses, fuses};
        case Objective::generator:
            return once(carried[Item::fuse] >= fuses, use_fixtures(world, objective, Kind::generator));
        case Objective::hold_out: return hold_out(world);
        case Objective::rifle: return once(world.powered(), use_fixtures(world, objective, Kind::locker, Lock::power));
        case Objective::code: return once(world.powered(), use_fixtures(world, objective, Kind::cctv));
        case Objective::armoury:
            return once(missions.code_read, use_fixtures(world, objective, Kind::locker, Lock::code));
        case Objective::shaman: return {objective, freed ? 1 : 0, 1, ally(world).body.chest()};
        case Objective::seals: return once(freed, use_fixtures(world, objective, Kind::seal));
        case Objective::tiger: return slay_tiger(world);
        case Objective::shutter:
            return once(gate_is_closed(world), use_fixtures(world, objective, Kind::shutter_button));
        case Objective::leave: break;
    }
    return once(missions.has(Objective::shutter), leave(world));
}

std::vector<Goal> goals(const World& world) {
    const auto mission = static_cast<std::size_t>(std::min(world.missions.finished, mission_count - 1));
    std::vector<Goal> list;
    if (world.config.endless || practising(world)) {
        return list;
    }
    for (std::size_t index = mission_starts.at(mission); index < mission_starts.at(mission + 1); ++index) {
        list.push_back(goal(world, static_cast<Objective>(index)));
    }
    return list;
}

std::optional<Vec3> way_to_lift(const World& world) {
    const Vec3 feet = world.player.body.at;
    const Index landing = landing_near(world, feet.y);
    if (landing == no_index || !world.powered() || in_car(world, feet)) {
        return std::nullopt;
    }
    if (stands_open(world, landing)) {
        return car(world).centre();
    }
    for (const FixtureDef& fixture : world.building.fixtures) {
        if (fixture.kind == Kind::lift_button && landing_near(world, fixture.front.y) == landing) {
            return fixture.handle;
        }
    }
    return std::nullopt;
}

std::optional<Vec3> waypoint(const World& world) {
    std::optional<Vec3> place = destination(world);
    if (!place) {
        return std::nullopt;
    }
    const Vec3 feet = world.player.body.at;
    const auto path_to = [&](Vec3 to) { return find_path(world, feet, at_height(flat(to), floor_under(world, to))); };
    Path path = path_to(*place);
    if (!path.complete && std::abs(path.corners.back().y - place->y) > content::storey / 2) {
        place = way_to_lift(world);
        path = place ? path_to(*place) : Path{};
    }
    for (const Index index : path.openings) {
        const content::OpeningDef& opening = world.building.openings[index];
        if (!within(opening.at, feet, 1.5F) || !stands_open(world, index)) {
            return opening.middle();
        }
    }
    return place;
}

void follow_missions(World& world) {
    Missions& missions = world.missions;
    if (missions.power_at != never && !missions.has(Objective::hold_out)) {
        if (world.powered()) {
            world.events.emplace_back(PowerCameOn{});
        } else if (world.ticks % ticks_per_second == 0) {
            make_noise(world, world.eye(), world.rules.grenade.noise);  // The labouring engine gives you away.
        }
    }
    for (std::size_t index = 0; index < missions.done.size(); ++index) {
        const auto objective = static_cast<Objective>(index);
        if (!missions.done.at(index) && goal(world, objective).done()) {
            missions.done.at(index) = true;
            world.events.emplace_back(ObjectiveDone{objective});
        }
    }
    for (; missions.finished < mission_count; ++missions.finished) {
        const auto mission = static_cast<std::size_t>(missions.finished);
        const std::span<const bool> own =
            std::span(missions.done).first(mission_starts.at(mission + 1)).subspan(mission_starts.at(mission));
        if (std::ranges::count(own, false) > 0) {
            break;
        }
        world.events.emplace_back(MissionDone{missions.finished});
    }
    if (missions.has(Objective::leave)) {
        world.tally.outcome = Outcome::cleared;
    }
}

}  // namespace gwimun::station
