#include "platform/devices.hpp"

#include <SDL.h>

#include <array>
#include <utility>

namespace gwimun::platform {
namespace {

struct Binding {
    int code;
    Action action;
};

// Scancodes name places on the keyboard, so WASD stays where it is on AZERTY and under a Hangul layout.
constexpr auto keys = std::to_array<Binding>({
    {SDL_SCANCODE_W, Action::up},           {SDL_SCANCODE_UP, Action::up},
    {SDL_SCANCODE_S, Action::down},         {SDL_SCANCODE_DOWN, Action::down},
    {SDL_SCANCODE_A, Action::left},         {SDL_SCANCODE_LEFT, Action::left},
    {SDL_SCANCODE_D, Action::right},        {SDL_SCANCODE_RIGHT, Action::right},
    {SDL_SCANCODE_RETURN, Action::confirm}, {SDL_SCANCODE_KP_ENTER, Action::confirm},
    {SDL_SCANCODE_SPACE, Action::confirm},  {SDL_SCANCODE_SPACE, Action::dash},
    {SDL_SCANCODE_LSHIFT, Action::dash},    {SDL_SCANCODE_ESCAPE, Action::back},
    {SDL_SCANCODE_ESCAPE, Action::pause},   {SDL_SCANCODE_P, Action::pause},
    {SDL_SCANCODE_F11, Action::fullscreen}, {SDL_SCANCODE_1, Action::first_card},
    {SDL_SCANCODE_2, Action::second_card},  {SDL_SCANCODE_3, Action::third_card},
    {SDL_SCANCODE_4, Action::fourth_card},
});

constexpr auto pad_buttons = std::to_array<Binding>({
    {SDL_CONTROLLER_BUTTON_DPAD_UP, Action::up},
    {SDL_CONTROLLER_BUTTON_DPAD_DOWN, Action::down},
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, Action::left},
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, Action::right},
    {SDL_CONTROLLER_BUTTON_A, Action::confirm},
    {SDL_CONTROLLER_BUTTON_A, Action::dash},
    {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, Action::dash},
    {SDL_CONTROLLER_BUTTON_B, Action::back},
    {SDL_CONTROLLER_BUTTON_START, Action::pause},
});

constexpr auto mouse_buttons = std::to_array<Binding>({
    {SDL_BUTTON_LEFT, Action::click},
    {SDL_BUTTON_RIGHT, Action::dash},
    {SDL_BUTTON_MIDDLE, Action::pause},
});

void press_bound(const auto& bindings, int code, Controls& controls) {
    for (const Binding& binding : bindings) {
        if (binding.code == code) {
            controls.press(binding.action);
        }
    }
}

Vec2 held_direction(const auto& bindings, auto is_down) {
    const auto held = [&](Action action) {
        const auto down = [&](const Binding& binding) { return binding.action == action && is_down(binding.code); };
        return std::ranges::any_of(bindings, down) ? 1.0F : 0.0F;
    };
    return {held(Action::right) - held(Action::left), held(Action::down) - held(Action::up)};
}

/// Zero inside the dead zone, and rising smoothly from its edge.
Vec2 read_stick(SDL_GameController* pad, SDL_GameControllerAxis across, SDL_GameControllerAxis down) {
    constexpr float dead_zone = 0.22F;
    constexpr float full_tilt = 0.9F;
    const Vec2 tilt = Vec2{static_cast<float>(SDL_GameControllerGetAxis(pad, across)),
                           static_cast<float>(SDL_GameControllerGetAxis(pad, down))} /
                      SDL_JOYSTICK_AXIS_MAX;
    return unit(tilt) * saturate((length(tilt) - dead_zone) / (full_tilt - dead_zone));
}

}  // namespace

Devices::Devices() : pad_system_(SDL_INIT_GAMECONTROLLER) {}

