#pragma once

#include <gmock/gmock.h>

#include "app/designer/designer.hpp"
#include "app/designer/live_data.hpp"
#include "app/game.hpp"
#include "app/screens/station_run.hpp"
#include "platform/window.hpp"
#include "support/process.hpp"

namespace gwimun::test {

/// The real screens on an off-screen window, watching a copy of the data and one mod, `mod.toml`.
struct Studio {
    explicit Studio(app::Next first, const std::string& mod = "# Nothing yet.\n", const std::string& bot = "")
        : launch(install(folder, mod, bot), folder.path()) {
        game.designer().watch(live);
        game.go(first);
        frame();
    }

    void frame(const platform::Controls& controls = {}, float seconds = tick_seconds) {
        game.update(app::make_frame(controls, gfx::stage.size, seconds));
    }
    void wait(float seconds) {
        for (auto frames = std::lround(seconds * ticks_per_second); frames > 0; --frames) {
            frame();
        }
    }
    void press(platform::Action action) { frame({.presses = platform::Controls::bit(action)}); }
    /// Waits until the game has seen it.
    void save(const std::string& text, const std::string& name = "mod.toml") {
        const auto before = std::filesystem::last_write_time(folder.path() / name);
        // Two saves within one tick of the file system's clock would look alike.
        std::filesystem::last_write_time(folder.write(name, text), before + std::chrono::seconds(1));
        wait(0.6F);
    }
    void obey(std::initializer_list<const char*> orders) {
        for (const char* order : orders) {
            game.designer().obey(screen(), order);
        }
    }
    gfx::Image picture() {
        game.draw(window.pixels());
        return graphics.capture();
    }

    app::Screen& screen() { return game.screen(); }
    field::World& field() const { return const_cast<field::World&>(game.run<app::Run>()->session().world()); }
    station::World& station() const {
        return const_cast<station::World&>(game.run<app::StationRun>()->session().world());
    }

    TempFolder folder;
    app::Launch launch;
    app::LiveData live{launch};
    platform::Window window{platform::Window::Kind::off_screen, Vec2{320, 180}};
    gfx::Graphics graphics = load_graphics();
    view::Sound sound{launch.content.sounds, nullptr};
    app::Context context{launch.content, graphics, sound, {}};
    app::Game game{context,
                   {"assets", [this] { return launch.plan(); }, [](const field::World& /*world*/) {},
                    [](const station::World& /*world*/) {}}};

private:
    static app::Options install(const TempFolder& folder, const std::string& mod, const std::string& bot) {
        std::filesystem::copy("data", folder.path() / "data");
        std::filesystem::create_directory_symlink(std::filesystem::absolute("assets"), folder.path() / "assets");
        app::Options options;
        options.bot = bot;
        if (!mod.empty()) {
            options.mods = {folder.write("mod.toml", mod)};
        }
        return options;
    }
    static gfx::Graphics load_graphics() {
        gfx::load_gl(platform::Window::gl_function);
        return {"assets", game_folder() / "fonts"};
    }
};

}  // namespace gwimun::test
