#include <benchmark/benchmark.h>

#include <memory>

#include "../libs/feel/tests/busy_scene.hpp"

namespace {

/// Every effect live, and a full pool in which some particles die and are replaced on each frame. The argument is how
/// many particles in a row share a drag: 1 is the worst case.
void feel_frame(benchmark::State& state) {
    const auto scene = std::make_unique<feel::BusyScene>(feel::Settings{}, static_cast<unsigned>(state.range(0)));
    while (state.KeepRunning()) {
        scene->play(feel::Seconds{1.0F / 60.0F});
        benchmark::DoNotOptimize(*scene);
    }
    state.counters["particles"] = scene->reading(feel::Effect::particles);
}

BENCHMARK(feel_frame)->Arg(16)->Arg(1)->Unit(benchmark::kMicrosecond);

}  // namespace
