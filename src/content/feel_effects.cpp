#include "content/feel_effects.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <feel/parameters.hpp>

#include "content/content.hpp"
#include "content/reader.hpp"

namespace gwimun::content {
namespace {

using feel::Effect;
using feel::Parameter;
using feel::Unit;

template <class Enum>
std::vector<std::string> ids_up_to(std::size_t count) {
    std::vector<std::string> ids;
    ids.reserve(count);
    for (std::size_t i = 0; i < count; ++i) {
        ids.emplace_back(feel::id_of(static_cast<Enum>(i)));
    }
    return ids;
}

/// The decimal that a float stands for: 0.9F is a little less than 0.9, which a file may hold.
double as_written(float bound) { return std::round(static_cast<double>(bound) * 1e4) / 1e4; }

float read_parameter(const Value& value, const Parameter& parameter) {
    const auto most = static_cast<int>(parameter.max);
    switch (parameter.unit) {
        case Unit::toggle: return value.flag() ? 1 : 0;
        case Unit::curve:
            return static_cast<float>(value.one_of(ids_up_to<feel::Ease>(static_cast<std::size_t>(most) + 1)));
        case Unit::count: return static_cast<float>(value.whole(static_cast<int>(parameter.min), most));
        default:
            return value.number(as_written(parameter.min), parameter.key == "knockback.repeat_window"
                                                               ? longest_repeat_window
                                                               : as_written(parameter.max));
    }
}

std::string written(const Parameter& parameter, float value) {
    switch (parameter.unit) {
        case Unit::toggle: return value != 0 ? "true" : "false";
        case Unit::curve: return fmt::format("\"{}\"", feel::id_of(static_cast<feel::Ease>(std::lround(value))));
        default: return fmt::format("{}", value);
    }
}

feel::Settings read_settings(const Value& table) {
    feel::Settings asked;
    const Value genre = table["genre"];
    asked.genre = genre.choice<feel::Genre>(ids_up_to<feel::Genre>(feel::genre_count));
    std::vector<std::pair<const Parameter*, Value>> given;
    for (const Parameter& parameter : feel::parameters()) {
        const std::string_view effect = feel::id_of(parameter.effect);
        if (table.has(effect) && table[effect].has(parameter.name())) {
            given.emplace_back(&parameter, table[effect][parameter.name()]);
            parameter.put(asked, read_parameter(given.back().second, parameter));
        }
    }
    // A genre overrules the files before it in silence, or no mod could choose one.
    const feel::Settings allowed = feel::sanitised(asked);
    const int pixel_art_layer = asked.pixel_art ? table["zoom_bump"]["pixel_art"].layer() : 0;
    for (const auto& [parameter, value] : given) {
        const bool by_pixel_art = asked.pixel_art && parameter->effect == Effect::zoom_bump;
        if (parameter->get(allowed) != parameter->get(asked) &&
            value.layer() >= (by_pixel_art ? pixel_art_layer : genre.layer())) {
            value.reject(by_pixel_art ? "is forbidden by pixel_art"
                                      : fmt::format("is forbidden by the genre \"{}\"", feel::id_of(asked.genre)));
        }
    }
    return allowed;
}

/// One of an impact's figures: a number up to `most`, or the name of a figure of `effect` that is in `unit`.
struct Figure {
    std::string_view key;
    float ImpactDef::* member;
    double most;
    Effect effect;
    Unit unit;
};

constexpr std::array<Figure, 7> figures{{
    {"hit_stop", &ImpactDef::hit_stop, 0.5, Effect::hit_stop, Unit::seconds},
    {"shake", &ImpactDef::shake, 4, Effect::shake, Unit::factor},
    {"shake_seconds", &ImpactDef::shake_seconds, 5, Effect::shake, Unit::seconds},
    {"bump_px", &ImpactDef::bump_px, 40, Effect::camera_bump, Unit::px},
    {"zoom", &ImpactDef::zoom, 0.03, Effect::zoom_bump, Unit::factor},
    {"slow_factor", &ImpactDef::slow_factor, 1, Effect::slow_motion, Unit::factor},
    {"slow_seconds", &ImpactDef::slow_seconds, 5, Effect::slow_motion, Unit::seconds},
}};

float read_figure(const Value& value, const Figure& figure, const feel::Settings& settings) {
    if (!value.is_text()) {
        return value.number(0, figure.most);
    }
    std::vector<std::string> names;
    std::vector<float> values;
    for (const Parameter& parameter : feel::parameters(figure.effect).subspan(2)) {  // Past the toggle and the gain.
        if (parameter.unit == figure.unit) {
            names.emplace_back(parameter.name());
            values.push_back(parameter.get(settings));
        }
    }
    return values.at(value.one_of(names));
}

ImpactDef read_impact(const Value& table, const feel::Settings& settings) {
    ImpactDef impact;
    for (const Figure& figure : figures) {
        if (table.has(figure.key)) {
            impact.*figure.member = read_figure(table[figure.key], figure, settings);
        }
    }
    impact.rumble = table.has("rumble") ? table["rumble"].number(0, 1) : 0;
    return impact;
}

FlinchDef read_flinch(const Value& table) {
    return {table["gap"].number(0, 5), table["heavy_blink"].number(0, 1), table["light_blink"].number(0, 1)};
}

CarriageDef read_carriage(const Value& table) {
    return {.bob_metres = table["bob_metres"].number(0, 0.1),
            .sway_metres = table["sway_metres"].number(0, 0.1),
            .sway_degrees = table["sway_degrees"].number(0, 5),
            .lean_degrees = table["lean_degrees"].number(0, 2),
            .landing_dip = table["landing_dip"].number(0, 1),
            .sprint_fov_degrees = table["sprint_fov_degrees"].number(0, 15),
            .gun_bob = table["gun_bob"].number(0, 3),
            .gun_lag = table["gun_lag"].number(0, 1),
            .gun_lag_degrees = table["gun_lag_degrees"].number(0, 20)};
}

Node table_of(std::string_view key, Node child) {
    Node table{.key = std::string(key), .file = child.file, .line = child.line, .layer = child.layer};
    table.children.push_back(std::move(child));
    return table;
}

}  // namespace

const feel::Settings& feel_settings(const Content& content) { return content.feel.effects->felt; }

FeelEffects read_feel_effects(const Value& feel) {
    constexpr auto moments = std::to_array<std::string_view>(
        {"fire",          "step",       "dash",       "hurt",         "death",      "named_entrance", "named_death",
         "boss_entrance", "boss_phase", "boss_death", "pounce_lands", "fire_lands", "blast",          "shot",
         "heavy_shot",    "shove",      "shove_hits", "landing",      "mark_lands", "crash",          "machinery"});
    static_assert(moments.size() == moment_count);
    FeelEffects effects{.settings = read_settings(feel),
                        .impacts = {},
                        .field_flinch = read_flinch(feel["flinch"]["field"]),
                        .station_flinch = read_flinch(feel["flinch"]["station"]),
                        .carriage = read_carriage(feel["carriage"])};
    std::ranges::transform(moments, effects.impacts.begin(), [&](std::string_view moment) {
        return read_impact(feel["impacts"][moment], effects.settings);
    });
    return effects;
}

void respell_feel(Node& file) {
    constexpr std::array<std::array<std::string_view, 3>, 7> spellings{{
        {"shake_px", "shake", "amplitude_px"},
        {"blink_seconds", "blink", "hold"},
        {"player_blink_seconds", "blink", "player_hold"},
        {"squash_hit", "squash", "hit"},
        {"squash_fire", "squash", "fire"},
        {"squash_dash", "squash", "dash"},
        {"input_buffer", "input_buffer", "window"},
    }};
    const auto table = std::ranges::find(file.children, "feel", &Node::key);
    if (table == file.children.end()) {
        return;
    }
    for (const auto& [old_key, effect, name] : spellings) {
        const auto old = std::ranges::find(table->children, old_key, &Node::key);
        if (old == table->children.end() || old->kind == Node::Kind::table) {
            continue;
        }
        Node value = std::move(*old);
        table->children.erase(old);
        value.key = name;
        lay_over(*table, table_of("feel", table_of(effect, std::move(value))));
    }
}

std::string feel_mod_text(const feel::Settings& settings) {
    const feel::Settings allowed = feel::sanitised(settings);
    std::string text = fmt::format("[feel]\ngenre = \"{}\"\n", feel::id_of(allowed.genre));
    for (std::size_t i = 0; i < feel::effect_count; ++i) {
        const auto effect = static_cast<Effect>(i);
        text += fmt::format("\n[feel.{}]\n", feel::id_of(effect));
        for (const Parameter& parameter : feel::parameters(effect)) {
            text += fmt::format("{} = {}\n", parameter.name(), written(parameter, parameter.get(allowed)));
        }
    }
    return text;
}

}  // namespace gwimun::content
