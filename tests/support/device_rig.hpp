#pragma once

#include <SDL.h>
#include <gtest/gtest.h>

#include "platform/devices.hpp"
#include "support/rig.hpp"

namespace gwimun::test {

inline void send_key(SDL_Scancode place, Uint16 modifiers = 0, SDL_Keycode letter = 0) {
    SDL_Event event{.key = {.type = SDL_KEYDOWN, .keysym = {place, letter, modifiers}}};
    SDL_PushEvent(&event);
}

inline void lift_key(SDL_Scancode place) {
    SDL_Event event{.key = {.type = SDL_KEYUP, .keysym = {place}}};
    SDL_PushEvent(&event);
}

inline void send_mouse(Uint32 type, Uint8 button, int x = 0, int y = 0) {
    SDL_Event event{.button = {.type = type, .button = button, .x = x, .y = y}};
    SDL_PushEvent(&event);
}

/// SDL's own events and a virtual pad, through platform::Devices into the real screens.
class DeviceRig : public testing::Test {
protected:
    DeviceRig() {
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");  // An off-screen window never has the focus.
        pump(5);
    }

    void pump(int frames) {
        for (int frame = 0; frame < frames; ++frame) {
            rig.frame(devices.poll(rig.game.mode(), {1, 1}));
        }
    }

    void plug_in() {
        slot = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                         SDL_CONTROLLER_BUTTON_MAX, 0);
        pump(2);
        pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(slot));
        ASSERT_NE(pad, nullptr) << "the game did not open the pad";
    }

    void tap(SDL_GameControllerButton button) {
        SDL_JoystickSetVirtualButton(pad, button, SDL_PRESSED);
        pump(2);
        SDL_JoystickSetVirtualButton(pad, button, SDL_RELEASED);
        pump(2);
    }

    void type(std::initializer_list<SDL_Scancode> places) {
        for (const SDL_Scancode place : places) {
            send_key(place);
            lift_key(place);
            pump(2);
        }
    }

    /// `at` is on the stage.
    void click(Vec2 at, Uint8 button = SDL_BUTTON_LEFT) {
        const Vec2 pixel = at * (rig.size.x / gfx::stage.size.x);
        for (const Uint32 type : {SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP}) {
            send_mouse(type, button, static_cast<int>(pixel.x), static_cast<int>(pixel.y));
        }
        pump(2);
    }

    void tilt(SDL_GameControllerAxis axis, float share) const {
        SDL_JoystickSetVirtualAxis(pad, axis, static_cast<Sint16>(share * SDL_JOYSTICK_AXIS_MAX));
    }

    Rig rig{{no_horde}};
    platform::Devices devices{rig.context.settings.bindings};
    int slot = 0;
    SDL_Joystick* pad = nullptr;
};

}  // namespace gwimun::test
