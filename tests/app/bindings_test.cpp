#include "support/device_rig.hpp"
#include "support/process.hpp"
#include "support/station_rig.hpp"

namespace gwimun::test {
namespace {

using platform::Action;
using platform::Bindings;
using platform::Device;
using platform::Slot;
using Showing = app::RunScreen::Showing;

TEST(Bindings, NoDefaultButtonDoesTwoThingsAndEachActionHasAKey) {
    const Bindings bindings;
    for (std::size_t index = 0; index < platform::play_action_names.size(); ++index) {
        const Action action = platform::play_action(index);
        EXPECT_TRUE(bindings.first(action, Device::keyboard)) << name_of(action);
        for (Slot slot{action}; slot.column < Slot::columns(mode_of(action)); ++slot.column) {
            if (bindings[slot]) {
                EXPECT_TRUE(slot.takes(bindings[slot])) << name_of(action);
                EXPECT_EQ(bindings.actions_of(bindings[slot], mode_of(action)), platform::Controls::bit(action));
            }
        }
    }
}

class Rebinding : public DeviceRig {
protected:
    Bindings& bindings() { return rig.context.settings.bindings; }
    std::string bound(Action action, std::size_t column) { return name_of(bindings()[{action, column}]); }
};

TEST_F(Rebinding, KeysSwapAConflictAndTheNewOneWorksIsPromptedAndSurvivesARestart) {
    start_station(rig);
    // Pause, settings, its second page, keys and buttons, and down to the jump.
    type({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN, SDL_SCANCODE_E,
          SDL_SCANCODE_RETURN, SDL_SCANCODE_UP, SDL_SCANCODE_UP, SDL_SCANCODE_UP, SDL_SCANCODE_UP});
    type({SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE});
    EXPECT_EQ(bindings(), Bindings{}) << "Esc cancels";
    type({SDL_SCANCODE_RETURN, SDL_SCANCODE_E});
    EXPECT_EQ(bound(Action::jump, 0), "e");
    EXPECT_EQ(bound(Action::use, 0), "space");
    EXPECT_EQ(bound(Action::dash, 0), "space") << "the Field is apart";
    EXPECT_EQ(rig.context.cap(Action::use, Device::mouse), "Space");
    EXPECT_EQ(rig.context.cap(Action::use, Device::pad), "Y");
    type({SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN, SDL_SCANCODE_P});

    const TempFolder folder;
    ASSERT_TRUE(app::SettingsFile(folder.path()).save(rig.context.settings));
    rig.context.settings = {};
    rig.context.settings = app::SettingsFile(folder.path()).load({});

    type({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_ESCAPE});
    int jumps = 0;
    rig.watch_station = [&](const station::World& world) { jumps += count_of<station::Jumped>(world); };
    for (const auto& [key, total] : {std::pair{SDL_SCANCODE_SPACE, 0}, {SDL_SCANCODE_E, 1}, {SDL_SCANCODE_P, 2}}) {
        type({key});
        pump(60);
        EXPECT_EQ(jumps, total);
        EXPECT_EQ(rig.showing(), Showing::play) << "a bound P no longer pauses";
    }
}

TEST_F(Rebinding, TheMouseAloneBindsClearsAndResetsTheFieldsDash) {
    constexpr Vec2 first_for_dash{668, 778};
    rig.game.go(app::Next::controls);
    click(first_for_dash);
    click(first_for_dash, SDL_BUTTON_X1);
    EXPECT_EQ(bound(Action::dash, 0), "mouse_4");
    click({1316, 778});
    click({1316, 778});
    EXPECT_EQ(bound(Action::dash, 3), "pad_a") << "a click cancels the wait for a pad";
    click({884, 778}, SDL_BUTTON_RIGHT);
    EXPECT_EQ(bound(Action::dash, 1), "");
    click({1490, 926});
    ASSERT_FALSE(rig.game.has_overlay());

    int dashes = 0;
    rig.watch = [&](const field::World& world) { dashes += count_of<field::Dashed>(world); };
    rig.start({});
    type({SDL_SCANCODE_SPACE, SDL_SCANCODE_LSHIFT});
    EXPECT_EQ(dashes, 0);
    click({}, SDL_BUTTON_X1);
    EXPECT_EQ(dashes, 1);

    bindings()[{Action::use, 0}] = {};
    rig.game.go(app::Next::controls);
    click({1190, 926});
    EXPECT_EQ(bound(Action::dash, 0), "space");
    EXPECT_EQ(bound(Action::use, 0), "") << "only the page's mode is reset";
}

TEST_F(Rebinding, APadAloneBindsATriggerAndTheFieldsMovesFollowTheirKeys) {
    ASSERT_NO_FATAL_FAILURE(plug_in());
    rig.game.go(app::Next::controls);
    for (const auto button :
         {SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_B, SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_CONTROLLER_BUTTON_A}) {
        tap(button);
    }
    ASSERT_TRUE(rig.game.has_overlay()) << "B only cancels the wait for a key";
    tilt(SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1);
    pump(2);
    EXPECT_EQ(bound(Action::move_up, 4), "pad_lt");
    tap(SDL_CONTROLLER_BUTTON_B);
    rig.start({});
    pump(10);
    EXPECT_LT(rig.world().player.moved.y, 0);

    bindings().bind({Action::move_left, 0}, platform::key(SDL_SCANCODE_J));
    EXPECT_EQ(rig.context.move_cap(Action::move_up, Device::keyboard), "WJSD");
    send_key(SDL_SCANCODE_J);
    pump(5);
    EXPECT_LT(rig.world().player.moved.x, 0);
}

}  // namespace
}  // namespace gwimun::test
