#include "content/station/scavenging_rules.hpp"

#include <algorithm>

#include "content/station/reading.hpp"

namespace gwimun::content {
namespace {

using Kind = FixtureDef::Kind;

StashTheme read_theme(const Value& list) {
    StashTheme theme{list.key()};
    for (const Value& item : list.items(0, item_names.size())) {
        theme.keeps.at(item.one_of({item_names.begin(), item_names.end()})) = true;
    }
    return theme;
}

Budget read_budget(const Value& table, const Building& building) {
    std::vector<std::string> places = ids_of(building.zones);
    std::ranges::copy(ids_of(building.rooms), std::back_inserter(places));
    table.key_among(places);
    Budget budget{table.key(), read_stacks(table), {}};
    for (const Stack& stack : budget.stock) {
        if (is_key_item(stack.item) && stack.item != Item::pouch) {
            table[name_of(stack.item)].reject("a gun or a key item cannot be left to a stash");
        }
    }
    return budget;
}

/// Whether there is room to stand at `feet`, with no other furniture between there and a thing's `face`.
bool is_open_floor(const Building& building, Index room, Vec3 face, Vec3 feet) {
    constexpr float elbow_room = 0.3F;
    const Vec2 halfway = flat(mix(face, feet, 0.5F));
    const auto is_in_the_way = [&](const Furnishing& thing) {
        return thing.room == room && building.props[thing.prop].blocks != Blocks::nothing &&
               (thing.box.footprint().grown(elbow_room).contains(flat(feet)) ||
                thing.box.footprint().grown(elbow_room).contains(halfway));
    };
    return building.rooms[room].box.footprint().grown(-half_wall - elbow_room).contains(flat(feet)) &&
           std::ranges::none_of(building.furniture, is_in_the_way);
}

/// Nothing if there is no room to stand before it. Any side of a bed will do.
std::optional<FixtureDef> fixture_in(const Building& building, Index furnishing, Kind kind) {
    const Furnishing& thing = building.furniture[furnishing];
    const StationProp& prop = building.props[thing.prop];
    const float depth = prop.mount == StationProp::Mount::wall ? prop.size.z : prop.size.z / 2;
    for (int side = 0; side < (kind == Kind::bed ? 4 : 1); ++side) {
        const Vec3 facing = at_height(direction(thing.yaw + 90 * static_cast<float>(side)), 0);
        const Vec3 face = thing.at + facing * (side % 2 == 0 ? depth : prop.size.x / 2);
        if (const Vec3 front = face + facing * 0.7F; is_open_floor(building, thing.room, face, front)) {
            return FixtureDef{.kind = kind,
                              .furnishing = furnishing,
                              .handle = raised(face + facing * 0.05F, std::min(1.2F, prop.size.y * 0.85F)),
                              .front = front,
                              .where = building.rooms[thing.room].where};
        }
    }
    return std::nullopt;
}

/// A room's own budget comes before its zone's.
void join_budget(ScavengingRules& rules, const Building& building, Index fixture) {
    const RoomDef& room = building.rooms[building.place_of(building.fixtures[fixture]).room];
    for (const std::string& id : {room.id, building.zones[room.zone].id}) {
        if (const auto budget = std::ranges::find(rules.budgets, id, &Budget::id); budget != rules.budgets.end()) {
            budget->stashes.push_back(fixture);
            return;
        }
    }
}

void add_fixtures(const Value& table, ScavengingRules& rules, Building& building) {
    constexpr std::array kinds{Kind::stash, Kind::bed, Kind::bench, Kind::shrine};
    const Index prop = table.key_among(ids_of(building.props));
    const Kind kind = kinds.at(table["kind"].one_of({"stash", "bed", "bench", "shrine"}));
    Index theme = no_index;
    if (kind == Kind::stash || kind == Kind::bed) {
        theme = table["theme"].one_of(ids_of(rules.themes));
        rules.search_times[prop] = table["seconds"].seconds(0.1, 60);
    }
    for (Index index = 0; index < building.furniture.size(); ++index) {
        std::optional<FixtureDef> fixture =
            building.furniture[index].prop == prop ? fixture_in(building, index, kind) : std::nullopt;
        if (!fixture) {
            continue;
        }
        fixture->theme = theme;
        building.fixtures.push_back(std::move(*fixture));
        if (theme != no_index) {
            join_budget(rules, building, static_cast<Index>(building.fixtures.size() - 1));
        }
    }
}

}  // namespace

ScavengingRules read_scavenging(const Value& station, Building& building) {
    const Value table = station["scavenging"];
    ScavengingRules rules{.noise = table["noise"].number(0, 500),
                          .crouched_noise = table["crouched_noise"].number(0, 500),
                          .crouched_pace = table["crouched_pace"].number(0.1, 1),
                          .empty_share = table["empty_share"].number(0, 1),
                          .beat = table["beat"].seconds(0.25, 5),
                          .bed_points = table["bed_points"].whole(0, 1'000'000),
                          .bed_points_a_beat = table["bed_points_a_beat"].whole(1, 1'000'000),
                          .bed_flinch = table["bed_flinch"].seconds(0, 60),
                          .themes = each(table["themes"].entries(1, 32), read_theme),
                          .budgets = each(table["budgets"].entries(0, 150),
                                          [&](const Value& budget) { return read_budget(budget, building); }),
                          .search_times = std::vector<Time>(building.props.size())};
    rules.bundles.fill(1);
    for (const Value& size : table["bundles"].entries(0, item_names.size())) {
        rules.bundles.at(size.key_among({item_names.begin(), item_names.end()})) = size.whole(1, 999);
    }
    for (const Value& prop : table["props"].entries(0, 500)) {
        if (!building.props.empty()) {  // Which has been reported.
            add_fixtures(prop, rules, building);
        }
    }
    return rules;
}

}  // namespace gwimun::content
