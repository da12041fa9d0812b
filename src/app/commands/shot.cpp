#include <fmt/core.h>

#include <iostream>

#include "app/commands/commands.hpp"
#include "app/commands/option_checks.hpp"
#include "app/deeds/progress.hpp"
#include "app/designer/designer.hpp"
#include "app/game.hpp"
#include "app/screens/lab/lab_screen.hpp"
#include "app/screens/replays/replays_screen.hpp"
#include "app/screens/station_run.hpp"
#include "core/error.hpp"
#include "platform/window.hpp"
#include "tools/simulate.hpp"

namespace gwimun::app {
namespace {

using platform::Action;
using Showing = RunScreen::Showing;

constexpr Frame idle_frame{.seconds = tick_seconds};
constexpr float fade_seconds = 0.7F;  // Long enough for whatever is fading in, and too short for a bot to pick.

void wait(Game& game, float seconds) {
    for (auto frames = std::lround(seconds * ticks_per_second); frames > 0; --frames) {
        game.update(idle_frame);
    }
}

void press(Game& game, Action action) {
    platform::Controls controls;
    controls.press(action);
    game.update(make_frame(controls, gfx::stage.size, tick_seconds));
}

std::filesystem::path numbered(std::filesystem::path file, int number) {
    return file.replace_filename(file.stem().concat(fmt::format("-{:04}", number)) += file.extension());
}

/// Plays the real screens, a frame at a time, and draws only those of --every.
void play_to_the_moment(Game& game, const Options& options,
                        const std::function<void(const std::filesystem::path&)>& save) {
    const RunScreen& run = *game.run();
    const auto arrived = [&] {
        const bool wants_cards = options.screen == "cards";
        const bool prompted = options.screen == "prompts" && game.run<StationRun>()->prompt().has_value();
        const bool in_play = !options.orders.empty() && run.showing() == Showing::play;
        return run.out_of_time() ||
               (run.now() >= options.at && (prompted || in_play || (wants_cards && run.showing() == Showing::cards)));
    };
    int saved = 0;
    while (run.showing() != Showing::report && (run.showing() == Showing::ending || !arrived())) {
        game.update(idle_frame);
        if (options.every && run.now() >= options.from.value_or(0) + saved * *options.every) {
            save(numbered(options.out, ++saved));
        }
    }
    if (run.showing() == Showing::report) {
        std::cerr << "The run ended at " << ui::clock_text(to_seconds(run.now())) << ", so this is its report.\n";
    }
    if (run.showing() != Showing::play || (run.now() < one_second / 2 && options.orders.empty())) {
        wait(game, fade_seconds);
    }
    if (const auto page = std::ranges::find(bag_pages, options.screen);
        page != bag_pages.end() && run.showing() == Showing::play) {
        press(game, Action::bag);
        for (auto turns = page - bag_pages.begin(); turns > 0; --turns) {
            press(game, Action::next_page);
        }
        wait(game, fade_seconds);
    }
    if (options.screen == "pause" || options.screen == "report") {
        press(game, Action::pause);
    }
    if (options.screen == "report" && run.showing() == Showing::pause) {
        press(game, Action::up);
        press(game, Action::confirm);
        wait(game, fade_seconds);
    }
}

void open_bestiary(Game& game, Context& context, const Options& options) {
    const std::vector<combat::Creature> all = combat::creatures(context.content.bestiary);
    for (const combat::Creature& creature : all) {
        if (options.all_met) {
            context.profile.met.insert(creature.id);
        }
    }
    const combat::Creature& shown = all[options.page ? combat::find_creature(all, *options.page, "--page") : 0];
    context.practice.bout = {shown.at_tier(options.tier.value_or(0)), no_index};
    game.go(Next::bestiary);
    wait(game, fade_seconds);
}

/// A picture reads no profile, so --unlocked stands for one with every deed done.
void open_deed_screens(Game& game, Context& context, const Options& options) {
    if (options.screen != "setup" && options.screen != "deeds" && options.screen != "records") {
        return;
    }
    preselect(context.profile.choice, options);
    if (options.unlocked) {
        context.profile.deeds = context.content.deeds->ids();
    }
    game.go(options.screen == "setup" ? Next::field_setup : Next::deeds);
    if (options.screen == "records") {
        press(game, Action::next_page);
    }
}

/// With --page it turns to that effect and shows it, and --at counts from then.
void open_lab(Game& game, const Options& options) {
    const std::optional<feel::Effect> effect = feel::find_effect(options.page.value_or("hit_stop"));
    if (!effect) {
        std::string ids;
        for (std::size_t index = 0; index < feel::effect_count; ++index) {
            ids += (index > 0 ? ", " : "") + std::string(feel::id_of(static_cast<feel::Effect>(index)));
        }
        throw BadInput("--page: the lab has no effect \"" + *options.page + "\"; it has " + ids);
    }
    game.go(Next::lab);
    while (game.run<LabScreen>()->effect() != *effect) {
        press(game, Action::next_page);
    }
    wait(game, fade_seconds);
    if (options.page) {
        press(game, Action::lab_show);
    }
}

void work_the_panel(Game& game, const Options& options) {
    Designer& designer = game.designer();
    for (const std::string& order : options.orders) {
        designer.obey(game.screen(), order);
    }
    if (options.screen == "overlays") {
        for (const char* order : {"show=hitboxes", "show=paths", "show=senses"}) {
            designer.obey(game.screen(), order);
        }
    }
    if (options.screen != "panel" && (options.orders.empty() || game.run()->showing() != Showing::play)) {
        return;
    }
    const auto page = std::ranges::find(panel_pages, options.page.value_or(panel_pages[0]));
    if (page == panel_pages.end()) {
        refuse("--page", options.page.value_or(""), "time, monsters, gear or pickups");
    }
    designer.open(game.screen(), static_cast<std::size_t>(page - panel_pages.begin()));
    wait(game, fade_seconds);  // The panel holds the run meanwhile.
    if (options.screen != "panel") {
        press(game, Action::panel);
    }
}

/// The list of --user-dir, or the file of `gwimun replay`, paused at its moment.
void open_replays(Game& game, Context& context, const Launch& launch) {
    context.replays = launch.replays.get();
    if (!launch.options.user_dir.empty()) {
        context.replays->setup.folder = launch.options.user_dir / "replays";
    }
    game.go(Next::replays);
    const Viewer* viewer = game.run<ReplaysScreen>()->viewer();
    if (viewer != nullptr) {
        press(game, Action::confirm);
        while (viewer->reel().scouted()) {
            game.update(idle_frame);
        }
        std::cout << viewer->reel().summary() << '\n';
    }
    wait(game, fade_seconds);
}

}  // namespace

void run_shot(Launch& launch) {
    const Options& options = launch.options;
    const platform::Window window(platform::Window::Kind::off_screen, options.size.value_or(gfx::stage.size));
    gfx::load_gl(platform::Window::gl_function);
    gfx::Graphics graphics(launch.folder / "assets", launch.folder / "fonts");
    const view::Sound silence(launch.content.sounds, nullptr);
    Context context{
        launch.content, graphics, silence, {.language = options.language.value_or(content::Language::english)}};
    RunPlan plan = launch.plan();
    const bool waits = options.screen == "cards" || options.screen == "prompts";
    if (options.orders.empty()) {  // The panel may step or jump past the moment.
        plan.until = std::min(plan.until, waits ? options.at + tools::default_time_limit : options.at);
    }
    context.profile.difficulty = plan.config.difficulty;
    context.practice = {launch.practice, options.in_station()};
    context.settings.view.quality =
        static_cast<gfx::Quality>(std::ranges::find(quality_names, options.quality) - quality_names.begin());
    const auto log = [&](const auto& world) { launch.log(world); };
    Game game(context, {launch.folder / "assets", [&] { return plan; }, log, log, options.screen == "prompts"});
    const auto save = [&](const std::filesystem::path& file) {
        game.draw(window.pixels());
        gfx::save_png(graphics.capture(), file);
    };

    if (options.screen == "bestiary") {
        open_bestiary(game, context, options);
    }
    open_deed_screens(game, context, options);
    if (options.mode == "lab") {
        open_lab(game, options);
    }
    if (options.command == Command::replay || options.screen == "replays") {
        open_replays(game, context, launch);
    } else if (options.mode == "title" || options.mode == "lab") {
        wait(game, to_seconds(options.at));
    } else {
        const Next outdoors = plan.config.parade ? Next::parade : Next::field;
        game.go(options.in_station() ? Next::station : outdoors);
        play_to_the_moment(game, options, save);
        work_the_panel(game, options);
    }
    for (const auto& [name, screen] : {std::pair{"settings", Next::settings}, std::pair{"controls", Next::controls},
                                       std::pair{"guide", Next::guide}}) {
        game.go(options.screen == name ? screen : Next::stay);
    }
    save(options.out);
    launch.flush_log();
    if (game.run() != nullptr) {
        std::cout << game.run()->summary() << '\n';
    }
}

}  // namespace gwimun::app
