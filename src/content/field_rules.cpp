#include "content/field_rules.hpp"

#include "content/reader.hpp"

namespace gwimun::content {
namespace {

constexpr int most_monsters = 5000;

std::size_t count_of(const Value& value, int low, int high) { return static_cast<std::size_t>(value.whole(low, high)); }

std::array<float, ordinary_ranks> by_rank(const Value& list, double high) {
    std::array<float, ordinary_ranks> values{};
    std::ranges::transform(list.items(ordinary_ranks, ordinary_ranks), values.begin(),
                           [high](const Value& value) { return value.number(0, high); });
    return values;
}

PlayerDef read_player(const Value& table, const Arsenal& arsenal) {
    return {.health = table["health"].number(1, 1'000'000),
            .speed = table["speed"].number(1, 1000),
            .radius = table["radius"].number(4, 30),
            .grace = table["grace"].seconds(0, 10),
            .critical_chance = table["critical_chance"].number(0, 1),
            .critical_factor = table["critical_factor"].number(1, 10),
            .pickup_range = table["pickup_range"].number(0, 5000),
            .dash_speed = table["dash_speed"].number(1, 1500),
            .dash_lasts = table["dash_seconds"].seconds(0.02, 2),
            .dash_cooldown = table["dash_cooldown"].seconds(0.1, 600),
            .weapon = table["weapon"].one_of(ids_of(arsenal.weapons))};
}

GrowthDef read_growth(const Value& table) {
    constexpr int most_xp = 10'000'000;
    return {.xp_to_next = each(table["xp_to_next"].items(1, 200), [](const Value& xp) { return xp.whole(1, most_xp); }),
            .xp_step_after = table["xp_step_after"].whole(1, 100'000),
            .cards = count_of(table["cards"], 1, 4),
            .weapon_slots = count_of(table["weapon_slots"], 1, 8),
            .charm_slots = count_of(table["charm_slots"], 0, 8),
            .new_weapon_weight = table["new_weapon_weight"].number(0.01, 100),
            .weapon_weight = table["weapon_weight"].number(0.01, 100),
            .new_charm_weight = table["new_charm_weight"].number(0.01, 100),
            .charm_weight = table["charm_weight"].number(0.01, 100),
            .meal_heals = table["meal_heals"].number(0, 1)};
}

DropsDef read_drops(const Value& table) {
    return {.most_gems = count_of(table["most_gems"], 2, 2000),
            .gem_speed = table["gem_speed"].number(0, 5000),
            .gem_acceleration = table["gem_acceleration"].number(100, 50'000),
            .potion_heals = table["potion_heals"].number(0, 1),
            .potion_reach = table["potion_reach"].number(1, 1000),
            .potion_chance = by_rank(table["potion_chance"], 1),
            .most_potions = count_of(table["most_potions"], 0, 200),
            .potion_range = table["potion_range"].number(1000, 50'000)};
}

EntranceDef read_entrance(const Value& table) {
    return {.distance = table["distance"].number(200, 900),
            .leap = table["leap_seconds"].seconds(0.1, 5),
            .crouch = table["crouch_seconds"].seconds(0, 5),
            .roar = table["roar_seconds"].seconds(0.1, 5)};
}

CrowdDef read_crowd(const Value& table) {
    const CrowdDef crowd{.most_monsters = count_of(table["most_monsters"], 0, most_monsters),
                         .spawn_margin = table["spawn_margin"].number(1, 600),
                         .stray_margin = table["stray_margin"].number(100, 2000),
                         .ahead_degrees = table["ahead_degrees"].number(0, 180),
                         .separation = table["separation"].number(0, 0.5),
                         .stall_overlap = table["stall_overlap"].number(1, 1000),
                         .touch_share = table["touch_share"].number(0.1, 1),
                         .flank_until = table["flank_until"].number(1, 2000),
                         .wading_factor = table["wading_factor"].number(0.1, 1),
                         .stampede_factor = table["stampede_factor"].number(1, 8),
                         .stampede_lasts = table["stampede_seconds"].seconds(1, 60)};
    if (crowd.stray_margin <= crowd.spawn_margin) {
        table["stray_margin"].reject_with(table["spawn_margin"], "stray_margin must be greater than spawn_margin");
    }
    return crowd;
}

WaveDef read_wave(const Value& table, const std::vector<std::string>& families) {
    WaveDef wave{.from = table["from"].seconds(0, 36'000),
                 .per_second = table["per_second"].number(0, 1000),
                 .most_alive = count_of(table["most_alive"], 0, most_monsters),
                 .families = each(table["families"].items(1, 64), [&](const Value& id) { return id.one_of(families); }),
                 .ranks = by_rank(table["ranks"], 1000),
                 .toads_per_minute = table.has("toads") ? table["toads"].number(0, 6000) : 0};
    if (std::ranges::max(wave.ranks) <= 0) {
        table["ranks"].reject("needs a weight above 0");
    }
    return wave;
}

SurgeDef read_surge(const Value& table, const std::vector<std::string>& families) {
    const Index family = table["family"].one_of(families);
    return {.at = table["at"].seconds(0, 36'000),
            .shape = table["shape"].choice<Shape>({"ring", "wall", "stampede"}),
            .breed = Bestiary::ordinary(family, table["rank"].choice<Rank>({"low", "medium", "high"})),
            .count = table["count"].whole(1, 500)};
}

FieldDifficulty read_difficulty(const Value& table) {
    return {.damage_taken = table["damage_taken"].number(0.01, 100),
            .monster_health = table["monster_health"].number(0.01, 100),
            .elite_health = table["elite_health"].number(0.01, 100),
            .crowd = table["crowd"].number(0.1, 5),
            .potions = table["potions"].number(0, 100)};
}

}  // namespace

FieldRules read_field_rules(const Value& field, const Bestiary& bestiary, const Arsenal& arsenal) {
    const std::vector<std::string> families = ids_of(bestiary.families);
    FieldRules rules{
        .player = read_player(field["player"], arsenal),
        .growth = read_growth(field["growth"]),
        .drops = read_drops(field["drops"]),
        .entrance = read_entrance(field["entrance"]),
        .crowd = read_crowd(field["crowd"]),
        .waves = each(field["waves"].items(1, 500), [&](const Value& wave) { return read_wave(wave, families); }),
        .surges = each(field["surges"].items(0, 500), [&](const Value& surge) { return read_surge(surge, families); })};
    std::ranges::transform(difficulty_names, rules.difficulties.begin(),
                           [&](const char* name) { return read_difficulty(field["difficulties"][name]); });
    std::ranges::stable_sort(rules.waves, {}, &WaveDef::from);
    std::ranges::stable_sort(rules.surges, {}, &SurgeDef::at);
    return rules;
}

}  // namespace gwimun::content
