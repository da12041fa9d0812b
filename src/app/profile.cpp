#include "app/profile.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <stdexcept>

namespace gwimun::app {
namespace {

using content::difficulty_names;
using Json = nlohmann::json;

constexpr int version = 1;
constexpr std::uint64_t highest_score = 999'999'999'999'999;

Profile parse(const Json& json) {
    Profile profile;
    const Json chosen = json.value("difficulty", Json("normal"));
    const auto* found = std::ranges::find_if(difficulty_names, [&](const char* name) { return chosen == name; });
    if (found == difficulty_names.end()) {
        throw std::runtime_error("difficulty: must be easy, normal or hard");
    }
    profile.difficulty = static_cast<content::Difficulty>(found - difficulty_names.begin());

    const Json scores = json.value("best_scores", Json::object());
    if (!scores.is_object()) {
        throw std::runtime_error("best_scores: must be an object");
    }
    for (std::size_t index = 0; const std::string name : difficulty_names) {
        const Json score = scores.value(name, Json(0U));
        if (!score.is_number_unsigned() || score.get<std::uint64_t>() > highest_score) {
            throw std::runtime_error("best_scores." + name + ": must be a whole number from 0 to " +
                                     std::to_string(highest_score));
        }
        profile.best_scores.at(index++) = score.get<std::int64_t>();
    }
    return profile;
}

}  // namespace

ProfileFile::ProfileFile(const std::filesystem::path& folder) : UserFile(folder, "profile", version) {}

Profile ProfileFile::load() {
    Profile profile;
    read_with([&](const Json& json) { profile = parse(json); });
    return profile;
}

bool ProfileFile::save(const Profile& profile) {
    const Profile stored = load();
    Json json{{"difficulty", difficulty_names.at(static_cast<std::size_t>(profile.difficulty))}};
    for (std::size_t index = 0; index < difficulty_names.size(); ++index) {
        json["best_scores"][difficulty_names.at(index)] =
            std::max(profile.best_scores.at(index), stored.best_scores.at(index));
    }
    return store(json);
}

}  // namespace gwimun::app
