#include "app/commands/replay_commands.hpp"

#include "app/commands/commands.hpp"

#include <fmt/core.h>

#include <iostream>

#include "app/runs/recording.hpp"
#include "bots/field_bot.hpp"
#include "bots/station_bot.hpp"
#include "core/files.hpp"
#include "replay/format.hpp"
#include "replay/player.hpp"
#include "tools/simulate.hpp"

namespace gwimun::app {
namespace {

void explain_ending(const replay::Head& head) {
    if (head.ending != replay::Ending::with_the_run) {
        std::cerr << fmt::format("The recording stops at {:.2f} s, where {}.\n", exact_seconds(head.facts.length),
                                 head.ending == replay::Ending::at_a_change
                                     ? "the designer's panel or a change of data altered the run"
                                     : "it reached its limit of four hours");
    }
}

template <class World, class Bot>
void simulate_recorded(Launch& launch, Time until) {
    const RunPlan plan = launch.plan();
    World world(launch.content, plan.config.as<decltype(World::config)>());
    const std::shared_ptr<Recording> recording = Recording::begin(plan, world);
    launch.replays->check();
    Bot bot(*plan.bot, plan.config.seed);
    while (!world.over() && world.now() < until) {
        const auto input = bot.decide(world);
        step(world, input);
        recording->add(world, replay::row_of(input));
        launch.log(world);
    }
    recording->close(world);
    launch.replays->check();
    launch.flush_log();
    std::cout << tools::summary(world) << '\n';
}

template <class World>
void verify(Launch& launch, const replay::Playable& playable) {
    replay::Player<World> player(playable, 0);
    while (!player.ended()) {
        player.step();
        launch.log(player.world());
    }
    launch.flush_log();
    std::cout << tools::summary(player.world()) << '\n';
    if (const std::optional<replay::Divergence>& parting = player.divergence()) {
        throw std::runtime_error(
            fmt::format("{}: diverges from its recording between {:.2f} s and {:.2f} s. It was recorded as\n{}",
                        launch.options.replay.string(), exact_seconds(parting->after), exact_seconds(parting->by),
                        playable.replay.head.summary));
    }
}

/// Verifies the file, or only opens it. Returns why it cannot be played, having printed its stored summary.
std::string examine(Launch& launch) {
    const std::string name = launch.options.replay.string() + ": ";
    const std::string file = read_file(launch.options.replay, replay::most_bytes);
    try {
        const replay::Playable playable(file, launch.data);
        explain_ending(playable.replay.head);
        if (launch.options.verify) {
            (playable.replay.head.facts.in_station() ? verify<station::World> : verify<field::World>)(launch, playable);
        }
        return "";
    } catch (const replay::Unplayable& refusal) {
        std::cout << replay::decode_head(file).summary << '\n' << std::flush;
        return name + refusal.what();
    } catch (const BadInput& error) {
        throw BadInput(name + error.what());
    }
}

}  // namespace

void run_recorded_sim(Launch& launch, Time until) {
    if (launch.options.in_station()) {
        simulate_recorded<station::World, bots::StationBot>(launch, until);
    } else {
        simulate_recorded<field::World, bots::FieldBot>(launch, until);
    }
}

void run_replay(Launch& launch) {
    const Options& options = launch.options;
    if (!options.mods.empty()) {
        std::cerr << "A replay is played with the data and mods that it carries, so --mod does not change it.\n";
    }
    const std::string refusal = examine(launch);
    if (!options.verify) {
        std::cerr << refusal << (refusal.empty() ? "" : "\n");
        launch.replays->setup.to_watch = options.replay;
        launch.replays->setup.watch_from = options.at;
        (options.out.empty() ? run_window : run_shot)(launch);
    }
    if (!refusal.empty()) {
        throw std::runtime_error(options.verify ? refusal : "the replay was not played");
    }
}

}  // namespace gwimun::app
