#include <iostream>

#include "app/commands/balance_command.hpp"
#include "app/commands/commands.hpp"
#include "app/commands/replay_commands.hpp"
#include "app/runs/replays.hpp"
#include "core/error.hpp"
#include "platform/system.hpp"

namespace gwimun::app {
namespace {

/// False if what it was asked to check does not hold.
bool run(const Options& options) {
    static Launch launch(options, platform::game_folder());  // In a page, the frames come after `main` has returned.
    switch (options.command) {
        case Command::play: run_window(launch); break;
        case Command::sim: run_sim(launch); break;
        case Command::shot: run_shot(launch); break;
        case Command::balance: return run_balance(launch);
        case Command::check: run_check(launch); break;
        case Command::bake: run_bake(launch); break;
        case Command::bench: run_bench(launch); break;
        case Command::replay: run_replay(launch); break;
    }
    // The last run is stored as its screen closes.
    launch.replays->check();
    if (const std::string problem = launch.replays->take_problem(); !problem.empty()) {
        std::cerr << problem << '\n';
    }
    return true;
}

}  // namespace
}  // namespace gwimun::app

int main(int argc, char** argv) {
    const auto fail = [](const std::string& message, int code) {
        std::cerr << message << '\n';
        gwimun::platform::show_failure(message);
        return code;
    };
    gwimun::platform::join_console();
    try {
        const auto request = gwimun::app::parse_options(argc, argv);
        bool passed = true;
        if (const auto* text = std::get_if<std::string>(&request)) {
            std::cout << *text;
        } else {
            passed = gwimun::app::run(std::get<gwimun::app::Options>(request));
        }
        if (!std::cout.flush()) {
            throw std::runtime_error("the result could not be written to standard output");
        }
        return passed ? 0 : 1;
    } catch (const gwimun::BadInput& error) {
        return fail(error.what(), 2);
    } catch (const std::exception& error) {
        return fail(std::string("gwimun: ") + error.what(), 1);
    }
}
