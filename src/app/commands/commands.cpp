#include "app/commands/commands.hpp"

#include <iostream>

#include "app/commands/replay_commands.hpp"
#include "baking/bake.hpp"
#include "content/key_reference.hpp"
#include "content/lab_rules.hpp"
#include "content/reader.hpp"
#include "core/files.hpp"
#include "station/level_check.hpp"
#include "station/world.hpp"
#include "tools/horde_bench.hpp"
#include "tools/simulate.hpp"

namespace gwimun::app {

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
