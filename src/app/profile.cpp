#include "app/profile.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <stdexcept>

namespace gwimun::app {
namespace {

using content::difficulty_names;
using Json = nlohmann::json;

constexpr int version = 3;
constexpr std::uint64_t highest_score = 999'999'999'999'999;
constexpr std::size_t room_for_ids = 12'000;  // Bytes. However many creatures mods bring, the file must stay readable.

/// The counts of one table. One that is left out is 0.
class Counts {
public:
    Counts(const Json& json, std::string key) : key_(std::move(key)), table_(json.value(key_, Json::object())) {
        if (!table_.is_object()) {
            throw std::runtime_error(key_ + ": must be an object");
        }
    }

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

Profile parse(const Json& json) {
    Profile profile;
    const Json chosen = json.value("difficulty", Json("normal"));
    const auto* found = std::ranges::find_if(difficulty_names, [&](const char* name) { return chosen == name; });
    if (found == difficulty_names.end()) {
        throw std::runtime_error("difficulty: must be easy, normal or hard");
    }
    profile.difficulty = static_cast<content::Difficulty>(found - difficulty_names.begin());

    const Counts scores(json, "best_scores");
    for (std::size_t index = 0; const std::string name : difficulty_names) {
        profile.best_scores.at(index++) = scores[name];
    }
    const Counts parade(json, "parade");
    profile.parade = {parade["seconds"], parade["kills"], parade["host"]};

    const Json met = json.value("met", Json::array());
    if (!met.is_array() || !std::ranges::all_of(met, [](const Json& id) { return id.is_string(); })) {
        throw std::runtime_error("met: must be a list of creatures' ids");
    }
    profile.met = met.get<std::set<std::string>>();
    return profile;
}

}  // namespace

ParadeRecord best_of(const ParadeRecord& one, const ParadeRecord& other) {
    return {std::max(one.seconds, other.seconds), std::max(one.kills, other.kills), std::max(one.host, other.host)};
}

ProfileFile::ProfileFile(const std::filesystem::path& folder) : UserFile(folder, "profile", version) {}

Profile ProfileFile::load() {
    Profile profile;
    read_with([&](const Json& json) { profile = parse(json); });
    return profile;
}

bool ProfileFile::save(const Profile& profile) {
    Profile stored = load();
    Json json{{"difficulty", difficulty_names.at(static_cast<std::size_t>(profile.difficulty))}};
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
    return store(json);
}

}  // namespace gwimun::app
