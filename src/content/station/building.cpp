#include "content/station/building.hpp"

#include "content/station/reading.hpp"
#include "content/station/solids.hpp"

namespace gwimun::content {
namespace {

using Kind = OpeningDef::Kind;

ZoneDef read_zone(const Value& table) {
    return {table.key(), table["ambient"].colour(), table["fog"].colour(), table["fog_distance"].number(1, 1000)};
}

std::string read_surface(const Value& name) {
    name.needs(Need::Kind::file, "station/surfaces/" + name.text() + ".jpg");
    return name.text();
}

FinishDef read_finish(const Value& table) {
    return {table.key(),
            read_surface(table["floor"]),
            read_surface(table["wall"]),
            read_surface(table["ceiling"]),
            table["footing"].choice<Footing>({"tile", "carpet", "concrete", "metal", "water"}),
            table["acoustics"].choice<Acoustics>({"room", "hall", "garage", "steel", "outdoors"})};
}

Vec2 read_corner(const Value& corner) {
    const Vec2 point = corner.pair(0, widest_building);
    if (point != Vec2{std::floor(point.x), std::floor(point.y)}) {
        corner.reject("must be in whole metres");
    }
    return point;
}

RoomDef read_room(const Value& table, const Building& building) {
    RoomDef room{.id = table.key(),
                 .zone = table["zone"].one_of(ids_of(building.zones)),
                 .finish = table["finish"].one_of(ids_of(building.finishes)),
                 .starts_dark = table.has("dark") && table["dark"].flag(),
                 .where = table.where()};
    if (table.has("kind")) {
        room.kind = table["kind"].choice<RoomDef::Kind>({"plain", "hall", "terrace", "exit", "stairs", "shaft"});
    }
    const float ground = read_ground_height(table["floor"]);
    const float height = table.has("height") ? table["height"].number(2.8, 20) : 3.2F;
    room.box = {at_height(read_corner(table["from"]), ground), at_height(read_corner(table["to"]), ground + height)};
    const Vec2 size = room.box.footprint().size;
    if (std::min(size.x, size.y) < 2) {
        table["to"].reject_with(table["from"], "a room is at least 2 m each way, with `to` south-east of `from`");
        room.box.high = room.box.low + Vec3{2, height, 2};
    }
    if (room.kind == RoomDef::Kind::stairs) {
        room.rise = direction(90 * static_cast<float>(table["rises"].one_of({"east", "south", "west", "north"})));
        if (std::abs(dot(size, room.rise)) < 2 * stair_landing + 6 || height < storey + 2.8F) {
            table.reject("stairs need 10 m of length and 6.8 m of height");
        }
    }
    for (const RoomDef& other : building.rooms) {
        if (other.box.overlaps(room.box)) {
            table.reject("overlaps the room " + other.id);
        }
    }
    return room;
}

/// Metres of wall in a room, from the edge of an opening to the corner on that `side`.
float wall_beside(const OpeningDef& opening, const RoomDef& room, float side) {
    const float half = std::abs(dot(room.box.footprint().size, opening.along())) / 2;
    return half - side * dot(flat(opening.at - room.box.centre()), opening.along()) - opening.width / 2;
}

/// A leaf must end up along a wall, where it is in nobody's way: against a corner if one is near, or else folded back.
void hang(OpeningDef& door, const Building& building) {
    const auto room_for_leaf = [&](float side) {
        const auto fits = [&](Index room) {
            const float wall = wall_beside(door, building.rooms[room], side);
            return wall < 0.6F || wall > door_width + half_wall;
        };
        return std::ranges::count_if(door.rooms, fits);
    };
    door.hinge_side = room_for_leaf(1) >= room_for_leaf(-1) ? 1 : -1;
    for (std::size_t side = 0; side < 2; ++side) {
        const RoomDef& room = building.rooms[door.rooms.at(side)];
        door.swing.at(side) = wall_beside(door, room, door.hinge_side) > door_width + half_wall ? 168 : 92;
    }
    for (const Index index : door.rooms) {
        const RoomDef& room = building.rooms[index];
        if (room.kind == RoomDef::Kind::stairs && door.swing.at(door.rooms[0] == index ? 0 : 1) > 92 &&
            wall_beside(door, room, -door.hinge_side) < 0.6F) {
            door.hinge_side = -door.hinge_side;  // Folded back, it would cut into the steps.
            door.swing = {92, 92};
        }
    }
}

void shape(OpeningDef& opening, const Value& table) {
    constexpr std::array<float, 7> tops{2.8F, 2.6F, 3.2F, 3.2F, door_height, 2.8F, door_height};
    opening.top = tops.at(static_cast<std::size_t>(opening.kind));
    opening.bottom = opening.kind == Kind::window ? 1 : 0;
    if (opening.kind == Kind::door) {
        opening.width = door_width;
    } else {
        opening.width = opening.kind == Kind::lift ? 1.6F : table["width"].number(1, widest_building);
    }
}

void fit_door(OpeningDef& door, const Value& table, const Building& building) {
    door.leaf = table["leaf"].one_of(ids_of(building.props));
    door.lock = read_lock(table);
    door.price = read_price(table, door.lock);
    if (door.lock == Lock::bolt) {
        door.bolted_in = table["bolted_in"].one_of(ids_of(building.rooms));
        if (std::ranges::count(door.rooms, door.bolted_in) == 0) {
            table["bolted_in"].reject("must be one of the door's two rooms");
        }
    }
}

void add_opening(const Value& table, Building& building) {
    OpeningDef opening{
        .kind = table["kind"].choice<Kind>({"arch", "window", "bars", "fence", "door", "shutter", "lift"}),
        .at = at_height(table["at"].pair(0, widest_building), read_ground_height(table["floor"])),
        .where = table.where()};
    shape(opening, table);
    for (const Vec2 normal : {Vec2{1, 0}, Vec2{0, 1}}) {
        const Vec3 across = at_height(normal * (half_wall / 2), 0);
        const std::array rooms{building.room_at(opening.at - across), building.room_at(opening.at + across)};
        if (rooms[0] != rooms[1]) {
            opening.normal = normal;
            opening.rooms = rooms;
        }
    }
    if (opening.kind == Kind::door) {
        fit_door(opening, table, building);
    }
    const auto outside = std::ranges::count(opening.rooms, no_index);
    const auto is = [&](RoomDef::Kind kind) {
        return std::ranges::any_of(opening.rooms,
                                   [&](Index room) { return room != no_index && building.rooms[room].kind == kind; });
    };
    const auto too_wide = [&](Index room) {
        return room != no_index && std::min(wall_beside(opening, building.rooms[room], 1),
                                            wall_beside(opening, building.rooms[room], -1)) < -0.001F;
    };
    const auto collides = [&](const OpeningDef& other) {
        return other.normal == opening.normal && other.hole().grown(-0.01F).overlaps(opening.hole());
    };
    if (outside == 2) {
        table.reject("is not on a wall of that floor");
    } else if (std::ranges::any_of(opening.rooms, too_wide)) {
        table.reject("runs past the end of its wall");
    } else if (outside == 1 && opening.walkable() && (opening.kind != Kind::arch || !is(RoomDef::Kind::exit))) {
        table.reject("leads out of the building, which only an arch of the exit may");
    } else if (is(RoomDef::Kind::shaft) != (opening.kind == Kind::lift)) {
        table.reject("a shaft's openings are lifts, and a lift opens on a shaft");
    } else if (std::ranges::any_of(building.openings, collides)) {
        table.reject("overlaps another opening");
    } else {
        if (opening.kind == Kind::door) {
            hang(opening, building);
        }
        building.openings.push_back(std::move(opening));
    }
}

BakedMesh read_mesh(const Value& table) {
    constexpr int most = 20'000;
    BakedMesh mesh{.where = table.where()};
    for (const Value& vertex : table["vertices"].items(3, most)) {
        mesh.vertices.push_back(read_triple(vertex, -100'000, 100'000) / 100);
    }
    const int last = std::max(0, static_cast<int>(mesh.vertices.size()) - 1);
    for (const Value& polygon : table["polygons"].items(1, most)) {
        mesh.polygons.push_back(
            each(polygon.items(3, 6), [&](const Value& corner) { return static_cast<Index>(corner.whole(0, last)); }));
    }
    for (const Value& room : table["rooms"].entries(0, 1000)) {
        mesh.fingerprints.emplace_back(room.key(), room.text());
    }
    return mesh;
}

}  // namespace

Box OpeningDef::hole(float depth) const {
    const Vec2 size = normal.x != 0 ? Vec2{2 * depth, width} : Vec2{width, 2 * depth};
    return Box::over(Rect::around(flat(at), size), at.y + bottom, at.y + top);
}

Index Building::room_at(Vec3 point) const {
    constexpr float slack = 0.25F;  // Floors are further than this above the ceilings below them.
    for (Index index = 0; index < rooms.size(); ++index) {
        const RoomDef& room = rooms[index];
        if (room.box.footprint().contains(flat(point)) && point.y >= room.box.low.y - slack &&
            (point.y <= room.box.high.y + slack || room.open_to_sky())) {
            return index;
        }
    }
    return no_index;
}

Index Building::first_room(RoomDef::Kind kind) const {
    const auto found = std::ranges::find(rooms, kind, &RoomDef::kind);
    return found == rooms.end() ? no_index : static_cast<Index>(found - rooms.begin());
}

Building read_building(const Value& station) {
    const Value level = station["level"];
    Building building{.zones = each(level["zones"].entries(1, 16), read_zone),
                      .finishes = each(level["finishes"].entries(1, 64), read_finish),
                      .props = each(station["props"].entries(1, 500), read_station_prop),
                      .mesh = read_mesh(station["mesh"]),
                      .where = level.where()};
    for (const Value& room : level["rooms"].entries(1, 128)) {
        building.rooms.push_back(read_room(room, building));
    }
    if (building.zones.empty() || building.finishes.empty() || building.props.empty() || building.rooms.empty()) {
        return building;  // Which has been reported, and the rest refers to them.
    }
    if (std::ranges::count(building.rooms, RoomDef::Kind::shaft, &RoomDef::kind) > 1) {
        level["rooms"].reject("may hold one shaft at most");
    }
    for (const Value& opening : level["openings"].items(1, 400)) {
        add_opening(opening, building);
    }
    read_contents(station, building);
    building.solids = assemble(building);
    return building;
}

}  // namespace gwimun::content