void Devices::handle(const SDL_Event& event, Controls& controls) {
    switch (event.type) {
        case SDL_QUIT: controls.quit = true; break;
        case SDL_WINDOWEVENT: controls.interrupted |= event.window.event == SDL_WINDOWEVENT_FOCUS_LOST; break;
        case SDL_KEYDOWN:
            if (event.key.repeat == 0) {  // A key still held from running must not race through the cards.
                device_ = Device::keyboard;
                const SDL_Keysym& key = event.key.keysym;
                const bool alt_enter = key.scancode == SDL_SCANCODE_RETURN && (key.mod & KMOD_ALT) != 0;
                press_bound(keys, alt_enter ? SDL_SCANCODE_F11 : key.scancode, controls);
            }
            break;
        case SDL_MOUSEMOTION:
            device_ = Device::mouse;
            pointer_ = {static_cast<float>(event.motion.x), static_cast<float>(event.motion.y)};
            controls.pointer_moved = true;
            break;
        case SDL_MOUSEBUTTONDOWN:
            device_ = Device::mouse;
            pointer_ = {static_cast<float>(event.button.x), static_cast<float>(event.button.y)};
            press_bound(mouse_buttons, event.button.button, controls);
            break;
        case SDL_CONTROLLERBUTTONDOWN:
            device_ = Device::pad;
            press_bound(pad_buttons, event.cbutton.button, controls);
            break;
        case SDL_CONTROLLERDEVICEADDED:
            if (SDL_GameController* pad = SDL_GameControllerOpen(event.cdevice.which)) {
                pads_.push_back(SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(pad)));
            }
            break;
        case SDL_CONTROLLERDEVICEREMOVED:
            if (std::erase(pads_, event.cdevice.which) > 0) {
                SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
                controls.interrupted = true;
            }
            break;
        default: break;
    }
}

void Devices::read_sticks(Controls& controls) {
    Vec2 stick;
    for (const std::int32_t id : pads_) {
        SDL_GameController* pad = SDL_GameControllerFromInstanceID(id);
        stick += read_stick(pad, SDL_CONTROLLER_AXIS_LEFTX, SDL_CONTROLLER_AXIS_LEFTY);
        controls.aim += read_stick(pad, SDL_CONTROLLER_AXIS_RIGHTX, SDL_CONTROLLER_AXIS_RIGHTY);
        controls.move += held_direction(pad_buttons, [pad](int button) {
            return SDL_GameControllerGetButton(pad, static_cast<SDL_GameControllerButton>(button)) != 0;
        });
    }
    controls.move += stick;
    if (stick != Vec2{} || controls.aim != Vec2{}) {
        device_ = Device::pad;
    }
    // In menus a firm tilt is one press, and the stick must come back before the next.
    if (dot(stick, stick_step_) < 0.3F) {
        stick_step_ = {};
    }
    if (stick_step_ == Vec2{} && length(stick) > 0.6F) {
        stick_step_ = unit(stick);
        const Action sideways = stick.x > 0 ? Action::right : Action::left;
        const Action upright = stick.y > 0 ? Action::down : Action::up;
        controls.press(std::abs(stick.x) > std::abs(stick.y) ? sideways : upright);
    }
}

Controls Devices::poll(Vec2 pixels_per_unit) {
    Controls controls;
    constexpr std::uint32_t dash_bit = Controls::bit(Action::dash);
    std::uint32_t dash = 0;
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        handle(event, controls);
        dash |= controls.presses & dash_bit;
        if (const std::uint32_t actions = std::exchange(controls.presses, 0U) & ~dash_bit; actions != 0) {
            waiting_.push_back({actions, pointer_});
        }
    }
    Press press{0, pointer_};
    if (!waiting_.empty()) {
        press = waiting_.front();
        waiting_.pop_front();
    }
    controls.presses = press.actions | dash;
    const Uint8* down = SDL_GetKeyboardState(nullptr);
    controls.move = held_direction(keys, [down](int key) { return down[key] != 0; });
    read_sticks(controls);
    controls.move = limited(controls.move, 1);
    controls.pointer = {press.pointer.x * pixels_per_unit.x, press.pointer.y * pixels_per_unit.y};
    controls.pointer_held = (SDL_GetMouseState(nullptr, nullptr) & SDL_BUTTON_LMASK) != 0;
    controls.device = device_;
    return controls;
}

void Devices::rumble(float strength) {
    if (device_ != Device::pad || strength <= 0) {
        return;
    }
    const auto low = static_cast<Uint16>(saturate(strength) * 0xFFFF);
    const auto milliseconds = static_cast<Uint32>(60 + 240 * strength);
    for (const std::int32_t id : pads_) {
        SDL_GameControllerRumble(SDL_GameControllerFromInstanceID(id), low, static_cast<Uint16>(low / 2), milliseconds);
    }
}

}  // namespace gwimun::platform
