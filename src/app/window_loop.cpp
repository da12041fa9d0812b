#include <chrono>
#include <iostream>
#include <random>
#include <thread>

#include "app/commands.hpp"
#include "app/deeds/progress.hpp"
#include "app/designer/designer.hpp"
#include "app/designer/live_data.hpp"
#include "app/game.hpp"
#include "app/replays.hpp"
#include "content/feel_effects.hpp"
#include "platform/devices.hpp"
#include "platform/speaker.hpp"
#include "platform/system.hpp"
#include "platform/window.hpp"

namespace gwimun::app {
namespace {

using Stopwatch = std::chrono::steady_clock;

/// Where the driver does not wait for the display, this keeps a menu from using a whole core.
constexpr std::chrono::microseconds shortest_frame{3000};

/// The mixer, feeding the sound device.
class Audio {
public:
    explicit Audio(const std::filesystem::path& assets) {
        try {
            mixer_.emplace().load(assets);
            speaker_.emplace(audio::sample_rate, [this](std::span<float> samples) { mixer_->render(samples); });
            if (!speaker_->present()) {
                throw std::runtime_error("there is no sound device");
            }
        } catch (const std::exception& error) {
            std::cerr << "Playing without sound: " << error.what() << '\n';
            speaker_.reset();
            mixer_.reset();
        }
    }

    audio::Mixer* mixer() { return mixer_ ? &*mixer_ : nullptr; }

    void update(const Settings& settings, const feel::Settings& feel, float real_seconds) {
        if (mixer_) {
            mixer_->set_feel(feel);
            // Squared, so that each notch of a slider is a similar step to the ear.
            mixer_->set_volumes(square(settings.effects_volume), square(settings.music_volume));
            mixer_->set_headphones(settings.headphones);
            mixer_->update(real_seconds);
        }
    }

private:
    std::optional<audio::Mixer> mixer_;
    std::optional<platform::Speaker> speaker_;  // After the mixer, so that it stops first.
};

void apply(const Context& context, platform::Window& window) {
    window.set_title(context.say("title.window"));
    window.set_fullscreen(context.settings.fullscreen);
}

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

}  // namespace

void run_window(Launch& launch) {
    const Options& options = launch.options;
    const std::filesystem::path assets = launch.folder / "assets";
    LiveData live(launch);  // First, so that a file saved while the window opens is seen.
    platform::Window window(platform::Window::Kind::on_screen, options.size);
    const gfx::Image icon = gfx::load_image(assets / "pictures" / "icon.png");
    window.set_icon(icon.rgba.data(), std::min(icon.width, icon.height));
    gfx::load_gl(platform::Window::gl_function);
    gfx::Graphics graphics(assets, launch.folder / "fonts");
    Audio audio(assets);
    const view::Sound sound(launch.content.sounds, audio.mixer());

    const std::filesystem::path user_folder = options.user_dir.empty() ? platform::user_folder() : options.user_dir;
    SettingsFile file(user_folder);
    Settings stored =
        file.load({.language = platform::user_prefers_korean() ? content::Language::korean : content::Language::english,
                   .view = {.quality = gfx::suggested_quality()}});
    Context context{launch.content, graphics, sound, stored};
    context.settings.language = options.language.value_or(stored.language);
    ProfileFile profile_file(user_folder);
    context.profile = profile_file.load();
    content::Difficulty chosen = context.profile.difficulty;
    context.profile.difficulty = options.difficulty.value_or(chosen);
    if (options.mode == "title") {
        preselect(context.profile.choice, options);
    }
    context.practice = {launch.practice, options.in_station()};
    context.replays = launch.replays.get();
    context.replays->setup.folder = user_folder.empty() ? user_folder : user_folder / "replays";
    context.replays->setup.mixer = audio.mixer();
    apply(context, window);
    platform::Devices devices(context.settings.bindings);

    const auto log = [&](const auto& world) { launch.log(world); };
    // Short seeds are easier to pass on to a friend.
    Game game(context, {assets, [&] { return launch.plan(std::random_device()() % 1'000'000'000); }, log, log, false,
                        user_folder});
    live.vet = [&](const content::Content& fresh) { require_loaded(fresh, graphics.atlas, audio.mixer()); };
    game.designer().watch(live);
    game.go(first_screen(options));
    const auto explain = [&](const UserFile& faulty, const char* text_key) {
        std::cerr << faulty.problem() << '\n';
        game.notify(text_key);
    };
    if (file.unreadable()) {
        explain(file, "menu.settings_damaged");
    }
    if (profile_file.unreadable()) {
        explain(profile_file, "menu.profile_damaged");
    }

    for (Stopwatch::time_point last = Stopwatch::now(); !game.finished() && !has_run_its_course(game, options);) {
        std::this_thread::sleep_until(last + shortest_frame);
        const Stopwatch::time_point now = Stopwatch::now();
        const float seconds = std::chrono::duration<float>(now - std::exchange(last, now)).count();
        const Settings before = context.settings;
        const Profile profile_before = context.profile;
        game.update(make_frame(devices.poll(game.mode(), window.pixels_per_unit()), window.pixels(), seconds));
        if (context.settings != before) {
            apply(context, window);
            // --lang is for this launch alone, so only a language that the player chose is stored.
            const content::Language language =
                context.settings.language == before.language ? stored.language : context.settings.language;
            stored = context.settings;
            stored.language = language;
            if (!file.save(stored)) {
                explain(file, "menu.settings_unsaved");
            }
        }
        if (context.profile != profile_before) {
            // So is --difficulty.
            chosen = context.profile.difficulty == profile_before.difficulty ? chosen : context.profile.difficulty;
            Profile kept = context.profile;
            kept.difficulty = chosen;
            if (!profile_file.save(kept)) {
                explain(profile_file, "menu.profile_unsaved");
            }
        }
        if (const std::string problem = context.replays->take_problem(); !problem.empty()) {
            std::cerr << problem << '\n';
            game.notify("replays.unsaved");
        }
        devices.rumble(context.rumble);
        audio.update(context.settings,
                     context.tried_sound != nullptr ? *context.tried_sound : feel_settings(launch.content), seconds);
        launch.flush_log();
        game.draw(window.pixels());
        window.present();
    }
    if (options.until && game.run() != nullptr) {
        std::cout << game.run()->summary() << '\n';
    }
}

}  // namespace gwimun::app
