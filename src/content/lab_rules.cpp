#include "content/lab_rules.hpp"

#include "content/content.hpp"
#include "content/reader.hpp"

namespace gwimun::content {
namespace {

constexpr double farthest = 4000;

/// The file gives heights.
Vec2 read_upwards(const Value& value) {
    const Vec2 pair = value.pair(-farthest, farthest);
    return {pair.x, -pair.y};
}

LabRules::Hero read_hero(const Value& table) {
    return {.size = table["size"].pair(1, 100),
            .run = table["run"].number(1, 1000),
            .jump = table["jump"].number(1, 1000),
            .double_jump = table["double_jump"].number(1, 1000),
            .dash_speed = table["dash_speed"].number(1, 1000),
            .dash_seconds = table["dash_seconds"].number(0.01, 2),
            .dash_cooldown = table["dash_cooldown"].number(0, 5),
            .stride = table["stride"].number(1, 100),
            .grace = table["grace"].number(0.1, 5)};
}

LabRules::Target read_target(const Value& table) {
    return {table["creature"].text(), table["cry"].text(), table["x"].number(0, farthest)};
}

LabRules::Ledge read_ledge(const Value& table) {
    const Vec2 span = table["span"].pair(0, farthest);
    return {span.x, span.y, -table["height"].number(1, farthest)};
}

LabRules::Prop read_prop(const Value& table) {
    const auto optional = [&](const char* key, float most, float otherwise) {
        return table.has(key) ? table[key].number(0, most) : otherwise;
    };
    return {table["sprite"].text(), read_upwards(table["at"]), optional("scale", 4, 1), optional("light", 1, 1),
            optional("glow", 200, 0)};
}

LabDemo::Line read_line(const Value& table) {
    const float from = table["at"].number(0, 20);
    return {table["do"].choice<LabAct>({"left", "right", "jump", "late_jump", "early_jump", "dash", "fire", "lob",
                                        "count_in", "on_the_beat", "dip", "caption", "volley"}),
            from, from + (table.has("for") ? table["for"].number(0, 60) : 0)};
}

void read_demos(const Value& list, LabRules& rules) {
    std::vector<std::string> ids;
    ids.reserve(feel::effect_count);
    for (std::size_t effect = 0; effect < feel::effect_count; ++effect) {
        ids.emplace_back(feel::id_of(static_cast<feel::Effect>(effect)));
    }
    for (const Value& table : list.items(1, feel::effect_count)) {
        const LabDemo demo{read_upwards(table["start"]), table.has("solid") && table["solid"].flag(),
                           each(table["script"].items(1, 32), read_line)};
        for (const Value& effect : table["shows"].items(1, feel::effect_count)) {
            if (const std::size_t index = effect.one_of(ids); index < ids.size()) {
                rules.demos.at(index) = demo;
            }
        }
    }
    for (std::size_t effect = 0; effect < feel::effect_count; ++effect) {
        if (rules.demos.at(effect).lines.empty()) {
            list.reject("has none that shows " + ids[effect]);
        }
    }
}

}  // namespace

LabRules read_lab(const std::filesystem::path& data_folder) {
    const Node data = merge_data(data_folder / "lab");
    Problems problems;
    const Value root(data, problems);
    const Value gun = root["gun"];
    const Value bomb = root["bomb"];
    const Value quarry = root["quarry"];
    LabRules rules{
        .width = root["width"].number(400, farthest),
        .start = root["start"].number(0, farthest),
        .gravity = root["gravity"].number(1, 10000),
        .hero = read_hero(root["hero"]),
        .gun = {read_upwards(gun["muzzle"]), gun["interval"].number(0.04, 5), gun["speed"].number(1, 2000),
                gun["seconds"].number(0.01, 5)},
        .bomb = {read_upwards(bomb["velocity"]), bomb["radius"].number(1, 400), bomb["damage"].whole(1, 1000)},
        .quarry = {quarry["size"].pair(1, 100), quarry["health"].whole(1, 1000), quarry["points"].whole(0, 10000),
                   quarry["walk"].number(0, 200), quarry["returns_after"].number(0.1, 60)},
        .targets = each(root["targets"].items(1, 16), read_target),
        .ledges = each(root["ledges"].items(0, 64), read_ledge),
        .props = each(root["props"].items(0, 128), read_prop),
        .demos = {}};
    read_demos(root["demos"], rules);
    problems.finish();
    return rules;
}

}  // namespace gwimun::content
