#include "app/screens/settings/rows.hpp"

#include <algorithm>

namespace gwimun::app::settings {
namespace {

template <class Value>
Choice choice(Value& value, std::vector<const char*> keys = {"settings.off", "settings.on"}) {
    return {std::move(keys), [&value] { return static_cast<std::size_t>(value); },
            [&value](std::size_t index) { value = static_cast<Value>(index); }};
}

Choice hold_or_toggle(bool& toggles) { return choice(toggles, {"settings.hold", "settings.toggle"}); }

Choice difficulty(content::Difficulty& value) {
    return choice(value, {"difficulties.easy", "difficulties.normal", "difficulties.hard"});
}

Slider percent(float& value, const Range& range) { return {&value, range, "{:.0f}%", 100}; }

Choice window_mode(Settings& all) {
    return {
        {"settings.windowed", "settings.borderless", "settings.fullscreen"},
        [&all]() -> std::size_t { return all.fullscreen ? 1 + static_cast<std::size_t>(all.exclusive_fullscreen) : 0; },
        [&all](std::size_t index) {
            all.fullscreen = index > 0;
            all.exclusive_fullscreen = index == 2;
        }};
}

std::vector<Row> general_rows(Settings& all, Profile& profile) {
    return {{"settings.language", choice(all.language, {"settings.language_name", "settings.language_name"})},
            {"settings.effects_volume", Slider{&all.effects_volume}},
            {"settings.music_volume", Slider{&all.music_volume}},
            {"settings.headphones", choice(all.headphones)},
            {"settings.field_difficulty", difficulty(profile.choice.difficulty), "settings.difficulty_about"},
            {"settings.station_difficulty", difficulty(profile.difficulty), "settings.difficulty_about"},
            {"settings.damage_numbers", choice(all.view.damage_numbers)},
            {"settings.prompts", choice(all.view.prompts)}};
}

std::vector<Row> control_rows(Settings& all) {
    return {{"settings.bindings", Next::controls},
            {"settings.mouse_sensitivity", Slider{&all.mouse_sensitivity, sensitivity_range, "{:.2f}"}},
            {"settings.stick_speed", Slider{&all.stick_speed, stick_speed_range, "{:.1f}"}},
            {"settings.invert_look", choice(all.invert_look)},
            {"settings.aim", choice(all.manual_aim, {"settings.aim_automatic", "settings.aim_manual"})},
            {"settings.crouch", hold_or_toggle(all.toggle_crouch)},
            {"settings.sprint", hold_or_toggle(all.toggle_sprint)},
            {"settings.sights", hold_or_toggle(all.toggle_sights)},
            {"settings.use", hold_or_toggle(all.toggle_use)}};
}

std::vector<Row> picture_rows(Settings& all) {
    view::Preferences& view = all.view;
    return {
        {"settings.window_mode", window_mode(all)},
        {"settings.quality", choice(view.quality, {"settings.low", "settings.medium", "settings.high"})},
        {"settings.render_scale", percent(view.render_scale, render_scale_range)},
        {"settings.frame_cap", choice(all.frame_cap, {"settings.cap_display", "settings.cap_30", "settings.cap_60",
                                                      "settings.cap_120", "settings.cap_144", "settings.cap_none"})},
        {"settings.brightness", Next::calibration},
        {"settings.field_of_view", Slider{&view.field_of_view, field_of_view_range, "{:.0f}°"}},
        {"settings.crosshair", choice(view.crosshair, {"settings.cross", "settings.dot", "settings.off"})},
        {"settings.waypoint", choice(view.waypoint)}};
}

std::vector<Row> effect_rows(view::Preferences& view) {
    std::vector<Row> rows{{"settings.shake", Slider{&view.shake}},
                          {"settings.head_bob", Slider{&view.head_bob}},
                          {"settings.warp_strength", Slider{&view.warp_strength}},
                          {"settings.effect_opacity", Slider{&view.effect_opacity, {.least = 0.2F}}}};
    for (std::size_t index = 0; index < view.effects.size(); ++index) {
        const std::string texts = std::string("lab.effects.").append(feel::id_of(view::slid_effects.at(index)));
        rows.push_back({texts + ".title", Slider{&view.effects.at(index)}, texts + ".about"});
    }
    return rows;
}

std::vector<Row> access_rows(Settings& all) {
    return {{"settings.captions", choice(all.captions)},
            {"settings.text_size",
             choice(all.text_size, {"settings.text_normal", "settings.text_large", "settings.text_largest"})},
            {"settings.flashes", choice(all.view.no_flashes, {"settings.on", "settings.off"})},
            {"settings.gore", choice(all.view.ink, {"settings.blood", "settings.ink"})},
            {"settings.aim_assist", Slider{&all.aim_assist}},
            {"settings.game_speed", percent(all.game_speed, game_speed_range)}};
}

}  // namespace

std::vector<Row> rows_of(std::size_t page, Context& context) {
    switch (page) {
        case general: return general_rows(context.settings, context.profile);
        case controls: return control_rows(context.settings);
        case picture: return picture_rows(context.settings);
        case effects: return effect_rows(context.settings.view);
        default: return access_rows(context.settings);
    }
}

float on_notch(float wanted, const Range& range) {
    const float hundredths = std::round(std::round(wanted / range.step) * range.step * 100);
    return std::clamp(hundredths / 100, range.least, range.most);
}

}  // namespace gwimun::app::settings
