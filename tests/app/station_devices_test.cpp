#include "support/device_rig.hpp"
#include "support/station_rig.hpp"

namespace gwimun::test {
namespace {

using content::Gun;
using content::Item;
using platform::Mode;
using Showing = app::RunScreen::Showing;

class StationDevices : public DeviceRig {
protected:
    StationDevices() {
        start_station(rig);
        station::Player& player = world().player;
        player.inventory[Item::rifle] = 1;
        player.inventory[Item::sniper] = 1;
        player.combat.magazines.at(content::slot(Gun::rifle)) = 30;
        pump(60);
    }

    station::World& world() const { return station_world(rig); }
    Look look() const { return station_run(rig).look(); }

    int shots_in(int frames) {
        const int before = world().tally.shots;
        pump(frames);
        return world().tally.shots - before;
    }

    /// Returns how far the look turned, on a frame too short for a tick.
    Look move_mouse(int right, int down) {
        const Look before = look();
        SDL_Event event{.motion = {.type = SDL_MOUSEMOTION, .xrel = right, .yrel = down}};
        SDL_PushEvent(&event);
        rig.frame(devices.poll(rig.game.mode(), {1, 1}), 0);
        return {look().yaw - before.yaw, look().pitch - before.pitch};
    }

    void roll_wheel(int notches) {
        SDL_Event event{.wheel = {.type = SDL_MOUSEWHEEL, .y = notches}};
        SDL_PushEvent(&event);
        pump(60);
    }
};

TEST_F(StationDevices, TheMouseTurnsTheViewBetweenTicksBySensitivityAndZoomAndNotInAMenu) {
    const Look plain = move_mouse(200, 100);
    EXPECT_NEAR(plain.yaw, 200 * app::degrees_per_count, 1e-3);
    EXPECT_NEAR(plain.pitch, -100 * app::degrees_per_count, 1e-3);
    rig.context.settings.mouse_sensitivity = 2;
    rig.context.settings.invert_look = true;
    EXPECT_NEAR(move_mouse(0, 100).pitch, -2 * plain.pitch, 1e-3);
    move_mouse(0, 100'000);
    EXPECT_EQ(look().pitch, station::steepest_pitch);

    type({SDL_SCANCODE_4});
    send_mouse(SDL_MOUSEBUTTONDOWN, SDL_BUTTON_RIGHT);
    pump(120);
    ASSERT_GT(world().gun().zoom, 2);
    EXPECT_NEAR(move_mouse(200, 0).yaw, 2 * plain.yaw / world().gun().zoom, 1e-3);

    EXPECT_EQ(rig.game.mode(), Mode::station);
    type({SDL_SCANCODE_ESCAPE});
    EXPECT_EQ(rig.game.mode(), Mode::menu);
    EXPECT_EQ(move_mouse(200, 0).yaw, 0);
}

TEST_F(StationDevices, AFittedScopeSlowsTheMouseByItsZoom) {
    const float plain = move_mouse(200, 0).yaw;
    world().player.combat.fitted.at(content::slot(Gun::rifle)).at(content::slot(content::Socket::optic)) = {Item::scope,
                                                                                                            1};
    type({SDL_SCANCODE_2});
    send_mouse(SDL_MOUSEBUTTONDOWN, SDL_BUTTON_RIGHT);
    pump(120);
    EXPECT_NEAR(move_mouse(200, 0).yaw, plain / 2.5F, 1e-3);
}

TEST_F(StationDevices, AClickShorterThanATickFiresOnce) {
    for (const SDL_Scancode gun : {SDL_SCANCODE_1, SDL_SCANCODE_2}) {
        type({gun});
        pump(60);
        const std::int64_t ticks = world().ticks;
        for (const Uint32 type : {SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP}) {
            send_mouse(type, SDL_BUTTON_LEFT);
            rig.frame(devices.poll(rig.game.mode(), {1, 1}), 0);
        }
        ASSERT_EQ(world().ticks, ticks);
        EXPECT_EQ(shots_in(60), 1);
    }
}

TEST_F(StationDevices, TheWheelGoesRoundTheGunsThatAreOwned) {
    for (const auto& [notches, gun] :
         {std::pair{-1, Gun::rifle}, {-1, Gun::sniper}, {-1, Gun::pistol}, {1, Gun::sniper}}) {
        roll_wheel(notches);
        EXPECT_EQ(world().player.combat.gun, gun);
    }
}

TEST_F(StationDevices, CrouchIsHeldOrToggledAndTheMiddleButtonShovesWithoutPausing) {
    for (const bool toggle : {false, true}) {
        rig.context.settings.toggle_crouch = toggle;
        send_key(SDL_SCANCODE_C);
        pump(20);
        EXPECT_TRUE(world().player.legs.crouched);
        lift_key(SDL_SCANCODE_C);
        pump(20);
        EXPECT_EQ(world().player.legs.crouched, toggle);
    }
    type({SDL_SCANCODE_LCTRL});
    pump(20);
    EXPECT_FALSE(world().player.legs.crouched);

    click({}, SDL_BUTTON_MIDDLE);
    EXPECT_EQ(world().player.combat.handling, station::Handling::shove);
    EXPECT_EQ(rig.showing(), Showing::play);
}

TEST_F(StationDevices, LosingTheFocusPausesAndNothingIsHeldOnReturnNotEvenTheClickThatResumes) {
    type({SDL_SCANCODE_2});
    send_key(SDL_SCANCODE_W);
    send_mouse(SDL_MOUSEBUTTONDOWN, SDL_BUTTON_LEFT);
    ASSERT_GT(shots_in(50), 1);
    ASSERT_GT(length(world().player.body.velocity), 1);
    SDL_Event event{.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}};
    SDL_PushEvent(&event);
    pump(2);
    ASSERT_EQ(rig.showing(), Showing::pause);

    send_mouse(SDL_MOUSEBUTTONDOWN, SDL_BUTTON_LEFT, 160, 78);
    EXPECT_EQ(shots_in(40), 0);
    EXPECT_EQ(rig.showing(), Showing::play);
    EXPECT_LT(length(flat(world().player.body.velocity)), 0.01);
}

TEST_F(StationDevices, APadPluggedInLatePlaysAndPausesWhenPulledOutMidFire) {
    ASSERT_NO_FATAL_FAILURE(plug_in());
    const auto turned_at = [&](float share) {
        const float before = look().yaw;
        tilt(SDL_CONTROLLER_AXIS_RIGHTX, share);
        pump(6);
        tilt(SDL_CONTROLLER_AXIS_RIGHTX, 0);
        pump(1);
        return look().yaw - before;
    };
    EXPECT_EQ(turned_at(0.15F), 0) << "a worn stick must not drift";
    const float at_half = turned_at(0.56F);
    EXPECT_GT(at_half, 0);
    EXPECT_GT(turned_at(1), 4 * at_half) << "the middle of its travel is for fine aim";

    tilt(SDL_CONTROLLER_AXIS_LEFTY, -1);
    tap(SDL_CONTROLLER_BUTTON_LEFTSTICK);
    pump(20);
    EXPECT_TRUE(world().player.legs.sprinting);
    EXPECT_GT(dot(world().player.body.velocity, look().forward()), world().rules.player.walk);
    tilt(SDL_CONTROLLER_AXIS_LEFTY, 0);
    tap(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    tilt(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
    ASSERT_GT(shots_in(60), 2);

    SDL_JoystickDetachVirtual(slot);
    pump(2);
    ASSERT_EQ(rig.showing(), Showing::pause);
    ASSERT_NO_FATAL_FAILURE(plug_in());
    tap(SDL_CONTROLLER_BUTTON_A);
    ASSERT_EQ(rig.showing(), Showing::play);
    EXPECT_TRUE(world().player.body.grounded) << "the A that resumes is no jump";
    EXPECT_EQ(shots_in(30), 0);
    tilt(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
    EXPECT_GT(shots_in(30), 2);
}

}  // namespace
}  // namespace gwimun::test
