#include <iostream>
#include <random>
#include <thread>

#include "app/commands/commands.hpp"
#include "app/designer/designer.hpp"
#include "app/designer/live_data.hpp"
#include "app/frame_clock.hpp"
#include "app/game.hpp"
#include "app/runs/replays.hpp"
#include "app/saves/user_files.hpp"
#include "app/sound_output.hpp"
#include "content/feel_effects.hpp"
#include "platform/devices.hpp"
#include "platform/system.hpp"
#include "platform/window.hpp"

namespace gwimun::app {
namespace {

using platform::Window;
using Stopwatch = FrameClock::Stopwatch;

/// Pictures and sounds are found at the launch, so reloaded data cannot call for any that came later.
void require_loaded(const content::Content& fresh, const gfx::Atlas& atlas, const audio::Mixer* mixer) {
    using Kind = content::Need::Kind;
    content::require(fresh.needs, Kind::sprite, [&](const std::string& name) { return atlas.has(name); });
    content::require(fresh.needs, Kind::sound,
                     [&](const std::string& name) { return mixer == nullptr || mixer->has(name); });
}

/// With --until the game closes by itself, as a script would want.
bool has_run_its_course(const Game& game, const Options& options) {
    const RunScreen* run = game.run();
    return options.until && run != nullptr && (run->out_of_time() || run->showing() == RunScreen::Showing::report);
}

Next first_screen(const Options& options) {
    if (options.command == Command::replay) {
        return Next::replays;
    }
    if (options.mode == "title" || options.mode == "lab") {
        return options.mode == "lab" ? Next::lab : Next::title;
    }
    if (options.in_station()) {
        return Next::station;
    }
    return options.mode == "parade" ? Next::parade : Next::field;
}

gfx::Graphics graphics_for(Window& window, const std::filesystem::path& folder) {
    const gfx::Image icon = gfx::load_image(folder / "assets" / "pictures" / "icon.png");
    window.set_icon(icon.rgba.data(), std::min(icon.width, icon.height));
    gfx::load_gl(Window::gl_function);
    return {folder / "assets", folder / "fonts"};
}

Settings default_settings() {
    return {.language = platform::user_prefers_korean() ? content::Language::korean : content::Language::english,
            .view = {.quality = gfx::suggested_quality()}};
}

/// The game in its window, with its devices and the user's files.
class Sitting {
public:
    explicit Sitting(Launch& launch) : launch_(launch) {
        context_.practice = {launch.practice, options_.in_station()};
        context_.replays = launch.replays.get();
        context_.replays->setup.folder = user_folder_.empty() ? user_folder_ : user_folder_ / "replays";
        context_.replays->setup.mixer = audio_.mixer();
        context_.shelf = user_folder_.empty() ? nullptr : &shelf_;
        apply_settings();
        const auto log = [&launch](const auto& world) { launch.log(world); };
        // Short seeds are easier to pass on to a friend.
        const auto plan = [&launch] { return launch.plan(std::random_device()() % 1'000'000'000); };
        game_ = std::make_unique<Game>(context_, Game::Setup{assets_, plan, log, log, false, user_folder_});
        live_.vet = [this](const content::Content& fresh) { require_loaded(fresh, graphics_.atlas, audio_.mixer()); };
        if (!platform::in_browser()) {
            game_->designer().watch(live_);
        }
        game_->go(first_screen(options_));
        files_.explain_unreadable(complain_);
    }

    /// Returns whether there is to be another.
    bool frame() {
        if (game_->finished() || has_run_its_course(*game_, options_)) {
            if (options_.until && game_->run() != nullptr) {
                std::cout << game_->run()->summary() << '\n';
            }
            return false;
        }
        if (!platform::in_browser()) {
            std::this_thread::sleep_until(clock_.due());
        } else if (Stopwatch::now() + std::chrono::milliseconds(4) < clock_.due() && !platform::is_hidden()) {
            return true;
        }
        const float seconds = clock_.begin_frame(Stopwatch::now(), context_.settings.frame_cap);
        follow_the_page();
        const Vec2 pixels = window_.pixels();
        game_->update(make_frame(devices_.poll(game_->mode(), window_.pixels_per_unit(), pixels), pixels, seconds));
        keep_files();
        devices_.rumble(context_.rumble);
        audio_.update(context_.settings,
                      context_.tried_sound != nullptr ? *context_.tried_sound : feel_settings(launch_.content),
                      seconds);
        launch_.flush_log();
        game_->draw(window_.pixels());
        window_.present();
        graphics_.atlas.take_arrivals();
        return true;
    }

private:
    void apply_settings() {
        const Settings& settings = context_.settings;
        const Window::Fill full = settings.exclusive_fullscreen ? Window::Fill::exclusive : Window::Fill::borderless;
        window_.set_title(context_.say("title.window"));
        window_.set_fill(settings.fullscreen ? full : Window::Fill::window);
        Window::set_synchronised(settings.frame_cap != FrameCap::none);
    }

    void follow_the_page() {
        if (std::exchange(filled_, platform::page_fills_screen()) && !filled_) {
            context_.settings.fullscreen = false;
        }
    }

    void keep_files() {
        if (files_.keep(complain_)) {
            apply_settings();
        }
        if (const std::string problem = context_.replays->take_problem(); !problem.empty()) {
            complain_(problem, "replays.unsaved");
        }
        if (const std::string problem = shelf_.take_problem(); !problem.empty()) {
            complain_(problem, game_->run() != nullptr ? "saves.unsaved" : "saves.unreadable");
        }
    }

    Launch& launch_;
    const Options& options_ = launch_.options;
    std::filesystem::path assets_ = launch_.folder / "assets";
    LiveData live_{launch_};  // First, so that a file saved while the window opens is seen.
    Window window_{Window::Kind::on_screen, options_.size};
    gfx::Graphics graphics_ = graphics_for(window_, launch_.folder);
    SoundOutput audio_{assets_};
    view::Sound sound_{launch_.content.sounds, audio_.mixer()};
    std::filesystem::path user_folder_ = options_.user_dir.empty() ? platform::user_folder() : options_.user_dir;
    Context context_{launch_.content, graphics_, sound_, default_settings()};
    UserFiles files_{user_folder_, options_, context_};
    Shelf shelf_{{user_folder_ / "suspended", launch_.data, launch_.content, launch_.folder}};
    platform::Devices devices_{context_.settings.bindings};
    std::unique_ptr<Game> game_;
    UserFiles::Complain complain_ = [this](const std::string& problem, const char* text_key) {
        std::cerr << problem << '\n';
        game_->notify(text_key);
    };
    FrameClock clock_{Stopwatch::now()};
    bool filled_ = false;
};

}  // namespace

void run_window(Launch& launch) {
    platform::run_frames([sitting = std::make_shared<Sitting>(launch)] { return sitting->frame(); });
}

}  // namespace gwimun::app
