#pragma once

#include <array>
#include <set>
#include <string>

#include "app/user_file.hpp"
#include "content/station/rules.hpp"

namespace gwimun::app {

/// The best of each, which may come from different runs.
struct ParadeRecord {
    std::int64_t seconds = 0;
    std::int64_t kills = 0;
    std::int64_t host = 0;
    friend bool operator==(const ParadeRecord&, const ParadeRecord&) = default;
};

ParadeRecord best_of(const ParadeRecord& one, const ParadeRecord& other);

/// What the player has chosen and achieved in either mode.
struct Profile {
    content::Difficulty difficulty = content::Difficulty::normal;
    std::array<std::int64_t, content::difficulty_names.size()> best_scores{};  ///< In Endless.
    std::set<std::string> met{};  ///< The ids of the creatures whose pages of the bestiary are open.
    ParadeRecord parade{};
    friend bool operator==(const Profile&, const Profile&) = default;

    std::int64_t& best(content::Difficulty on) { return best_scores.at(static_cast<std::size_t>(on)); }
};

/// profile.json in the user's folder (docs/command-line.md).
class ProfileFile : public UserFile {
public:
    explicit ProfileFile(const std::filesystem::path& folder);

    /// A missing, damaged or newer file gives an empty profile.
    Profile load();
    /// A better score or a meeting that is in the file by now, from another window, stays. Returns whether it saved.
    bool save(const Profile& profile);
};

}  // namespace gwimun::app
