#include <benchmark/benchmark.h>

#include "platform/system.hpp"
#include "platform/window.hpp"
#include "tools/simulate.hpp"
#include "view/field/field_view.hpp"

namespace gwimun {
namespace {

/// Drawing the frame at some moment of a run, at 1280x720 on Low, which a software driver starts with.
void draw_frames(benchmark::State& state, const field::RunConfig& config, Time at) {
    const content::Content content = content::read_content(content::merge_data("data"));
    const platform::Window window(platform::Window::Kind::off_screen, Vec2{1280, 720});
    gfx::load_gl(platform::Window::gl_function);
    gfx::Graphics graphics("assets", platform::game_folder() / "fonts");
    const view::Sound silence(content.sounds, nullptr);
    const view::Preferences preferences;

    field::World world(content, config);
    const view::Scenery scenery(world.ground, graphics.atlas, "assets");
    feel::TimeScale time;
    view::FieldView view(world, scenery, graphics, silence, time);
    tools::simulate(world, tools::find_bot(content, "skilled"), at, [&](const field::World&) {
        view.advance(time.advance(feel::Seconds{tick_seconds}));
        view.follow();
    });
    const auto draw = [&] {
        graphics.begin_frame(window.pixels());
        view.draw({content.texts.in(content::Language::english), preferences});
        graphics.finish();
    };
    draw();  // The first frame compiles the shaders.
    while (state.KeepRunning()) {
        draw();
    }
    state.counters["monsters"] = world.horde.size();
    state.counters["frames_per_second"] = {1, benchmark::Counter::kIsIterationInvariantRate};
}

void frame(benchmark::State& state) { draw_frames(state, {.invulnerable = true}, state.range(0) * one_second); }

void parade_frame(benchmark::State& state) {
    draw_frames(state, {.invulnerable = true, .parade = true, .monsters = static_cast<int>(state.range(0))},
                one_second);
}

BENCHMARK(parade_frame)
    ->RangeMultiplier(10)
    ->Range(1000, 100'000)
    ->Iterations(20)
    ->MeasureProcessCPUTime()
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK(frame)
    ->DenseRange(30, 570, 60)
    ->Iterations(40)
    ->MeasureProcessCPUTime()
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace gwimun
