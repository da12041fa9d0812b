#pragma once

#include <array>
#include <map>
#include <set>
#include <string>

#include "app/saves/versioned_file.hpp"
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

/// Who plays a run of the Field, and where. Ids outlast a change of the data, and an empty one means the first.
struct FieldChoice {
    std::string hero{};
    std::string ground{};
    content::Difficulty difficulty = content::Difficulty::normal;
    friend bool operator==(const FieldChoice&, const FieldChoice&) = default;

    /// As in `monk/marsh/hard`.
    std::string record_key() const;
};

/// The best of each, which may come from different runs.
struct FieldRecord {
    std::int64_t clear_seconds = 0;  ///< 0 until the White Tiger is slain.
    std::int64_t level = 0;
    std::int64_t kills = 0;
    friend bool operator==(const FieldRecord&, const FieldRecord&) = default;
};

FieldRecord best_of(const FieldRecord& one, const FieldRecord& other);

/// What the player has chosen and achieved in either mode.
struct Profile {
    content::Difficulty difficulty = content::Difficulty::normal;
    std::array<std::int64_t, content::difficulty_names.size()> best_scores{};  ///< In Endless.
    std::set<std::string> met{};  ///< The ids of the creatures whose pages of the bestiary are open.
    ParadeRecord parade{};
    std::set<std::string> deeds{};                 ///< The ids of those that are done.
    std::map<std::string, FieldRecord> records{};  ///< By `FieldChoice::record_key`.
    FieldChoice choice{};                          ///< The last that was played.
    friend bool operator==(const Profile&, const Profile&) = default;

    std::int64_t& best(content::Difficulty on) { return best_scores.at(static_cast<std::size_t>(on)); }
};

/// profile.json in the user's folder (docs/saves.md).
class ProfileFile : public VersionedFile {
public:
    explicit ProfileFile(const std::filesystem::path& folder);

    /// A missing, damaged or newer file gives an empty profile.
    Profile load();
    /// A record, meeting or deed that is in the file by now, from another window, stays. Returns whether it saved.
    bool save(const Profile& profile);
};

}  // namespace gwimun::app
