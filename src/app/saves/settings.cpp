#include "app/saves/settings.hpp"

#include <nlohmann/json.hpp>
#include <vector>

namespace gwimun::app {
namespace {

using Json = nlohmann::json;
using platform::Slot;

constexpr int version = 4;  // Older versions have fewer keys, and the same meaning for each.

/// The one list of what is stored, for both reading and writing.
template <class Stored, class Visit>
void for_each_setting(Stored& settings, Visit visit) {
    visit("language", settings.language, content::language_codes);
    visit("effects_volume", settings.effects_volume, Range{});
    visit("music_volume", settings.music_volume, Range{});
    visit("headphones", settings.headphones);
    visit("manual_aim", settings.manual_aim);
    visit("fullscreen", settings.fullscreen);
    visit("shake", settings.view.shake, Range{});
    visit("effect_opacity", settings.view.effect_opacity, Range{});
    visit("damage_numbers", settings.view.damage_numbers);
    visit("waypoint", settings.view.waypoint);
    visit("crosshair", settings.view.crosshair, crosshair_names);
    visit("quality", settings.view.quality, quality_names);
    visit("field_of_view", settings.view.field_of_view, field_of_view_range);
    visit("brightness", settings.view.brightness, brightness_range);
    visit("head_bob", settings.view.head_bob, Range{});
    visit("warp_strength", settings.view.warp_strength, Range{});
    visit("ink", settings.view.ink);
    visit("prompts", settings.view.prompts);
    visit("mouse_sensitivity", settings.mouse_sensitivity, sensitivity_range);
    visit("stick_speed", settings.stick_speed, stick_speed_range);
    visit("invert_look", settings.invert_look);
    visit("toggle_crouch", settings.toggle_crouch);
    visit("bindings", settings.bindings);
    visit("exclusive_fullscreen", settings.exclusive_fullscreen);
    visit("render_scale", settings.view.render_scale, render_scale_range);
    visit("frame_cap", settings.frame_cap, frame_cap_names);
    visit("toggle_sprint", settings.toggle_sprint);
    visit("toggle_sights", settings.toggle_sights);
    visit("toggle_use", settings.toggle_use);
    visit("no_flashes", settings.view.no_flashes);
    visit("captions", settings.captions);
    visit("text_size", settings.text_size, text_size_names);
    visit("aim_assist", settings.aim_assist, Range{});
    visit("game_speed", settings.game_speed, game_speed_range);
    visit("effects", settings.view.effects);
}

bool read(const Json& json, bool& flag) {
    flag = json == true;
    return json.is_boolean();
}

bool read(const Json& json, float& number, const Range& range) {
    number = json.is_number() ? static_cast<float>(std::clamp(json.get<double>(), -1e9, 1e9)) : 0;
    return json.is_number() && number >= range.least && number <= range.most;
}

template <class Choice, std::size_t Count>
bool read(const Json& json, Choice& choice, const std::array<const char*, Count>& names) {
    const auto found = std::ranges::find_if(names, [&](const char* name) { return json == name; });
    choice = static_cast<Choice>(found - names.begin());
    return found != names.end();
}

bool read(const Json& json, platform::Action action, platform::Bindings& bindings) {
    if (!json.is_array() || json.size() != Slot::columns(mode_of(action))) {
        return false;
    }
    for (Slot slot{action}; const Json& name : json) {
        const auto button = platform::button_named(name.is_string() ? name.get<std::string>() : "");
        if (!name.is_null() && !(button && slot.takes(*button))) {
            return false;
        }
        bindings[slot] = button.value_or(platform::Button{});
        ++slot.column;
    }
    return true;
}

/// An action that the file does not name gives up any default button that the file has put to another use.
void yield_to_stored(const Json& json, platform::Bindings& bindings) {
    std::uint64_t stored = 0;
    std::vector<platform::Action> unnamed;
    for (std::size_t index = 0; const char* name : platform::play_action_names) {
        const platform::Action action = platform::play_action(index++);
        if (json.contains(name)) {
            stored |= platform::Controls::bit(action);
        } else {
            unnamed.push_back(action);
        }
    }
    for (const platform::Action action : unnamed) {
        for (Slot slot{action}; slot.column < Slot::columns(mode_of(action)); ++slot.column) {
            if ((bindings.actions_of(bindings[slot], mode_of(action)) & stored) != 0) {
                bindings[slot] = {};
            }
        }
    }
}

bool read(const Json& json, platform::Bindings& bindings) {
    for (std::size_t index = 0; const std::string name : platform::play_action_names) {
        if (json.contains(name) && !read(json.at(name), platform::play_action(index), bindings)) {
            throw std::runtime_error("bindings." + name + ": has a value that it cannot take");
        }
        ++index;
    }
    yield_to_stored(json, bindings);
    return json.is_object();
}

bool read(const Json& json, view::EffectGains& gains) {
    for (std::size_t index = 0; index < gains.size(); ++index) {
        const std::string id(feel::id_of(view::slid_effects.at(index)));
        if (json.contains(id) && !read(json.at(id), gains.at(index), Range{})) {
            throw std::runtime_error("effects." + id + ": has a value that it cannot take");
        }
    }
    return json.is_object();
}

Json written(bool flag) { return flag; }
Json written(float number, const Range& /*range*/) { return std::round(static_cast<double>(number) * 100) / 100; }

template <class Choice, std::size_t Count>
Json written(Choice choice, const std::array<const char*, Count>& names) {
    return names.at(static_cast<std::size_t>(choice));
}

Json written(const platform::Bindings& bindings) {
    Json json;
    for (std::size_t index = 0; const char* name : platform::play_action_names) {
        for (Slot slot{platform::play_action(index++)}; slot.column < Slot::columns(mode_of(slot.action));
             ++slot.column) {
            json[name].push_back(bindings[slot] ? Json(name_of(bindings[slot])) : Json());
        }
    }
    return json;
}

Json written(const view::EffectGains& gains) {
    Json json;
    for (std::size_t index = 0; index < gains.size(); ++index) {
        json[std::string(feel::id_of(view::slid_effects.at(index)))] = written(gains.at(index), Range{});
    }
    return json;
}

Settings parse(const Json& json, Settings settings) {
    for_each_setting(settings, [&](const std::string& key, auto& value, const auto&... limits) {
        if (json.contains(key) && !read(json.at(key), value, limits...)) {
            throw std::runtime_error(key + ": has a value that it cannot take");
        }
    });
    return settings;
}

}  // namespace

SettingsFile::SettingsFile(const std::filesystem::path& folder) : VersionedFile(folder, "settings", version) {}

Settings SettingsFile::load(const Settings& defaults) {
    Settings settings = defaults;
    read_with([&](const Json& json) { settings = parse(json, defaults); });
    return settings;
}

bool SettingsFile::save(const Settings& settings) {
    Json json;
    for_each_setting(settings, [&](const char* key, const auto&... value) { json[key] = written(value...); });
    return store(json);
}

}  // namespace gwimun::app
