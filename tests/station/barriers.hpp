#pragma once

#include <vector>

#include "content/station/rules.hpp"

namespace gwimun::test {

/// The middle of a wall or door at floor level, and the way to the shooter's side.
struct Barrier {
    Vec3 at;
    Vec2 side;
    float half_thickness = 0;
};

inline std::vector<Barrier> barriers_of(const content::Building& building) {
    const auto has_level_floor = [&](Vec3 at) {
        const Index room = building.room_at(at);
        return room != no_index && building.rooms[room].kind <= content::RoomDef::Kind::terrace &&
               building.rooms[room].box.low.y == at.y;
    };
    std::vector<Barrier> barriers;
    for (const content::Solid& wall : building.solids) {
        const Vec3 at = at_height(flat(wall.box.centre()) - wall.inward * (content::half_wall / 2), wall.box.low.y);
        const Vec3 across = at_height(wall.inward * 0.5F, 0);
        if (wall.part == content::Solid::Part::wall && length(wall.box.footprint().size) > 1.5F &&
            has_level_floor(at + across) && has_level_floor(at - across)) {
            barriers.push_back({at, wall.inward, content::half_wall});
        }
    }
    for (const content::OpeningDef& door : building.openings) {
        if (door.leaf != no_index && !building.is_barred(door)) {
            barriers.insert(barriers.end(), {{door.at, door.normal, 0.04F}, {door.at, -door.normal, 0.04F}});
        }
    }
    return barriers;
}

/// Leaves only the floors, to show that it is the barrier that stops a thing.
inline void remove_barriers(content::StationRules& rules) {
    std::erase_if(rules.building.solids, [](const content::Solid& solid) {
        return solid.part != content::Solid::Part::floor && solid.part != content::Solid::Part::step;
    });
    for (content::OpeningDef& opening : rules.building.openings) {
        opening.kind = content::OpeningDef::Kind::arch;
    }
}

}  // namespace gwimun::test
