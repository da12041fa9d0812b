#include "content/station/reading.hpp"

namespace gwimun::content {
namespace {

using Mount = StationProp::Mount;

const std::vector<std::string>& items() {
    static const std::vector<std::string> names(item_names.begin(), item_names.end());
    return names;
}

float optional_number(const Value& table, std::string_view key, double low, double high, float otherwise = 0) {
    return table.has(key) ? table[key].number(low, high) : otherwise;
}

Vec3 read_place(const Value& table, const RoomDef& room, double lowest = -3, double highest = 20) {
    Vec3 place = room.middle();
    if (const std::vector<Value> both = table["at"].items(2, 2); !both.empty()) {
        place.x = both[0].number(room.box.low.x, room.box.high.x);
        place.z = both[1].number(room.box.low.z, room.box.high.z);
    }
    return raised(place, optional_number(table, "up", lowest, highest));
}

/// Moves a point to the face of the nearest wall, and returns the way that the wall faces.
Vec2 put_on_wall(Vec3& point, const RoomDef& room) {
    const Rect inside = room.box.footprint().grown(-half_wall);
    const std::array gaps{point.x - inside.corner.x, point.z - inside.corner.y, inside.end().x - point.x,
                          inside.end().y - point.z};
    const auto nearest = std::ranges::min_element(gaps);
    const Vec2 inward = direction(90 * static_cast<float>(nearest - gaps.begin()));
    point -= at_height(inward * *nearest, 0);
    return inward;
}

Furnishing furnish(const Value& table, Index kind, Index room, const Building& building) {
    const StationProp& prop = building.props[kind];
    Furnishing thing{.prop = kind, .room = room, .at = read_place(table, building.rooms[room])};
    Vec3 middle = thing.at;
    if (prop.mount == Mount::wall) {
        const Vec2 inward = put_on_wall(thing.at, building.rooms[room]);
        thing.yaw = degrees_of(inward);
        middle = thing.at + at_height(inward * (prop.size.z / 2), 0);
    } else {
        thing.yaw = optional_number(table, "yaw", -360, 360, 90);
    }
    const float height = building.rooms[room].box.high.y - building.rooms[room].box.low.y;
    if (prop.mount == Mount::ceiling) {
        thing.at.y += height;
        middle.y = thing.at.y - prop.size.y;
    }
    const Vec2 facing = direction(thing.yaw);
    const Vec2 size = Vec2{std::abs(facing.x), std::abs(facing.y)} * prop.size.z +
                      Vec2{std::abs(facing.y), std::abs(facing.x)} * prop.size.x;
    const float tall = prop.id == "pillar" ? height : prop.size.y;
    thing.box = Box::over(Rect::around(flat(middle), size), middle.y + std::min(prop.underside, tall), middle.y + tall);
    return thing;
}

PictureDef read_picture(const Value& table, Index room, const Building& building) {
    PictureDef picture{.name = table["picture"].text(),
                       .room = room,
                       .at = read_place(table, building.rooms[room]),
                       .scale = optional_number(table, "scale", 0.05, 20, 1)};
    table["picture"].needs(Need::Kind::file, "station/pictures/" + picture.name + ".png");
    const bool on_floor = table.has("yaw");
    const Vec2 facing =
        on_floor ? direction(table["yaw"].number(-360, 360)) : put_on_wall(picture.at, building.rooms[room]);
    picture.normal = on_floor ? Vec3{0, 1, 0} : at_height(facing, 0);
    picture.right = at_height(-perpendicular(facing), 0);
    return picture;
}

void add_fixture(const Value& table, Building& building) {
    constexpr std::array props{"weapon_locker", "light_switch", "lift_button", "shutter_button",
                               "generator",     "cctv_desk",    "seal",        "vent"};
    FixtureDef fixture{
        .kind = table["kind"].choice<FixtureDef::Kind>(
            {"locker", "light_switch", "lift_button", "shutter_button", "generator", "cctv", "seal", "vent"}),
        .furnishing = static_cast<Index>(building.furniture.size()),
        .where = table.where()};
    if (fixture.kind == FixtureDef::Kind::locker) {
        fixture.lock = read_lock(table);
        fixture.price = read_price(table, fixture.lock);
        fixture.holds = read_stacks(table["holds"]);
        if (fixture.lock == Lock::bolt) {
            table["lock"].reject("a locker has no bolt");
        }
    }
    const std::string name = props.at(static_cast<std::size_t>(fixture.kind));
    const auto prop = std::ranges::find(building.props, name, &StationProp::id);
    const Index room = table["room"].one_of(ids_of(building.rooms));
    if (prop == building.props.end()) {
        table.reject("needs the prop " + name);
        return;
    }
    const Furnishing& thing = building.furniture.emplace_back(
        furnish(table, static_cast<Index>(prop - building.props.begin()), room, building));
    const bool on_wall = prop->mount == Mount::wall;
    const Vec3 facing = at_height(direction(thing.yaw), 0);
    const Vec3 face = thing.at + facing * (on_wall ? prop->size.z : prop->size.z / 2);
    fixture.handle = raised(face + facing * 0.05F, on_wall ? 1.25F : std::min(1.2F, prop->size.y * 0.7F));
    fixture.front = face + facing * 0.7F;
    if (building.room_at(fixture.front) == no_index) {
        table.reject("faces out of the building");
    }
    building.fixtures.push_back(std::move(fixture));
}

/// Without `up`, a thing lies on whatever furniture is under it.
Vec3 read_spot(const Value& table, const Building& building) {
    constexpr float highest_shelf = 1.5F;
    const Index room = table["room"].one_of(ids_of(building.rooms));
    const Box& box = building.rooms[room].box;
    const Vec3 floor = read_place(table, building.rooms[room], 0, std::floor(box.high.y - box.low.y));
    Vec3 spot = floor;
    for (const Furnishing& thing : building.furniture) {
        if (thing.room == room && building.props[thing.prop].blocks != Blocks::nothing &&
            thing.box.footprint().contains(flat(spot)) && thing.box.high.y <= floor.y + highest_shelf &&
            !table.has("up")) {
            spot.y = std::max(spot.y, thing.box.high.y);
        }
    }
    return spot;
}

LootDef read_loot(const Value& table, const Building& building) {
    LootDef loot{{table["item"].choice<Item>(items()), table["count"].whole(1, 999)},
                 table["copies"].whole(0, 100),
                 each(table["spots"].items(1, 100), [&](const Value& spot) { return read_spot(spot, building); }),
                 table.where()};
    if (loot.copies > std::ssize(loot.spots)) {
        table["copies"].reject_with(table["spots"], "there must be a spot for each copy");
    }
    return loot;
}

}  // namespace

std::vector<Stack> read_stacks(const Value& table) {
    return each(table.entries(0, item_names.size()), [](const Value& count) {
        return Stack{static_cast<Item>(count.key_among(items())), count.whole(0, 999)};
    });
}

StationProp read_station_prop(const Value& table) {
    table.needs(Need::Kind::file, "models/props/" + table.key() + ".glb");
    constexpr std::array blocks{Blocks::nothing, Blocks::bodies, Blocks::sight};
    StationProp prop{.id = table.key(),
                     .size = read_triple(table["size"], 0, 20),
                     .underside = optional_number(table, "underside", 0, 20),
                     .mount = table["mount"].choice<Mount>({"floor", "wall", "ceiling"}),
                     .blocks = blocks.at(table["blocks"].one_of({"nothing", "bodies", "shots"})),
                     .material = table["material"].choice<Material>({"concrete", "metal", "wood", "glass", "cloth"})};
    if (prop.underside > prop.size.y) {
        table["underside"].reject_with(table["size"], "the underside must be below the top");
        prop.underside = 0;
    }
    if (table.has("lamp")) {
        const Value lamp = table["lamp"];
        prop.lamp = {read_triple(lamp["at"], -20, 20), lamp["colour"].colour(), lamp["reach"].number(0.1, 30),
                     lamp["power"].one_of({"battery", "mains"}) == 1, optional_number(lamp, "flicker", 0, 1)};
    }
    return prop;
}

void read_contents(const Value& station, Building& building) {
    const std::vector<std::string> rooms = ids_of(building.rooms);
    const std::vector<std::string> props = ids_of(building.props);
    constexpr std::size_t most_in_room = 200;
    for (const Value& list : station["furniture"].entries(0, rooms.size())) {
        const Index room = list.key_among(rooms);
        for (const Value& table : list.items(0, most_in_room)) {
            if (table.has("picture")) {
                building.pictures.push_back(read_picture(table, room, building));
            } else {
                building.furniture.push_back(furnish(table, table["prop"].one_of(props), room, building));
            }
        }
    }
    const Value level = station["level"];
    for (const Value& table : level["fixtures"].items(1, 300)) {
        add_fixture(table, building);
    }
    building.loot =
        each(station["loot"].entries(0, 100), [&](const Value& table) { return read_loot(table, building); });
    building.start = read_spot(level["start"], building);
    building.start_yaw = level["start"]["yaw"].number(-360, 360);
    building.prison = read_spot(level["prison"], building);
}

}  // namespace gwimun::content
