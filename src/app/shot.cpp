#include <iostream>

#include "app/commands.hpp"
#include "app/game.hpp"
#include "core/error.hpp"
#include "platform/window.hpp"
#include "tools/simulate.hpp"

namespace gwimun::app {
namespace {

using Showing = Run::Showing;

constexpr Frame idle_frame{.seconds = tick_seconds};

void wait(Game& game, float seconds) {
    for (auto frames = std::lround(seconds * ticks_per_second); frames > 0; --frames) {
        game.update(idle_frame);
    }
}

/// Plays the real screens, a frame at a time, and draws none of them.
void play_to_the_moment(Game& game, const Options& options) {
    const Run& run = *game.run();
    const field::World& world = run.session().world();
    const auto arrived = [&] {
        const bool wants_cards = options.screen == "cards";
        return run.session().out_of_time() ||
               (wants_cards && world.now() >= options.at && run.showing() == Showing::cards);
    };
    while (run.showing() != Showing::report && (world.over() || !arrived())) {
        game.update(idle_frame);
    }
    if (run.showing() == Showing::report) {
        std::cerr << "The run ended at " << ui::clock_text(to_seconds(world.now())) << ", so this is its report.\n";
    }
    if (run.showing() != Showing::play || world.now() < one_second / 2) {
        wait(game, 0.7F);  // For whatever is fading in.
    }
    if (options.screen == "pause") {
        Frame frame = idle_frame;
        frame.controls.press(platform::Action::pause);
        game.update(frame);
    }
}

}  // namespace

void run_shot(Launch& launch) {
    const Options& options = launch.options;
    std::error_code ignored;
    const std::filesystem::path folder = std::filesystem::absolute(options.out).parent_path();
    if (!std::filesystem::is_directory(folder, ignored) || std::filesystem::is_directory(options.out, ignored)) {
        throw BadInput("--out " + options.out.string() + ": must name a file in a folder that exists");
    }

    const platform::Window window(platform::Window::Kind::off_screen, options.size.value_or(gfx::stage.size));
    gfx::load_gl(platform::Window::gl_function);
    gfx::Graphics graphics(launch.folder / "assets", launch.folder / "fonts");
    const view::Sound silence(launch.content.sounds, nullptr);
    Context context{
        launch.content, graphics, silence, {.language = options.language.value_or(content::Language::english)}};
    RunPlan plan = launch.plan();
    plan.until = std::min(plan.until, options.screen == "cards" ? options.at + tools::default_time_limit : options.at);
    Game game(context,
              {launch.folder / "assets", [&] { return plan; }, [&](const field::World& world) { launch.log(world); }});

    if (options.mode == "title") {
        wait(game, to_seconds(options.at));
    } else {
        game.go(Next::run);
        play_to_the_moment(game, options);
    }
    if (options.screen == "settings" || options.screen == "guide") {
        game.go(options.screen == "settings" ? Next::settings : Next::guide);
    }
    game.draw(window.pixels());
    gfx::save_png(graphics.capture(), options.out);
    launch.flush_log();
    if (game.run() != nullptr) {
        std::cout << tools::summary(game.run()->session().world()) << '\n';
    }
}

}  // namespace gwimun::app
