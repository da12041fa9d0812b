#pragma once

#include "app/commands/options.hpp"
#include "app/runs/run_plan.hpp"
#include "tools/event_log.hpp"

namespace gwimun::app {

/// The options, with the data and event log that they name.
struct Launch {
    /// `folder` holds data/, assets/ and fonts/. Throws BadInput.
    Launch(Options chosen, std::filesystem::path game_folder);

    /// Throws BadInput if the data calls for a sprite or sound that does not exist.
    void check_assets() const;
    /// Without a window, the skilled bot plays seed 1 unless told otherwise.
    RunPlan plan(std::uint64_t default_seed = 1) const;
    void log(const auto& world) {
        if (events) {
            events->record(world);
        }
    }
    void flush_log();

    Options options;
    std::filesystem::path folder;
    content::Node data;
    content::Content content;
    combat::Bout practice = combat::no_bout;
    Index hero = 0;
    Index ground = 0;
    const content::BotDef* bot = nullptr;
    std::optional<tools::EventLog> events;
    std::shared_ptr<Replays> replays;  ///< Never null.
};

/// Throws BadInput if `content` calls for a sprite or sound that is not in the game's folder.
void check_assets(const content::Content& content, const std::filesystem::path& folder);

}  // namespace gwimun::app
