#pragma once

#include "app/game.hpp"
#include "platform/window.hpp"

namespace gwimun::test {

/// The game's data, with each text laid over it as a mod.
content::Content load_content(const std::vector<std::string>& mods = {});

/// A mod under which no ordinary monster comes.
inline constexpr const char* no_horde = R"(
[field]
waves = [{ from = 0, per_second = 0, most_alive = 0, families = ["dokkaebi"], ranks = [1, 0, 0] }]
surges = []
)";

/// The real screens on an off-screen window, fed one frame at a time. It has no sound.
struct Rig {
    explicit Rig(const std::vector<std::string>& mods = {}, Vec2 pixels = {320, 180});

    /// `bot` is empty for a person.
    void start(const app::RunPlan::Config& config, const std::string& bot = "", Time until = never,
               app::Next mode = app::Next::field);
    void frame(const platform::Controls& controls = {}, float seconds = tick_seconds);
    void wait(float seconds);
    void press(platform::Action action);
    /// `at` is on the stage.
    void click(Vec2 at);
    gfx::Image picture();

    app::Run::Showing showing() const { return game.run()->showing(); }
    /// A test may change it, to set a scene.
    field::World& world() const { return const_cast<field::World&>(game.run<app::Run>()->session().world()); }

    content::Content content;
    platform::Window window;
    Vec2 size;  ///< Of the picture, in pixels. It may be made smaller than the window.
    gfx::Graphics graphics;
    view::Sound sound{content.sounds, nullptr};
    app::Context context{content, graphics, sound, {}};
    app::RunPlan plan;
    std::function<void(const field::World&)> watch = [](const field::World& /*world*/) {};
    std::function<void(const station::World&)> watch_station = [](const station::World& /*world*/) {};
    app::Game game;
};

/// How many of the last step's events are of a type.
template <class Event>
int count_of(const auto& world) {
    return static_cast<int>(
        std::ranges::count_if(world.events, [](const auto& event) { return std::holds_alternative<Event>(event); }));
}

}  // namespace gwimun::test
