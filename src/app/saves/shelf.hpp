#pragma once

#include <filesystem>
#include <memory>
#include <utility>

#include "app/saves/carried_data.hpp"
#include "app/saves/label.hpp"

namespace gwimun::app {

/// The suspended runs in the user's folder, one of each kind. A file that cannot be read is never lost.
class Shelf {
public:
    struct Setup {
        std::filesystem::path folder;
        /// The launch's own. While a run that carries other rules is on, they hold those.
        content::Node& data;
        content::Content& content;
        std::filesystem::path game_folder;
    };
    explicit Shelf(Setup setup) : setup_(std::move(setup)) {}

    enum class Found : std::uint8_t { nothing, sound, unreadable, newer };
    struct Entry {
        Found found = Found::nothing;
        RunLabel label{};
        std::string problem{};
    };
    Entry look(RunKind kind) const;

    /// Null if it cannot be resumed; `look` then says why. No screen may be open, since the content may be replaced.
    std::shared_ptr<const SuspendedRun> take_up(RunKind kind);
    /// Undoes such a replacement, and returns whether there was one. No screen may be open.
    bool give_back();

    /// It fills in the run's data. An unreadable file is first set aside, and a newer one is left alone.
    /// Returns whether it saved.
    bool store(SuspendedRun run);
    /// Only a sound file is removed.
    void clear(RunKind kind) const;
    /// What has gone wrong since the last call; empty if nothing has.
    std::string take_problem() { return std::exchange(problem_, {}); }

    std::filesystem::path file(RunKind kind) const;

private:
    Setup setup_;
    std::optional<CarriedData> todays_;
    std::array<std::string, run_kind_names.size()>
        refusals_;  ///< Of files that are whole, and still cannot be resumed.
    std::string problem_;
};

}  // namespace gwimun::app
