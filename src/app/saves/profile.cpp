#include "app/saves/profile.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <stdexcept>

namespace gwimun::app {
namespace {

using content::difficulty_names;
using Json = nlohmann::json;

constexpr int version = 4;
constexpr std::size_t most_bytes = 65'536;
constexpr std::uint64_t highest_score = 999'999'999'999'999;
constexpr std::size_t room_for_ids = 12'000;  // Bytes. However many creatures mods bring, the file must stay readable.

Json object_at(const Json& json, const std::string& key, const std::string& path = "") {
    Json object = json.value(key, Json::object());
    if (!object.is_object()) {
        throw std::runtime_error(path + key + ": must be an object");
    }
    return object;
}

/// The counts of one table. One that is left out is 0.
class Counts {
public:
    /// `path` leads to `json`, for the messages.
    Counts(const Json& json, const std::string& key, const std::string& path = "")
        : key_(path + key), table_(object_at(json, key, path)) {}

    std::int64_t operator[](const std::string& name) const {
        const Json count = table_.value(name, Json(0U));
        if (!count.is_number_unsigned() || count.get<std::uint64_t>() > highest_score) {
            throw std::runtime_error(key_ + "." + name + ": must be a whole number from 0 to " +
                                     std::to_string(highest_score));
        }
        return count.get<std::int64_t>();
    }

private:
    std::string key_;
    Json table_;
};

content::Difficulty difficulty_in(const Json& json, const std::string& path = "") {
    const Json chosen = json.value("difficulty", Json("normal"));
    const auto found = std::ranges::find_if(difficulty_names, [&](const char* name) { return chosen == name; });
    if (found == difficulty_names.end()) {
        throw std::runtime_error(path + "difficulty: must be easy, normal or hard");
    }
    return static_cast<content::Difficulty>(found - difficulty_names.begin());
}

std::set<std::string> ids_in(const Json& json, const std::string& key, const std::string& whose) {
    const Json ids = json.value(key, Json::array());
    if (!ids.is_array() || !std::ranges::all_of(ids, [](const Json& id) { return id.is_string(); })) {
        throw std::runtime_error(key + ": must be a list of " + whose + "' ids");
    }
    return ids.get<std::set<std::string>>();
}

FieldChoice choice_in(const Json& json) {
    const Json choice = object_at(json, "choice");
    const auto id_at = [&](const std::string& key) {
        const Json id = choice.value(key, Json(""));
        if (!id.is_string()) {
            throw std::runtime_error("choice." + key + ": must be an id");
        }
        return id.get<std::string>();
    };
    return {id_at("hero"), id_at("ground"), difficulty_in(choice, "choice.")};
}

const char* text_of(content::Difficulty difficulty) {
    return difficulty_names.at(static_cast<std::size_t>(difficulty));
}

Profile parse(const Json& json) {
    Profile profile{.difficulty = difficulty_in(json)};
    const Counts scores(json, "best_scores");
    for (std::size_t index = 0; const std::string name : difficulty_names) {
        profile.best_scores.at(index++) = scores[name];
    }
    const Counts parade(json, "parade");
    profile.parade = {parade["seconds"], parade["kills"], parade["host"]};
    profile.met = ids_in(json, "met", "creatures");
    profile.deeds = ids_in(json, "deeds", "deeds");
    const Json records = object_at(json, "records");
    for (const auto& entry : records.items()) {
        const Counts best(records, entry.key(), "records.");
        profile.records[entry.key()] = {best["clear_seconds"], best["level"], best["kills"]};
    }
    profile.choice = choice_in(json);
    return profile;
}

}  // namespace

ParadeRecord best_of(const ParadeRecord& one, const ParadeRecord& other) {
    return {std::max(one.seconds, other.seconds), std::max(one.kills, other.kills), std::max(one.host, other.host)};
}

FieldRecord best_of(const FieldRecord& one, const FieldRecord& other) {
    const auto [shorter, longer] = std::minmax(one.clear_seconds, other.clear_seconds);
    return {shorter > 0 ? shorter : longer, std::max(one.level, other.level), std::max(one.kills, other.kills)};
}

std::string FieldChoice::record_key() const { return hero + "/" + ground + "/" + text_of(difficulty); }

ProfileFile::ProfileFile(const std::filesystem::path& folder) : VersionedFile(folder, "profile", version, most_bytes) {}

Profile ProfileFile::load() {
    Profile profile;
    read_with([&](const Json& json) { profile = parse(json); });
    return profile;
}

bool ProfileFile::save(const Profile& profile) {
    Profile stored = load();
    Json json{{"difficulty", text_of(profile.difficulty)}};
    for (std::size_t index = 0; index < difficulty_names.size(); ++index) {
        json["best_scores"][difficulty_names.at(index)] =
            std::max(profile.best_scores.at(index), stored.best_scores.at(index));
    }
    const ParadeRecord parade = best_of(profile.parade, stored.parade);
    json["parade"] = {{"seconds", parade.seconds}, {"kills", parade.kills}, {"host", parade.host}};
    stored.met.insert(profile.met.begin(), profile.met.end());
    json["met"] = Json::array();
    for (std::size_t bytes = 0; const std::string& id : stored.met) {
        if (const std::size_t more = Json(id).dump().size() + 6; bytes + more <= room_for_ids) {
            json["met"].push_back(id);
            bytes += more;
        }
    }
    stored.deeds.insert(profile.deeds.begin(), profile.deeds.end());
    json["deeds"] = stored.deeds;
    for (const auto& [key, record] : profile.records) {
        stored.records[key] = best_of(record, stored.records[key]);
    }
    json["records"] = Json::object();
    for (const auto& [key, best] : stored.records) {
        json["records"][key] = {{"clear_seconds", best.clear_seconds}, {"level", best.level}, {"kills", best.kills}};
    }
    const FieldChoice& choice = profile.choice;
    json["choice"] = {{"hero", choice.hero}, {"ground", choice.ground}, {"difficulty", text_of(choice.difficulty)}};
    return store(json);
}

}  // namespace gwimun::app
