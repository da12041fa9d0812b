#include <benchmark/benchmark.h>

#include "platform/system.hpp"
#include "platform/window.hpp"
#include "tools/simulate.hpp"
#include "view/field/field_view.hpp"

namespace gwimun {
namespace {

/// Drawing the frame at some second of a run, at 1280x720. Reading it back makes the driver finish.
void frame(benchmark::State& state) {
    const content::Content content = content::read_content(content::merge_data("data"));
    const platform::Window window(platform::Window::Kind::off_screen, Vec2{1280, 720});
    gfx::load_gl(platform::Window::gl_function);
    gfx::Graphics graphics("assets", platform::game_folder() / "fonts");
    const view::Scenery scenery(content.ground, graphics.atlas, "assets");
    const view::Sound silence(content.sounds, nullptr);
    const view::Preferences preferences;

    field::World world(content, {.invulnerable = true});
    feel::TimeScale time;
    view::FieldView view(world, scenery, graphics, silence, time);
    tools::simulate(world, tools::find_bot(content, "skilled"), state.range(0) * one_second, [&](const field::World&) {
        view.advance(time.advance(feel::Seconds{tick_seconds}));
        view.follow();
    });
    const auto draw = [&] {
        graphics.begin_frame(window.pixels());
        view.draw({content.texts.in(content::Language::english), preferences});
        benchmark::DoNotOptimize(graphics.capture());
    };
    draw();  // The first frame compiles the shaders.
    while (state.KeepRunning()) {
        draw();
    }
    state.counters["monsters"] = world.horde.size();
    state.counters["frames_per_second"] = {1, benchmark::Counter::kIsIterationInvariantRate};
}

BENCHMARK(frame)->Arg(30)->Arg(570)->Iterations(60)->MeasureProcessCPUTime()->UseRealTime()->Unit(
    benchmark::kMillisecond);

}  // namespace
}  // namespace gwimun
