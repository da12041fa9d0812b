#include "station/doors.hpp"

#include <ranges>

#include "station/geometry.hpp"
#include "station/solid_grid.hpp"

namespace gwimun::station {
namespace {

using content::OpeningDef;
using What = DoorMoved::What;

bool leaf_is_stopped(const World& world, Index index, float to) {
    const OpeningDef& opening = world.building.openings[index];
    const Door& door = world.doors[index];
    const Panel before = panels(opening, door.open).leaves.front();
    const Panel after = panels(opening, to).leaves.front();
    const auto stops = [&](const Body& body) {
        const float gap = distance_to_segment(flat(body.at), after.from, after.to);
        return std::abs(body.at.y - opening.at.y) < opening.top && gap < body.radius + half_panel &&
               gap < distance_to_segment(flat(body.at), before.from, before.to);
    };
    const auto actor_stops = [&](const Actor& actor) { return actor.present() && stops(actor.body); };
    return stops(world.player.body) || (door.wanted == 0 && std::ranges::any_of(world.actors, actor_stops));
}

/// A closing leaf that has stopped on a walker would hold her back for as long as she holds it.
bool walks_into_leaf(const World& world, Index door, Vec3 from, Vec3 toward) {
    constexpr float touching = 0.6F;
    const OpeningDef& opening = world.building.openings[door];
    const Panel leaf = panels(opening, world.doors[door].open).leaves.front();
    const auto gap = [&](Vec2 point) { return distance_to_segment(point, leaf.from, leaf.to); };
    return !world.doors[door].shut() && std::abs(from.y - opening.at.y) < opening.top && gap(flat(from)) < touching &&
           gap(flat(from) + unit(flat(toward - from)) * 0.05F) < gap(flat(from));
}

void swing(World& world, Index door, Vec3 opener, What what) {
    const OpeningDef& opening = world.building.openings[door];
    const float open = world.doors[door].open;
    // One that is ajar goes on the way that it stands, or it would sweep back through the doorway.
    const bool ahead = std::abs(open) > 25 ? open > 0 : dot(flat(opener - opening.at), opening.normal) < 0;
    world.doors[door].wanted = ahead ? opening.swing[1] : -opening.swing[0];
    world.doors[door].blows = 0;
    world.events.emplace_back(DoorMoved{door, what});
}

}  // namespace

bool stands_open(const World& world, Index door) {
    const OpeningDef& opening = world.building.openings[door];
    if (opening.kind == OpeningDef::Kind::door) {
        return world.doors[door].wanted != 0;
    }
    return !opening.moves() || world.doors[door].open > 0.7F;
}

void open_door(World& world, Index door, Vec3 opener) { swing(world, door, opener, What::opening); }

void close_door(World& world, Index door) {
    world.doors[door].wanted = 0;
    world.events.emplace_back(DoorMoved{door, What::closing});
}

void batter_door(World& world, Index door, Vec3 monster, bool mighty) {
    if (stands_open(world, door)) {
        return;
    }
    if (!world.warded(door) &&
        (++world.doors[door].blows >= world.rules.monsters.blows_to_break_in || mighty || !world.doors[door].shut())) {
        swing(world, door, monster, What::burst);
    } else {
        world.events.emplace_back(DoorMoved{door, What::battered});
    }
}

void move_doors(World& world) {
    for (const Index index : world.solids->movers()) {
        Door& door = world.doors[index];
        const OpeningDef::Kind kind = world.building.openings[index].kind;
        if (door.open == door.wanted || kind == OpeningDef::Kind::lift) {
            continue;
        }
        const bool swings = kind == OpeningDef::Kind::door;
        const content::WorksRules& works = world.rules.works;
        const float stroke =
            (swings ? works.door_speed : 1 / to_seconds(works.shutter_rises)) * world.clocks.world.dt();
        const float to = std::clamp(door.wanted, door.open - stroke, door.open + stroke);
        if (!swings || !leaf_is_stopped(world, index, to)) {
            door.open = to;
            if (door.shut() && door.wanted == 0) {
                world.events.emplace_back(DoorMoved{index, What::shut});
            }
        }
    }
}

Path find_path(const World& world, Vec3 from, Vec3 to, Index shuns) {
    constexpr float shut_toll = 3;
    constexpr float longest_detour = 25;
    std::vector<float> tolls(world.doors.size());
    for (const Index index : world.solids->movers()) {
        if (!stands_open(world, index)) {
            const bool gives = world.building.openings[index].leaf != no_index && !world.doors[index].locked;
            tolls[index] = gives ? shut_toll : no_way;
        }
    }
    if (shuns != no_index && tolls[shuns] != no_way) {
        tolls[shuns] += longest_detour;
    }
    return world.mesh->find(from, to, tolls);
}

Index door_ahead(const World& world, Vec3 from, std::span<const Vec3> corners) {
    constexpr float arm_length = 1.25F;
    for (const Index index : world.solids->movers()) {
        const OpeningDef& opening = world.building.openings[index];
        if (opening.leaf == no_index || corners.empty() || stands_open(world, index)) {
            continue;
        }
        if (within(opening.at, from, 2 * opening.width) && walks_into_leaf(world, index, from, corners.back())) {
            return index;
        }
        if (!within(opening.at, from, arm_length)) {
            continue;
        }
        Vec2 last = flat(from - opening.at);
        for (const Vec3 corner : corners | std::views::reverse | std::views::take(3)) {
            const Vec2 next = flat(corner - opening.at);
            const float before = dot(last, opening.normal);
            const float after = dot(next, opening.normal);
            if (before * after < 0 && length(mix(last, next, before / (before - after))) < opening.width) {
                return index;
            }
            last = next;
        }
    }
    return no_index;
}

}  // namespace gwimun::station
