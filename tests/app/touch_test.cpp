#include "app/screens/lab/lab_screen.hpp"
#include "field/growth.hpp"
#include "support/device_rig.hpp"

namespace gwimun::test {
namespace {

using app::Next;
using platform::Action;
using Showing = app::RunScreen::Showing;

/// A phone held sideways, with one pixel to the unit.
class Touch : public testing::Test {
protected:
    static constexpr Vec2 phone{844, 390};

    void pump(int frames = 1) {
        for (; frames > 0; --frames) {
            rig.frame(devices.poll(rig.game.mode(), {1, 1}, rig.size));
        }
    }
    /// `at` is on the stage.
    void send(Uint32 type, int finger, Vec2 at) const {
        const Rect screen = gfx::visible_stage(rig.size);
        const Vec2 way = at - screen.corner;
        SDL_Event event{.tfinger = {.type = type,
                                    .touchId = 1,
                                    .fingerId = finger,
                                    .x = way.x / screen.size.x,
                                    .y = way.y / screen.size.y}};
        SDL_PushEvent(&event);
    }
    void tap(Vec2 at) {
        send(SDL_FINGERDOWN, 9, at);
        send(SDL_FINGERUP, 9, at);
        pump(2);
    }
    Vec2 key(Action action) const {
        const auto& keys = rig.game.touch().keys();
        const auto found = std::ranges::find(keys, action, &app::TouchControls::Key::action);
        return found == keys.end() ? throw std::runtime_error("no such key is shown") : found->place.centre();
    }

    Rig rig{{no_horde}, phone};
    platform::Devices devices{rig.context.settings.bindings};
};

TEST_F(Touch, TwoThumbsStartARunSteerDashPickACardAndPause) {
    int dashes = 0;
    rig.watch = [&](const field::World& world) { dashes += count_of<field::Dashed>(world); };
    tap({1500, 100});
    tap({208, 756});
    send(SDL_FINGERDOWN, 9, {1020, 960});  // Below the button, but within a finger of it.
    pump();
    ASSERT_NE(rig.game.run(), nullptr) << "it acts on the press";
    send(SDL_FINGERUP, 9, {1020, 960});
    pump();

    const Vec2 start = rig.world().player.position;
    send(SDL_FINGERDOWN, 1, {300, 700});
    pump(5);
    EXPECT_EQ(rig.world().player.position, start);
    send(SDL_FINGERMOTION, 1, {700, 700});
    pump(10);
    EXPECT_GT(rig.world().player.moved.x, 0);
    send(SDL_FINGERMOTION, 1, {500, 700});
    pump(10);
    EXPECT_LT(rig.world().player.moved.x, 0) << "the stick trails the thumb";
    send(SDL_FINGERDOWN, 2, key(Action::dash));
    pump(1);
    EXPECT_GT(rig.context.rumble, 0);
    pump(30);
    EXPECT_EQ(dashes, 1);
    EXPECT_LT(rig.world().player.moved.x, 0);
    rig.picture();
    send(SDL_FINGERUP, 1, {500, 700});
    pump(30);
    EXPECT_EQ(rig.world().player.moved, Vec2{}) << "the thumb on the dash is no stick";

    field::gain_xp(rig.world(), field::xp_to_next(rig.content.field.growth, 1));
    pump(40);
    ASSERT_EQ(rig.showing(), Showing::cards);
    tap({960, 560});
    ASSERT_EQ(rig.showing(), Showing::play);
    tap(key(Action::pause));
    EXPECT_EQ(rig.showing(), Showing::pause);
    send_key(SDL_SCANCODE_ESCAPE);
    pump(2);
    EXPECT_TRUE(rig.game.touch().keys().empty()) << "a key puts the buttons away";
}

TEST_F(Touch, TheKeysAtTheEdgeWorkTheSettingsAndTheLab) {
    tap({1500, 100});
    rig.game.go(Next::settings);
    pump();
    for (const Action action : {Action::previous_page, Action::up, Action::up, Action::left}) {
        tap(key(action));
    }
    EXPECT_EQ(rig.context.settings.game_speed, 0.95F);
    tap(key(Action::back));
    EXPECT_FALSE(rig.game.has_overlay());

    rig.game.go(Next::lab);
    pump(30);
    const app::LabScreen& lab = *rig.game.run<app::LabScreen>();
    const Vec2 start = lab.playground().yard().hero().feet;
    send(SDL_FINGERDOWN, 1, key(Action::lab_right));
    tap(key(Action::lab_jump));
    pump(10);
    EXPECT_GT(lab.playground().yard().hero().feet.x, start.x);
    EXPECT_LT(lab.playground().yard().hero().feet.y, start.y);
    tap(key(Action::next_page));
    EXPECT_EQ(lab.effect(), feel::Effect::slow_motion);
    rig.picture();
}

TEST_F(Touch, OnAnyScreenEachKeyIs44PixelsOrMoreInViewAndClearOfTheOthers) {
    tap({1500, 100});
    for (const Next screen : {Next::field, Next::lab, Next::settings}) {
        rig.game.go(screen);
        for (const Vec2 size : {Vec2{568, 320}, Vec2{667, 331}, phone, Vec2{1024, 768}, Vec2{1920, 1080}}) {
            rig.size = size;
            pump();
            const Rect visible = gfx::visible_stage(size);
            const auto& keys = rig.game.touch().keys();
            ASSERT_GE(keys.size(), 2U);
            for (const auto& one : keys) {
                EXPECT_GE(std::min(one.place.size.x, one.place.size.y) * size.x / visible.size.x, 43.99F);
                EXPECT_TRUE(visible.contains(one.place.corner) && visible.contains(one.place.end()));
                EXPECT_EQ(
                    std::ranges::count_if(keys, [&](const auto& other) { return other.place.overlaps(one.place); }), 1)
                    << size.x << ": " << static_cast<int>(one.action);
            }
        }
    }
}

TEST(Downloads, AScreenWaitsForItsPartAndARunForTheNamed) {
    Rig rig({no_horde, "named.spawn_times = [3]"});
    std::optional<float> share = 0.4F;
    app::Game game(rig.context, {.assets = "assets",
                                 .next_plan = [] { return app::RunPlan{}; },
                                 .watch = rig.watch,
                                 .watch_station = rig.watch_station,
                                 .download_of = [&](platform::Part) { return share; }});
    const auto press = [&](Action action, int frames = 1) {
        for (; frames > 0; --frames) {
            game.update(app::make_frame({.presses = platform::Controls::bit(action)}, rig.size, tick_seconds));
        }
    };
    press(Action::down);
    press(Action::confirm, 5);
    EXPECT_EQ(game.awaited(), 0.4F);
    EXPECT_EQ(game.run(), nullptr);
    game.draw(rig.size);
    press(Action::back);
    EXPECT_EQ(game.awaited(), std::nullopt);

    game.go(Next::field);
    press(Action::clear, 300);
    EXPECT_EQ(game.run()->now(), 2 * one_second);
    share.reset();
    press(Action::clear, 60);
    EXPECT_GT(game.run()->now(), 2 * one_second + one_second / 2);
}

}  // namespace
}  // namespace gwimun::test
