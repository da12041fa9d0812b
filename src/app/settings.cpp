#include "app/settings.hpp"

#include <nlohmann/json.hpp>

#include "core/files.hpp"

namespace gwimun::app {
namespace {

using Json = nlohmann::json;

constexpr int version = 1;
constexpr std::size_t most_bytes = 16'384;

/// The one list of what is stored, for both reading and writing.
template <class Stored, class Visit>
void for_each_setting(Stored& settings, Visit visit) {
    visit("language", settings.language);
    visit("effects_volume", settings.effects_volume);
    visit("music_volume", settings.music_volume);
    visit("manual_aim", settings.manual_aim);
    visit("fullscreen", settings.fullscreen);
    visit("shake", settings.view.shake);
    visit("effect_opacity", settings.view.effect_opacity);
    visit("damage_numbers", settings.view.damage_numbers);
}

bool read(const Json& json, bool& flag) {
    flag = json == true;
    return json.is_boolean();
}

bool read(const Json& json, float& share) {
    const bool valid = json.is_number() && json >= 0 && json <= 1;
    share = valid ? json.get<float>() : 0;
    return valid;
}

bool read(const Json& json, content::Language& language) {
    language = json == "ko" ? content::Language::korean : content::Language::english;
    return json == "ko" || json == "en";
}

Json written(bool flag) { return flag; }
Json written(float share) { return std::round(static_cast<double>(share) * 100) / 100; }
Json written(content::Language language) { return content::language_codes.at(static_cast<std::size_t>(language)); }

bool is_newer(const Json& json) {
    return json.contains("version") && json.at("version").is_number() && json.at("version") > version;
}

Settings parse(const Json& json, Settings settings) {
    if (!json.is_object()) {
        throw std::runtime_error("is not a JSON object");
    }
    if (is_newer(json)) {
        throw std::runtime_error("version: a newer Gwimun wrote this file");
    }
    if (!json.contains("version") || json.at("version") != version) {
        throw std::runtime_error("version: must be " + std::to_string(version));
    }
    for_each_setting(settings, [&](const std::string& key, auto& value) {
        if (json.contains(key) && !read(json.at(key), value)) {
            throw std::runtime_error(key + ": has a value that it cannot take");
        }
    });
    return settings;
}

void set_aside(const std::filesystem::path& path) {
    std::filesystem::path aside = path;
    for (int number = 1; std::filesystem::exists(aside); ++number) {
        aside.replace_filename("settings.damaged-" + std::to_string(number) + ".json");
    }
    if (aside != path) {
        std::filesystem::rename(path, aside);
    }
}

}  // namespace

Settings SettingsFile::load(const Settings& defaults) {
    std::error_code ignored;
    if (!std::filesystem::exists(path_, ignored)) {
        return defaults;
    }
    Json json;
    try {
        json = Json::parse(read_file(path_, most_bytes), nullptr, false);
        return parse(json, defaults);
    } catch (const std::exception& error) {
        const std::string cause = error.what();
        problem_ = cause.starts_with(path_.string()) ? cause : path_.string() + ": " + cause;
        found_ = is_newer(json) ? Found::newer : Found::damaged;
        return defaults;
    }
}

bool SettingsFile::save(const Settings& settings) {
    if (path_.empty()) {
        problem_ = "There is no folder for this user's settings. Name one with --user-dir.";
    }
    if (path_.empty() || found_ == Found::newer) {
        return false;
    }
    Json json{{"version", version}};
    for_each_setting(settings, [&](const char* key, auto value) { json[key] = written(value); });
    try {
        std::filesystem::create_directories(std::filesystem::absolute(path_).parent_path());
        if (found_ == Found::damaged) {
            set_aside(path_);
            found_ = Found::sound;
        }
        write_file(path_, json.dump(2) + "\n");
        problem_.clear();
    } catch (const std::exception& error) {
        problem_ = error.what();
    }
    return problem_.empty();
}

}  // namespace gwimun::app
