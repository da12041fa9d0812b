#pragma once

#include <filesystem>
#include <optional>
#include <utility>

#include "content/node.hpp"
#include "replay/replay.hpp"

namespace audio {
class Mixer;
}

namespace gwimun::app {

/// The folder holds this many of the newest runs, besides those that the player has chosen to keep.
inline constexpr std::size_t newest_replays_kept = 50;

/// Where a launch's recordings go, and what it needs to play them back.
class Replays {
public:
    struct Setup {
        const content::Node& data;  ///< Read as each run starts.
        std::filesystem::path game_folder{};
        std::vector<std::filesystem::path> mods{};
        std::filesystem::path record{};  ///< Gets each run in turn.
        std::filesystem::path folder{};  ///< Gets every run.
        audio::Mixer* mixer = nullptr;
        std::filesystem::path to_watch{};  ///< What the Replays screen opens with, once.
        Time watch_from = 0;
    };

    explicit Replays(Setup chosen) : setup(std::move(chosen)) {}

    bool records() const { return !setup.record.empty() || !setup.folder.empty(); }
    /// It never throws: see `take_problem` and `check`.
    void store(replay::Replay replay);
    /// A run could not be recorded.
    void fail(const std::string& cause);
    /// What has gone wrong since the last call; empty if nothing has.
    std::string take_problem() { return std::exchange(problem_, {}); }
    /// Throws if `record` does not hold the last run.
    void check() const;

    struct Entry {
        std::filesystem::path file;
        std::optional<replay::Head> head;  ///< None if the file cannot be read.
        std::string problem;
        bool fleeting = false;  ///< Newer runs will push it out.
        bool pinned = false;    ///< The player has chosen to keep it.
    };
    Entry look_at(const std::filesystem::path& file) const;
    /// The folder's replays, newest first.
    std::vector<Entry> list() const;
    /// Pins a fleeting one, or lets a pinned one go. Returns whether it could.
    bool toggle_pin(Entry& entry) const;

    Setup setup;

private:
    void shelve(const std::string& bytes) const;

    std::string problem_;
    std::string record_problem_;
};

}  // namespace gwimun::app
