// Run from the checkout's root: build/check/gwimun_bench --benchmark_filter=endless_hour
#include <benchmark/benchmark.h>
#include <malloc.h>

#include <algorithm>
#include <array>
#include <ctime>
#include <string>

#include "content/station/endless_rules.hpp"
#include "station/world.hpp"
#include "tools/simulate.hpp"

namespace gwimun {
namespace {

constexpr Time stretch_lasts = one_second * 600;

struct Stretch {
    double ticks = 0;
    double monsters = 0;  ///< Summed over its ticks.
    double seconds = 0;   ///< Of the processor.
    double heap = 0;      ///< The most in use.
};

double heap_in_use() {
    const struct mallinfo2 info = mallinfo2();
    return static_cast<double>(info.uordblks + info.hblkhd);
}

/// The same pressure in every round, so that a change in the cost of a tick can come only from the run's age.
void hold_pressure(content::Content& content) {
    const auto endless = std::make_shared<content::EndlessRules>(*content.station->endless);
    endless->pressure = {
        .alive = {12, 0}, .most_alive = 12, .wave = {1000, 0}, .attackers = {3, 0}, .medium = {0.3F, 0}};
    endless->named.count = {1, 0};
    const auto rules = std::make_shared<content::StationRules>(*content.station);
    rules->endless = endless;
    content.station = rules;
}

/// Each ten minutes of one run, as ratios to its first ten. The bot's thinking is included.
void endless_hour(benchmark::State& state, bool steady) {
    content::Content content = content::read_content(content::merge_data("data"));
    if (steady) {
        hold_pressure(content);
    }
    std::array<Stretch, 6> stretches{};
    while (state.KeepRunning()) {
        station::World world(content, {.seed = 1, .invulnerable = true, .endless = true});
        std::clock_t last = std::clock();
        tools::simulate(world, tools::find_bot(content, "skilled"), stretch_lasts * std::ssize(stretches),
                        [&](const station::World& stepped) {
                            Stretch& now = stretches.at(std::min(
                                static_cast<std::size_t>(stepped.now() / stretch_lasts), stretches.size() - 1));
                            ++now.ticks;
                            now.monsters +=
                                static_cast<double>(std::ranges::count_if(stepped.actors, &station::Actor::hostile));
                            if (stepped.ticks % ticks_per_second == 0) {
                                now.seconds += static_cast<double>(std::clock() - last) / CLOCKS_PER_SEC;
                                now.heap = std::max(now.heap, heap_in_use());
                                last = std::clock();
                            }
                        });
    }
    const Stretch& first = stretches.front();
    for (int minute = 10; const Stretch& stretch : stretches) {
        const std::string to = "_to_" + std::to_string(minute);
        state.counters["heap" + to] = stretch.heap / first.heap;
        state.counters["monsters" + to] = stretch.monsters / stretch.ticks;
        state.counters["tick" + to] = (stretch.seconds / stretch.ticks) / (first.seconds / first.ticks);
        state.counters["tick_a_monster" + to] = (stretch.seconds / stretch.monsters) / (first.seconds / first.monsters);
        minute += 10;
    }
    state.counters["first_heap_kb"] = first.heap / 1024;
    state.counters["first_tick_us"] = first.seconds / first.ticks * 1e6;
}

BENCHMARK_CAPTURE(endless_hour, rising, false)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(endless_hour, steady, true)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace gwimun
