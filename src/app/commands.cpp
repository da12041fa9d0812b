#include "app/commands.hpp"

#include <iostream>

#include "app/replay_commands.hpp"
#include "app/replays.hpp"
#include "baking/bake.hpp"
#include "content/key_reference.hpp"
#include "content/lab_rules.hpp"
#include "content/reader.hpp"
#include "core/files.hpp"
#include "gfx/sheets.hpp"
#include "station/level_check.hpp"
#include "station/world.hpp"
#include "tools/horde_bench.hpp"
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

namespace {

void print_keys(const Launch& launch) {
    const auto [markdown, faults] = content::key_reference(launch.data, launch.folder / "data" / "keys" / "units.toml");
    std::cout << markdown;
    for (const std::string& fault : faults) {
        std::cerr << fault << '\n';
    }
    if (!faults.empty()) {
        throw std::runtime_error("the units do not match the keys");
    }
}

}  // namespace

void run_check(const Launch& launch) {
    station::check_level(*launch.content.station);
    content::read_lab(launch.folder / "data");
    if (launch.options.keys) {
        print_keys(launch);
    } else if (launch.options.print) {
        std::cout << content::to_json(launch.data) << '\n';
    } else {
        std::cout << (launch.options.mods.empty() ? "The data is sound.\n" : "The data and mods are sound.\n");
    }
}

void run_bake(const Launch& launch) {
    const content::BakedMesh mesh = baking::bake_mesh(launch.content.station->building);
    const std::filesystem::path& out = launch.options.out;
    const std::filesystem::path file = out.empty() ? launch.folder / "data" / "station_mesh.toml" : out;
    write_file(file, baking::to_toml(mesh));
    std::cout << "Wrote " << mesh.polygons.size() << " polygons to " << file.string() << ".\n";
}

void run_bench(const Launch& launch) {
    const BenchOptions& bench = launch.options.bench;
    const tools::HordeReport report = tools::bench_horde(
        launch.content, {bench.monsters, launch.options.seed.value_or(1), {bench.threads, bench.portable}});
    if (!bench.dump.empty()) {
        write_file(bench.dump, report.csv);
    }
    std::cout << report.json << '\n';
}

void run_sim(Launch& launch) {
    const Time until = launch.options.until.value_or(tools::time_limit(launch.options.mode == "endless"));
    const auto play_out = [&]<class World>(World world) {
        tools::simulate(world, *launch.bot, until, [&](const World& stepped) { launch.log(stepped); });
        launch.flush_log();
        std::cout << tools::summary(world) << '\n';
    };
    if (!launch.options.record.empty()) {
        run_recorded_sim(launch, until);
    } else if (launch.options.in_station()) {
        play_out(station::World(launch.content, launch.plan().config.as<station::RunConfig>()));
    } else {
        play_out(field::World(launch.content, launch.plan().config.as<field::RunConfig>()));
    }
}

}  // namespace gwimun::app
