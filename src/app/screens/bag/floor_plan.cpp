#include "app/screens/bag/floor_plan.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "station/endless.hpp"
#include "station/missions.hpp"
#include "station/scavenging.hpp"

namespace gwimun::app::bag {
namespace {

using Fixture = content::FixtureDef::Kind;
using station::World;

int lowest_floor(const content::RoomDef& room) { return floor_of(room.box.low.y); }

/// Only stairs and the lift's shaft are on more than one, however high a hall may be.
int highest_floor(const content::RoomDef& room) {
    const bool climbs = room.kind == content::RoomDef::Kind::stairs || room.kind == content::RoomDef::Kind::shaft;
    return climbs ? static_cast<int>(std::floor((room.box.high.y - content::door_height) / content::storey))
                  : lowest_floor(room);
}

bool visited(const World& world, Index room) { return room != no_index && world.visited.at(room) != 0; }

bool usable(const World& world, Index fixture) {
    return station::offer(world, {station::Target::Kind::fixture, fixture}).has_value();
}

bool has_more(const World& world, Index room) {
    const content::Building& building = world.building;
    for (Index index = 0; index < building.fixtures.size(); ++index) {
        const content::FixtureDef& fixture = building.fixtures[index];
        const bool full = fixture.kind == Fixture::locker ? usable(world, index) : station::unsearched(world, index);
        if (full && building.place_of(fixture).room == room) {
            return true;
        }
    }
    return std::ranges::any_of(world.pickups, [&](const station::Pickup& pickup) {
        return pickup.stack.count > 0 && building.room_at(pickup.at) == room;
    });
}

void add_openings(const World& world, FloorPlan& plan) {
    for (Index index = 0; index < world.doors.size(); ++index) {
        const content::OpeningDef& opening = world.building.openings[index];
        if (floor_of(opening.at.y) != plan.floor ||
            !(visited(world, opening.rooms[0]) || visited(world, opening.rooms[1]))) {
            continue;
        }
        plan.openings.push_back(index);
        const station::Door& door = world.doors[index];
        if (world.warded(index)) {
            plan.marks.push_back({Sign::ward, flat(opening.at)});
        } else if (door.locked || (opening.kind == content::OpeningDef::Kind::shutter && door.shut())) {
            const bool for_embers = opening.lock == content::Lock::embers ||
                                    station::endless_price(world, {station::Target::Kind::door, index});
            plan.marks.push_back({for_embers ? Sign::embers : Sign::lock, flat(opening.at)});
        }
    }
}

void add_rooms(const World& world, FloorPlan& plan) {
    for (Index index = 0; index < world.building.rooms.size(); ++index) {
        const content::RoomDef& room = world.building.rooms[index];
        const bool adjoins = std::ranges::any_of(plan.openings, [&](Index opening) {
            return std::ranges::count(world.building.openings[opening].rooms, index) > 0;
        });
        if (plan.floor < lowest_floor(room) || plan.floor > highest_floor(room) ||
            !(visited(world, index) || adjoins)) {
            continue;
        }
        plan.rooms.push_back({index, visited(world, index), visited(world, index) && has_more(world, index)});
        if (room.kind == content::RoomDef::Kind::shaft) {
            plan.marks.push_back({Sign::lift, flat(room.middle())});
        } else if (room.kind == content::RoomDef::Kind::stairs) {
            plan.marks.push_back({Sign::stairs, flat(room.middle())});
        }
    }
}

std::optional<Sign> sign_of(const World& world, Index index) {
    switch (world.building.fixtures[index].kind) {
        case Fixture::bench: return Sign::bench;
        case Fixture::shrine: return Sign::shrine;
        case Fixture::bed: return Sign::bed;
        case Fixture::seal: return usable(world, index) ? std::optional(Sign::seal) : std::nullopt;
        default: return std::nullopt;
    }
}

void add_marks(const World& world, FloorPlan& plan) {
    const auto mark = [&](Sign sign, Vec3 at) {
        // A goal may be as high as the eye.
        if (floor_of(at.y - (sign == Sign::goal ? 1.0F : 0.0F)) == plan.floor) {
            plan.marks.push_back({sign, flat(at)});
        }
    };
    for (Index index = 0; index < world.fixtures.size(); ++index) {
        const content::FixtureDef& fixture = world.building.fixtures[index];
        if (const std::optional<Sign> sign = sign_of(world, index);
            sign && visited(world, world.building.place_of(fixture).room)) {
            mark(*sign, fixture.front);
        }
    }
    for (const station::Crate& crate : world.endless.crates) {
        if (crate.opened_at == never) {
            mark(Sign::crate, crate.at);
        }
    }
    for (const station::Goal& goal : station::goals(world)) {
        if (!goal.done() && goal.place) {
            mark(Sign::goal, *goal.place);
            break;
        }
    }
    mark(Sign::you, world.player.body.at);
}

}  // namespace

int floor_of(float height) { return static_cast<int>(std::lround(height / content::storey)); }

std::vector<FloorPlan> floor_plans(const World& world) {
    int lowest = floor_of(world.player.body.at.y);
    int highest = lowest;
    for (const content::RoomDef& room : world.building.rooms) {
        lowest = std::min(lowest, lowest_floor(room));
        highest = std::max(highest, highest_floor(room));
    }
    std::vector<FloorPlan> plans;
    for (int floor = highest; floor >= lowest; --floor) {
        FloorPlan& plan = plans.emplace_back();
        plan.floor = floor;
        add_openings(world, plan);
        add_rooms(world, plan);
        add_marks(world, plan);
    }
    return plans;
}

}  // namespace gwimun::app::bag
