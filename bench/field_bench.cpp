// Run from the checkout's root: build/check/gwimun_bench
#include <benchmark/benchmark.h>

#include "tools/simulate.hpp"

namespace gwimun {
namespace {

/// A whole run, from making the world to its outcome, with the bot's thinking included.
void whole_run(benchmark::State& state, const field::RunConfig& config) {
    const content::Content content = content::read_content(content::merge_data("data"));
    double simulated = 0;
    while (state.KeepRunning()) {
        field::World world(content, config);
        tools::simulate(world, tools::find_bot(content, "skilled"), 900 * one_second);
        simulated += exact_seconds(world.now());
    }
    state.counters["run_seconds"] = {simulated, benchmark::Counter::kAvgIterations};
    state.counters["times_real_time"] = {simulated, benchmark::Counter::kIsRate};
}

// The bot wins this seed, so the run has the whole fight with the Tiger in it.
BENCHMARK_CAPTURE(whole_run, played, {.seed = 2})->Unit(benchmark::kMillisecond);
// Nothing dies, so the horde stays at its largest and packed around the player.
BENCHMARK_CAPTURE(whole_run, unarmed, {.seed = 1, .invulnerable = true, .unarmed = true})
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace gwimun
