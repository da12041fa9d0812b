// Run from the checkout's root: build/check/gwimun_bench
#include <benchmark/benchmark.h>

#include "station/world.hpp"
#include "tools/simulate.hpp"

namespace gwimun {
namespace {

/// A whole run, from making the world to its outcome, with the bot's thinking included.
void station_run(benchmark::State& state, const station::RunConfig& config) {
    const content::Content content = content::read_content(content::merge_data("data"));
    double simulated = 0;
    while (state.KeepRunning()) {
        station::World world(content, config);
        tools::simulate(world, tools::find_bot(content, "skilled"), 900 * one_second);
        simulated += exact_seconds(world.real_now());
    }
    state.counters["run_seconds"] = {simulated, benchmark::Counter::kAvgIterations};
    state.counters["times_real_time"] = {simulated, benchmark::Counter::kIsRate};
}

// Invulnerable, so that the run has every mission and the Tiger in it.
BENCHMARK_CAPTURE(station_run, played, {.seed = 1, .invulnerable = true})->Unit(benchmark::kMillisecond);
// Nothing dies, so the director's most and all six named are on the player's heels.
BENCHMARK_CAPTURE(station_run, unarmed, {.seed = 1, .invulnerable = true, .unarmed = true})
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace gwimun
