#include "content/station/security_rules.hpp"

#include "content/station/reading.hpp"

namespace gwimun::content {
namespace {

constexpr Vec3 camera_head{0, 2.86F, 0.28F};  // Where the bracket's model holds it.

SecurityRules::Cameras read_cameras(const Value& table) {
    return {.sweep = table["sweep"].number(0, 85),
            .sweep_lasts = table["sweep_lasts"].seconds(1, 600),
            .tilt = table["tilt"].number(0, 80),
            .cone = table["cone"].number(5, 120),
            .sight_lit = table["sight_lit"].number(0, 100),
            .sight_dark = table["sight_dark"].number(0, 100),
            .notices_in = table["notices_in"].seconds(0.05, 60),
            .forgets_in = table["forgets_in"].seconds(0.05, 60)};
}

SecurityRules::Alarm read_alarm(const Value& table) {
    return {.lasts = table["lasts"].seconds(0.5, 600),
            .cooldown = table["cooldown"].seconds(0.5, 3600),
            .noise = table["noise"].number(0, 500),
            .summons = table["summons"].whole(0, 50),
            .most_alive = table["most_alive"].whole(0, 100)};
}

SecurityRules::Glass read_glass(const Value& table) {
    return {.noise = table["noise"].number(0, 500),
            .step_noise = table["step_noise"].number(0, 500),
            .crouched_noise = table["crouched_noise"].number(0, 500),
            .scatters = table["scatters"].number(0.3, 2)};
}

SecurityRules::Gas read_gas(const Value& table) {
    const SecurityRules::Gas gas{.fuse = table["fuse"].seconds(0.05, 30),
                                 .to_monsters = table["to_monsters"].number(0, 1'000'000),
                                 .to_player = table["to_player"].number(0, 1'000'000),
                                 .full_radius = table["full_radius"].number(0, 20),
                                 .radius = table["radius"].number(0.5, 20)};
    if (gas.full_radius >= gas.radius) {
        table["full_radius"].reject_with(table["radius"], "the full radius must be less than the radius");
    }
    return gas;
}

SecurityRules::Cables read_cables(const Value& table) {
    return {.rests = table["rests"].seconds(0, 600),
            .warns = table["warns"].seconds(0.1, 60),
            .arcs = table["arcs"].seconds(0, 60),
            .radius = table["radius"].number(0.1, 20),
            .damage = table["damage"].number(0, 1000),
            .speed_factor = table["speed_factor"].number(0.1, 1),
            .slows_for = table["slows_for"].seconds(0, 10)};
}

}  // namespace

SecurityRules read_security(const Value& station) {
    const Value table = station["security"];
    return {read_cameras(table["cameras"]), read_alarm(table["alarm"]), read_glass(table["glass"]),
            read_gas(table["gas"]), read_cables(table["cables"])};
}

void add_security_fixtures(Building& building) {
    for (Index index = 0; index < building.furniture.size(); ++index) {
        const Furnishing& thing = building.furniture[index];
        const StationProp& prop = building.props[thing.prop];
        const bool camera = prop.id == camera_prop;
        if (camera || prop.id == cylinder_prop) {
            const Vec2 facing = direction(thing.yaw);
            const RoomDef& room = building.rooms[thing.room];
            building.fixtures.push_back(
                {.kind = camera ? FixtureDef::Kind::camera : FixtureDef::Kind::cylinder,
                 .furnishing = index,
                 .handle = thing.at + turned(camera ? camera_head : Vec3{0, prop.size.y * 0.7F, 0}, facing),
                 .front = at_height(flat(thing.at) + facing * 0.7F, room.box.low.y),
                 .where = room.where});
        }
    }
}

}  // namespace gwimun::content
