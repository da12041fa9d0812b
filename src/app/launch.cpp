#include "app/launch.hpp"

#include <iostream>

#include "app/runs/replays.hpp"
#include "baking/bake.hpp"
#include "content/reader.hpp"
#include "gfx/sheets.hpp"
#include "station/level_check.hpp"
#include "tools/simulate.hpp"

namespace gwimun::app {

using content::Need;

Launch::Launch(Options chosen, std::filesystem::path game_folder)
    : options(std::move(chosen)),
      folder(std::move(game_folder)),
      data(content::merge_data(folder / "data", options.mods)),
      content(content::read_content(data)),
      replays(std::make_shared<Replays>(Replays::Setup{data, folder, options.mods, options.record})) {
    if (!options.bot.empty() || options.command != Command::play) {
        bot = &tools::find_bot(content, options.bot.empty() ? "skilled" : options.bot);
    }
    if (options.hero) {
        hero = content::find_id(content::ids_of(content.heroes), *options.hero, "--hero");
    }
    if (options.ground) {
        ground = content::find_id(content::ids_of(content.grounds), *options.ground, "--ground");
    }
    if (options.practice) {
        practice = combat::parse_bout(content.bestiary, *options.practice, options.tier.value_or(0));
    }
    const bool plays = options.command < Command::check || options.command == Command::balance;
    if (plays && baking::refresh_mesh(content)) {
        std::cerr << "The Station has changed since its navigation mesh was baked, so it is baked for this launch. "
                     "`gwimun bake` keeps it.\n";
    }
    if (options.in_station() && !options.mods.empty()) {
        station::check_level(*content.station);
    }
    if (options.command != Command::sim && options.command != Command::bench && !options.verify) {
        check_assets();
    }
    // Last, so that a mistake elsewhere does not cost the user the log that was there.
    if (!options.events.empty() && (options.command < Command::check || options.verify)) {
        events.emplace(options.events);
    }
}

void Launch::check_assets() const { app::check_assets(content, folder); }

void check_assets(const content::Content& content, const std::filesystem::path& folder) {
    const std::vector<gfx::Sheet> sheets = gfx::read_sheets(folder / "assets" / "sprites");
    content::require(content.needs, Need::Kind::sprite, [&](const std::string& name) {
        return std::ranges::any_of(sheets, [&](const gfx::Sheet& sheet) { return sheet.sprites.contains(name); });
    });
    content::require(content.needs, Need::Kind::file, [&](const std::string& name) {
        std::error_code ignored;
        return std::filesystem::is_regular_file(folder / "assets" / name, ignored);
    });
    content::require(content.needs, Need::Kind::sound, [&](const std::string& name) {
        std::error_code ignored;
        return content.sounds.contains(name) &&
               std::filesystem::exists(folder / "assets" / "sounds" / (name + "_1.ogg"), ignored);
    });
}

RunPlan Launch::plan(std::uint64_t default_seed) const {
    return {{options.seed.value_or(default_seed), options.invulnerable, options.unarmed, options.mode == "endless",
             options.difficulty.value_or(content::Difficulty::normal), practice, options.mode == "parade", options.host,
             hero, ground, options.unlocked ? content::whole_arsenal : content::Unlocks{}},
            bot,
            options.until.value_or(never),
            !options.mods.empty(),
            replays.get()};
}

void Launch::flush_log() {
    if (events) {
        events->flush();
    }
}

}  // namespace gwimun::app
