#include "station/stoop.hpp"

namespace gwimun::station {
namespace {

constexpr float waist = 0.5F;  // Share of the height.
constexpr float deepest_bow = 34;
constexpr float deepest_bow_at = 0.2F;  // The share of its height that it must lose.
constexpr float ducked_within = 0.8F;   // Metres from an opening.
constexpr float upright_beyond = 2;

float headroom(const content::Building& building, Index room, Vec3 feet, float height) {
    float free = height;
    if (room != no_index && !building.rooms[room].open_to_sky()) {
        free = std::min(free, building.rooms[room].box.high.y - feet.y);
    }
    for (const content::OpeningDef& opening : building.openings) {
        if (opening.walkable() && opening.top < free && std::abs(opening.at.y - feet.y) < 1) {
            const float gap = distance(flat(opening.hole().nearest(feet)), flat(feet));
            const float far = saturate((gap - ducked_within) / (upright_beyond - ducked_within));
            free = std::min(free, mix(opening.top, height, far));
        }
    }
    return free;
}

}  // namespace

Vec3 Stoop::applied(Vec3 point, float height) const {
    if (const float pivot = height * waist; point.y > pivot && bow > 0) {
        const Vec2 bent = rotated({point.y - pivot, point.z}, bow);
        point = {point.x, pivot + bent.x, bent.y};
    }
    return {point.x, point.y * squat, point.z};
}

Stoop stoop(const World& world, const Actor& actor, Vec3 feet) {
    const float height = world.shape_of(actor).height;
    if (height <= content::door_height) {
        return {};
    }
    const float free = headroom(world.building, actor.body.room, feet, height);
    const float bow = deepest_bow * saturate((1 - free / height) / deepest_bow_at);
    return {bow, std::min(1.0F, free / (height * mix(direction(bow).x, 1, waist)))};
}

}  // namespace gwimun::station
