#include "field/growth.hpp"
#include "support/device_rig.hpp"

namespace gwimun::test {
namespace {

using platform::Action;
using platform::Mode;
using Showing = app::Run::Showing;

class Devices : public DeviceRig {
protected:
    Devices() {
        rig.watch = [this](const field::World& world) { dashes += count_of<field::Dashed>(world); };
    }

    Vec2 travel(int frames) {
        const Vec2 from = rig.world().player.position;
        pump(frames);
        return rig.world().player.position - from;
    }

    int dashes = 0;
};

TEST_F(Devices, APadPluggedInLateWorksTheMenusAndPlaysAndPausesWhenPulledOut) {
    ASSERT_NO_FATAL_FAILURE(plug_in());
    tilt(SDL_CONTROLLER_AXIS_LEFTY, 1);
    pump(30);  // However long it is held, it is one step.
    tilt(SDL_CONTROLLER_AXIS_LEFTY, 0);
    constexpr SDL_GameControllerButton up = SDL_CONTROLLER_BUTTON_DPAD_UP;
    constexpr SDL_GameControllerButton down = SDL_CONTROLLER_BUTTON_DPAD_DOWN;
    constexpr SDL_GameControllerButton right = SDL_CONTROLLER_BUTTON_DPAD_RIGHT;
    for (const auto button :
         {up, up, up, right, SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, up, up, up, up, up, up,
          right, SDL_CONTROLLER_BUTTON_B, down, down, SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_A}) {
        tap(button);
    }
    EXPECT_TRUE(rig.context.settings.manual_aim);
    EXPECT_EQ(rig.context.device, platform::Device::pad);
    ASSERT_NE(rig.game.run(), nullptr);
    EXPECT_EQ(dashes, 0);

    tilt(SDL_CONTROLLER_AXIS_LEFTX, 0.15F);
    EXPECT_EQ(travel(10).x, 0) << "a worn stick must not drift";
    tilt(SDL_CONTROLLER_AXIS_LEFTX, 1);
    tilt(SDL_CONTROLLER_AXIS_RIGHTY, -1);
    EXPECT_NEAR(travel(12).x, rig.content.field.player.speed / 5, 5);
    EXPECT_NEAR(rig.world().player.aim.y, -1, 0.01);
    tap(SDL_CONTROLLER_BUTTON_A);
    EXPECT_EQ(dashes, 1);

    field::gain_xp(rig.world(), field::xp_to_next(rig.content.field.growth, 1));
    pump(3);
    tap(SDL_CONTROLLER_BUTTON_A);
    ASSERT_EQ(rig.showing(), Showing::cards) << "a dash must not take a card unseen";
    pump(40);
    const field::Card second = rig.world().build.offer.at(1);
    tap(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    std::optional<field::Card> picked;
    rig.watch = [&](const field::World& world) {
        picked = count_of<field::CardPicked>(world) > 0 ? std::get<field::CardPicked>(world.events[0]).card : picked;
    };
    tap(SDL_CONTROLLER_BUTTON_A);
    EXPECT_TRUE(picked == second);
    tap(SDL_CONTROLLER_BUTTON_START);
    EXPECT_EQ(rig.showing(), Showing::pause);
    tap(SDL_CONTROLLER_BUTTON_START);
    ASSERT_EQ(rig.showing(), Showing::play);

    SDL_JoystickDetachVirtual(slot);
    pump(2);
    ASSERT_EQ(rig.showing(), Showing::pause);
    ASSERT_NO_FATAL_FAILURE(plug_in());
    tap(SDL_CONTROLLER_BUTTON_A);
    ASSERT_EQ(rig.showing(), Showing::play);
    pump(30);
    EXPECT_EQ(travel(10).x, 0) << "the stick of the old pad is still held";
    tilt(SDL_CONTROLLER_AXIS_LEFTX, -1);
    EXPECT_LT(travel(10).x, -20);
}

TEST_F(Devices, LosingTheFocusPausesAPersonButNotABot) {
    for (const std::string bot : {"", "skilled"}) {
        rig.start({}, bot);
        pump(10);
        SDL_Event event{.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}};
        SDL_PushEvent(&event);
        const Time before = rig.world().now();
        pump(10);
        EXPECT_EQ(rig.showing(), bot.empty() ? Showing::pause : Showing::play);
        EXPECT_EQ(rig.world().now() == before, bot.empty());
    }
}

TEST(Keys, PressesInOneSlowFrameAllComeInOrderAndADashComesAtOnce) {
    const platform::Bindings bindings;
    platform::Devices devices(bindings);
    for (const SDL_Scancode key : {SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN, SDL_SCANCODE_LSHIFT}) {
        send_key(key);
    }
    constexpr auto bit = platform::Controls::bit;
    for (const std::uint64_t presses : {bit(Action::down) | bit(Action::move_down) | bit(Action::dash),
                                        bit(Action::down), bit(Action::confirm), std::uint64_t{0}}) {
        EXPECT_EQ(devices.poll(Mode::field, {1, 1}).presses, presses);
    }
}

TEST(Keys, AreKnownByTheirPlaceAndAltEnterOnlyChangesTheScreenMode) {
    const platform::Bindings bindings;
    platform::Devices devices(bindings);
    send_key(SDL_SCANCODE_W, 0, SDLK_z);  // AZERTY
    EXPECT_EQ(devices.poll(Mode::menu, {1, 1}).presses, platform::Controls::bit(Action::up));
    send_key(SDL_SCANCODE_RETURN, KMOD_LALT);
    EXPECT_EQ(devices.poll(Mode::menu, {1, 1}).presses, platform::Controls::bit(Action::fullscreen));
}

TEST_F(Devices, TextInputIsOffSoAHangulInputMethodLeavesTheKeysAlone) {
    EXPECT_EQ(SDL_IsTextInputActive(), SDL_FALSE);
    rig.start({});
    send_key(SDL_SCANCODE_D, 0, 0x3147);  // The key is ㅇ.
    EXPECT_GT(travel(10).x, 0);
}

TEST(Mouse, AClickLandsWhereItWasMadeInRealPixels) {
    const platform::Bindings bindings;
    platform::Devices devices(bindings);
    SDL_Event click{.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .x = 10, .y = 20}};
    SDL_Event move{.motion = {.type = SDL_MOUSEMOTION, .x = 300, .y = 400}};
    SDL_PushEvent(&click);
    SDL_PushEvent(&move);
    const platform::Controls controls = devices.poll(Mode::menu, {2, 2});
    EXPECT_TRUE(controls.pressed(Action::click));
    EXPECT_TRUE(controls.pointer == (Vec2{20, 40}));
    EXPECT_TRUE(devices.poll(Mode::menu, {2, 2}).pointer == (Vec2{600, 800}));
}

TEST(Mouse, AMoveWaitsBehindTheKeysThatCameBeforeIt) {
    const platform::Bindings bindings;
    platform::Devices devices(bindings);
    send_key(SDL_SCANCODE_RETURN);
    SDL_Event move{.motion = {.type = SDL_MOUSEMOTION, .x = 300, .y = 400, .xrel = 5}};
    SDL_PushEvent(&move);
    EXPECT_FALSE(devices.poll(Mode::menu, {1, 1}).pointer_moved) << "it would take the focus from under the key";
    const platform::Controls later = devices.poll(Mode::menu, {1, 1});
    EXPECT_TRUE(later.pointer_moved);
    EXPECT_TRUE(later.pointer == (Vec2{300, 400}));
    EXPECT_FALSE(devices.poll(Mode::menu, {1, 1}).pointer_moved);
}

}  // namespace
}  // namespace gwimun::test
