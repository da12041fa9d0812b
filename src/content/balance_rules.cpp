#include "content/balance_rules.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <stdexcept>

#include "content/difficulty.hpp"
#include "content/reader.hpp"

namespace gwimun::content {
namespace {

using enum FigureDef::Unit;
using enum FigureDef::Span;

constexpr std::string_view every_mode = "field parade station endless";
constexpr std::string_view top_down = "field parade";
constexpr std::string_view first_person = "station endless";
constexpr std::string_view winnable = "field station";

constexpr auto figures = std::to_array<FigureDef>({
    {"cleared", share, whole_run, winnable},
    {"stalled", share, whole_run, every_mode},
    {"seconds", seconds, whole_run, every_mode},
    {"win_seconds", seconds, whole_run, winnable},
    {"alive", share, curve, every_mode},
    {"first_level_up", seconds, so_far, "field"},
    {"level", count, curve, top_down},
    {"weapons", count, curve, top_down},
    {"damage", count, curve, every_mode},
    {"health", count, curve, every_mode},
    {"monsters", count, curve, every_mode},
    {"firepower", count, curve, first_person},
    {"ammo_pistol", count, curve, first_person},
    {"ammo_rifle", count, curve, first_person},
    {"ammo_shotgun", count, curve, first_person},
    {"ammo_sniper", count, curve, first_person},
    {"ammo_launcher", count, curve, first_person},
    {"first_wave_fight", seconds, so_far, every_mode},
    {"named_fight", seconds, so_far, every_mode},
    {"slew_first_wave", share, whole_run, every_mode},
    {"named_slain", count, so_far, every_mode},
    {"showed_signature", share, so_far, every_mode},
    {"showed_patterns", share, so_far, every_mode},
    {"boss_fight", seconds, whole_run, every_mode},
    {"boss_damage", count, whole_run, every_mode},
    {"evolved", count, whole_run, "field"},
    {"commonest_weapon", share, whole_run, "field"},
    {"used_every_gun", share, whole_run, "station"},
    {"used_the_bag", share, whole_run, "station"},
    {"ran_short", share, whole_run, first_person},
    {"emptied_a_gun", share, whole_run, first_person},
    {"kills", count, so_far, every_mode},
    {"damage_taken", count, so_far, every_mode},
    {"chests", count, so_far, top_down},
    {"jars", count, so_far, top_down},
    {"shrines", count, so_far, top_down},
    {"rerolls", count, so_far, top_down},
    {"skips", count, so_far, top_down},
    {"banishes", count, so_far, top_down},
    {"largest_host", count, so_far, "parade"},
    {"searches", count, so_far, first_person},
    {"heals", count, so_far, first_person},
    {"crafts", count, so_far, first_person},
    {"attachments", count, so_far, first_person},
    {"warps", count, so_far, first_person},
    {"crates", count, so_far, "endless"},
    {"round", count, so_far, "endless"},
    {"score", count, so_far, "endless"},
});

constexpr int longest = 7200;

Measure read_measure(const Value& table, std::string_view mode) {
    std::vector<std::string> ids;
    for (const FigureDef& figure : figures) {
        if (figure.is_in(mode)) {
            ids.emplace_back(figure.id);
        }
    }
    Measure measure{&figure_named(ids.at(table["figure"].one_of(ids)))};
    if (measure.figure->span == curve) {
        measure.at = table["at"].whole(0, longest);
        if (measure.at % curve_step_seconds != 0) {
            table["at"].reject("must be a multiple of " + std::to_string(curve_step_seconds) + " seconds");
        }
    }
    return measure;
}

std::optional<double> read_bound(const Value& table, std::string_view key, const FigureDef& figure) {
    if (!table.has(key)) {
        return std::nullopt;
    }
    // Rounded, or 0.85 as a float would be just above 17 runs in 20.
    return std::round(static_cast<double>(table[key].number(0, figure.unit == share ? 1 : 1e7)) * 1e4) / 1e4;
}

TargetDef read_target(const Value& table, std::string_view mode, const std::vector<std::string>& bots) {
    TargetDef target{.id = table.key(), .bot = "skilled", .measure = read_measure(table, mode)};
    if (table.has("bot") && !bots.empty()) {
        target.bot = bots.at(table["bot"].one_of(bots));
    }
    target.least = read_bound(table, "least", *target.measure.figure);
    target.most = read_bound(table, "most", *target.measure.figure);
    if (!target.least && !target.most) {
        table.reject("needs `least`, `most` or both");
    } else if (target.least && target.most && *target.least > *target.most) {
        table["least"].reject_with(table["most"], "`least` must not be above `most`");
    }
    const std::vector<std::string> names(difficulty_names.begin(), difficulty_names.end());
    target.difficulties = {"normal"};
    if (table.has("difficulties")) {
        target.difficulties = each(table["difficulties"].items(0, names.size()),
                                   [&](const Value& name) { return names.at(name.one_of(names)); });
    }
    return target;
}

}  // namespace

std::span<const FigureDef> all_figures() { return figures; }

const FigureDef& figure_named(std::string_view id) {
    const auto found = std::ranges::find(figures, id, &FigureDef::id);
    if (found == figures.end()) {
        throw std::logic_error("there is no figure named " + std::string(id));
    }
    return *found;
}

Targets read_balance(const Value& balance, const Bots& bots) {
    std::vector<std::string> names;
    for (const auto& [name, bot] : bots) {
        names.push_back(name);
    }
    Targets rules;
    for (const char* mode : {"field", "parade", "station", "endless"}) {
        rules.modes[mode] = {.until = balance[mode]["until_seconds"].seconds(1, longest),
                             .targets = each(balance[mode]["targets"].entries(0, 200),
                                             [&](const Value& table) { return read_target(table, mode, names); })};
    }
    return rules;
}

}  // namespace gwimun::content
