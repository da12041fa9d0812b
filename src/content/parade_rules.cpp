#include "content/parade_rules.hpp"

#include "content/reader.hpp"

namespace gwimun::content {
namespace {

constexpr float widest_ground = 40'000;
constexpr float room_for_one = 4500;  // Square px: a body in a packed crowd, and its share of the houses.

/// One copy of the village. Every other one is mirrored, so that roads and streams meet at the seams.
struct Tile {
    Vec2 size;
    Vec2 count;
    Vec2 cell;

    /// Past a seam is another tile's business. Past the rim, strokes run on into the woods.
    static float along(float at, float side, float place, float places) {
        const float turned = static_cast<int>(place) % 2 == 0 ? at : side - at;
        return place * side + std::clamp(turned, place == 0 ? -side : 0, place + 1 == places ? side * 2 : side);
    }
    Vec2 operator()(Vec2 point) const {
        return {along(point.x, size.x, cell.x, count.x), along(point.y, size.y, cell.y, count.y)};
    }
};

GroundDef tiled(const GroundDef& village, int across, int down) {
    const Vec2 count{static_cast<float>(across), static_cast<float>(down)};
    const auto tile = [&](int column, int row) {
        return Tile{village.size, count, {static_cast<float>(column), static_cast<float>(row)}};
    };
    GroundDef ground = village;
    ground.size = {village.size.x * count.x, village.size.y * count.y};
    ground.start = tile(across / 2, down / 2)(village.start);
    ground.strokes.clear();
    ground.places.clear();
    for (const StrokeDef& stroke : village.strokes) {
        for (int i = 0; i < across * down; ++i) {
            std::vector<Vec2>& points = ground.strokes.emplace_back(stroke).points;
            std::ranges::transform(points, points.begin(), tile(i % across, i / across));
        }
    }
    for (int i = 0; i < across * down; ++i) {
        for (const Place& place : village.places) {
            if (Rect{{}, village.size}.contains(place.at)) {
                ground.places.push_back({place.prop, tile(i % across, i / across)(place.at)});
            }
        }
    }
    return ground;
}

HostStage read_stage(const Value& table) {
    return {.at = table["at"].seconds(0, 36'000),
            .monsters = table["monsters"].whole(1, largest_host),
            .zoom = table["zoom"].number(1, 3),
            .health = table["health"].number(0.1, 1000),
            .level = table["level"].whole(1, 500)};
}

GroundDef read_villages(const Value& villages, const GroundDef& village, int monsters) {
    const std::vector<int> asked = each(villages.items(2, 2), [](const Value& count) { return count.whole(1, 6); });
    if (asked.size() != 2 || village.size.x <= 0 || village.size.y <= 0) {
        return village;
    }
    // Fewer of a large village do, and the maps of more would not fit in memory.
    const auto fitting = [](int count, float side) { return std::min(count, static_cast<int>(widest_ground / side)); };
    GroundDef ground = tiled(village, fitting(asked[0], village.size.x), fitting(asked[1], village.size.y));
    if (villages.layer() > 0 && ground.size.x * ground.size.y < room_for_one * static_cast<float>(monsters)) {
        villages.reject("leaves no room for a host of " + std::to_string(monsters));
    }
    return ground;
}

}  // namespace

ParadeRules read_parade(const Value& table, const GroundDef& village) {
    const Value muster = table["muster"];
    const Value past_caps = table["past_caps"];
    const Value grasp = table["grasp"];
    ParadeRules rules{.opening_level = table["opening_level"].whole(1, 100),
                      .host = each(table["host"].items(1, 100), read_stage),
                      .health_doubles = table["health_doubles_seconds"].seconds(1, 36'000),
                      .muster = {.depth = muster["depth"].number(500, 20'000),
                                 .file = muster["file"].whole(1, 500),
                                 .file_share = muster["file_share"].number(0, 0.01),
                                 .most_per_second = muster["most_per_second"].number(1, 100'000)},
                      .past_caps = {.from_level = past_caps["from_level"].whole(1, 1000),
                                    .damage = past_caps["damage"].number(0, 10),
                                    .radius = past_caps["radius"].number(0, 1),
                                    .most_radius = past_caps["most_radius"].number(1, 4)},
                      .grasp = {.reach = grasp["reach"].number(20, 1000),
                                .warns_after = grasp["warns_after"].seconds(0, 36'000),
                                .takes_hold = grasp["seconds"].seconds(1, 36'000),
                                .share = grasp["share"].number(0, 1)}};
    if (rules.grasp.warns_after >= rules.grasp.takes_hold) {
        grasp["warns_after"].reject_with(grasp["seconds"], "warns_after must be less than seconds");
    }
    if (rules.host.empty()) {
        rules.host.emplace_back();
    }
    std::ranges::stable_sort(rules.host, {}, &HostStage::at);
    rules.ground =
        read_villages(table["villages"], village, std::ranges::max(rules.host, {}, &HostStage::monsters).monsters);
    return rules;
}

}  // namespace gwimun::content
