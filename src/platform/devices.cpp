#include "platform/devices.hpp"

#include <SDL.h>

#include <utility>

namespace gwimun::platform {
namespace {

constexpr auto bit = Controls::bit;
constexpr float least_target = 44;  // In the window's own units, which in a page are CSS pixels.

/// `up` is followed by left, down and right.
Vec2 held_direction(const Controls& controls, Action up) {
    const auto held = [&](std::size_t way) { return controls.held(up + way) ? 1.0F : 0.0F; };
    return {held(3) - held(1), held(2) - held(0)};
}

Action menu_direction(Vec2 stick) {
    const Action sideways = stick.x > 0 ? Action::right : Action::left;
    const Action upright = stick.y > 0 ? Action::down : Action::up;
    return std::abs(stick.x) > std::abs(stick.y) ? sideways : upright;
}

/// Zero inside the dead zone, and rising smoothly from its edge.
Vec2 read_stick(SDL_GameController* held, SDL_GameControllerAxis across, SDL_GameControllerAxis down) {
    constexpr float dead_zone = 0.22F;
    constexpr float full_tilt = 0.9F;
    const Vec2 tilt = Vec2{static_cast<float>(SDL_GameControllerGetAxis(held, across)),
                           static_cast<float>(SDL_GameControllerGetAxis(held, down))} /
                      SDL_JOYSTICK_AXIS_MAX;
    return unit(tilt) * saturate((length(tilt) - dead_zone) / (full_tilt - dead_zone));
}

}  // namespace

Devices::Devices(const Bindings& bindings) : bindings_(bindings), pad_system_(SDL_INIT_GAMECONTROLLER) {}

void Devices::enter(Mode mode) {
    if (mode == mode_) {
        return;
    }
    if (mode == Mode::station || mode_ == Mode::station) {
        SDL_SetRelativeMouseMode(mode == Mode::station ? SDL_TRUE : SDL_FALSE);
    }
    if (mode == Mode::station) {
        // The click or button that closed a menu must not go on to fire or crouch.
        std::erase_if(held_, [](Button button) {
            return (menu_actions_of(button) & (bit(Action::confirm) | bit(Action::back) | bit(Action::click))) != 0;
        });
    }
    mode_ = mode;
}

void Devices::press(Button button, Controls& controls) {
    device_ = button.device;
    touching_ = false;
    const std::uint64_t in_play = bindings_.actions_of(button, mode_);
    const std::uint64_t interruptions = bit(Action::pause) | bit(Action::panel);
    const std::uint64_t in_menus = menu_actions_of(button, mode_) & ~(in_play != 0 ? interruptions : 0);
    controls.presses |= in_play;
    if ((in_play & (bit(Action::bag) | bit(Action::map))) != 0) {
        // Neither this press nor those left over from play may reach the bag that it opens.
        std::erase_if(waiting_, [](const Press& earlier) { return (earlier.actions & bit(Action::pause)) == 0; });
        return;
    }
    // A firefight's clicks and steps would otherwise queue up ahead of a pause.
    const bool heeded =
        mode_ != Mode::station || !waiting_.empty() || (in_menus & (interruptions | bit(Action::fullscreen))) != 0;
    if (heeded && (in_menus != 0 || mode_ == Mode::menu)) {
        waiting_.push_back({in_menus, button, pointer_, std::exchange(pointer_moved_, false)});
    }
}

void Devices::set_held(Button button, bool held, Controls& controls) {
    std::erase(held_, button);
    if (held) {
        held_.push_back(button);
        press(button, controls);
    }
}

void Devices::handle_mouse(const SDL_Event& event, Controls& controls) {
    const auto place = [](int x, int y) { return Vec2{static_cast<float>(x), static_cast<float>(y)}; };
    if (event.type == SDL_MOUSEMOTION) {
        // Letting go of the mouse reports a motion of nothing, which must not move a menu's focus.
        const Vec2 way = place(event.motion.xrel, event.motion.yrel);
        device_ = way != Vec2{} ? Device::mouse : device_;
        touching_ = touching_ && way == Vec2{};
        pointer_ = place(event.motion.x, event.motion.y);
        controls.turn += mode_ == Mode::station ? way : Vec2{};
        pointer_moved_ |= mode_ != Mode::station && way != Vec2{};
    } else if (event.type != SDL_MOUSEWHEEL) {
        pointer_ = place(event.button.x, event.button.y);
        set_held(mouse(event.button.button), event.type == SDL_MOUSEBUTTONDOWN, controls);
    } else if (event.wheel.y != 0) {
        press(event.wheel.y > 0 ? wheel_up : wheel_down, controls);
    }
}

void Devices::handle_pad(const SDL_Event& event, Controls& controls) {
    if (event.type == SDL_CONTROLLERDEVICEADDED) {
        if (SDL_GameController* added = SDL_GameControllerOpen(event.cdevice.which)) {
            pads_.push_back(SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(added)));
        }
    } else if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
        if (std::erase(pads_, event.cdevice.which) > 0) {
            SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
            std::erase_if(held_, [](Button button) { return button.device == Device::pad; });
            controls.interrupted = true;
        }
    } else if (event.type != SDL_CONTROLLERAXISMOTION) {
        set_held(pad(event.cbutton.button), event.type == SDL_CONTROLLERBUTTONDOWN, controls);
    } else if (event.caxis.axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
        // It lets go lower than it catches, so that a trembling finger is one pull.
        const Button trigger = event.caxis.axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT ? left_trigger : right_trigger;
        const bool was = std::ranges::find(held_, trigger) != held_.end();
        if (const bool pulled = event.caxis.value > SDL_JOYSTICK_AXIS_MAX / (was ? 5 : 3); pulled != was) {
            set_held(trigger, pulled, controls);
        }
    }
}

void Devices::handle_finger(const SDL_Event& event) {
    const SDL_TouchFingerEvent& finger = event.tfinger;
    const Vec2 pixel{finger.x * window_pixels_.x, finger.y * window_pixels_.y};
    const Vec2 place{pixel.x / pixels_per_unit_.x, pixel.y / pixels_per_unit_.y};
    if (event.type == SDL_FINGERDOWN) {
        screen_.land(finger.fingerId, pixel);
        touching_ = true;
        device_ = Device::mouse;
        pointer_ = place;
        if (mode_ == Mode::menu || mode_ == Mode::lab) {
            waiting_.push_back({bit(Action::click), {}, pointer_, true});
        }
    } else if (event.type == SDL_FINGERUP) {
        screen_.lift(finger.fingerId);
    } else if (screen_.move(finger.fingerId, pixel)) {
        pointer_ = place;
    }
}

void Devices::interrupt(Controls& controls) {
    controls.interrupted = true;
    held_.clear();
    screen_.lift_all();
}

void Devices::handle(const SDL_Event& event, Controls& controls) {
    switch (event.type) {
        case SDL_QUIT: controls.quit = true; break;
        case SDL_WINDOWEVENT:
            if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST || event.window.event == SDL_WINDOWEVENT_HIDDEN) {
                interrupt(controls);
            }
            break;
        case SDL_FINGERDOWN:
        case SDL_FINGERMOTION:
        case SDL_FINGERUP:
            // A laptop's touchpad reports fingers too.
            if (SDL_GetTouchDeviceType(event.tfinger.touchId) <= SDL_TOUCH_DEVICE_DIRECT) {
                handle_finger(event);
            }
            break;
        case SDL_KEYDOWN:
            if (event.key.keysym.scancode == SDL_SCANCODE_RETURN && (event.key.keysym.mod & KMOD_ALT) != 0) {
                controls.presses |= event.key.repeat == 0 ? bit(Action::fullscreen) : 0;
            } else if (event.key.repeat == 0) {  // A key still held from running must not race through the cards.
                set_held(key(event.key.keysym.scancode), true, controls);
            }
            break;
        case SDL_KEYUP: set_held(key(event.key.keysym.scancode), false, controls); break;
        case SDL_MOUSEMOTION:
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
        case SDL_MOUSEWHEEL: handle_mouse(event, controls); break;
        case SDL_CONTROLLERAXISMOTION:
        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP:
        case SDL_CONTROLLERDEVICEADDED:
        case SDL_CONTROLLERDEVICEREMOVED: handle_pad(event, controls); break;
        default: break;
    }
}

void Devices::read_sticks(Controls& controls) {
    Vec2 stick;
    for (const std::int32_t id : pads_) {
        SDL_GameController* held = SDL_GameControllerFromInstanceID(id);
        stick += read_stick(held, SDL_CONTROLLER_AXIS_LEFTX, SDL_CONTROLLER_AXIS_LEFTY);
        controls.aim += read_stick(held, SDL_CONTROLLER_AXIS_RIGHTX, SDL_CONTROLLER_AXIS_RIGHTY);
    }
    controls.move += stick;
    if (stick != Vec2{} || controls.aim != Vec2{}) {
        device_ = Device::pad;
        touching_ = false;
    }
    // In menus a firm tilt is one press, and the stick must come back before the next.
    if (dot(stick, stick_step_) < 0.3F || mode_ == Mode::lab) {
        stick_step_ = {};
    }
    if (mode_ != Mode::lab && stick_step_ == Vec2{} && length(stick) > 0.6F) {
        stick_step_ = unit(stick);
        controls.press(menu_direction(stick));
    }
    controls.holds |= stick_step_ != Vec2{} ? bit(menu_direction(stick_step_)) : 0;
}

Controls Devices::poll(Mode mode, Vec2 pixels_per_unit, Vec2 window_pixels) {
    enter(mode);
    pixels_per_unit_ = pixels_per_unit;
    window_pixels_ = window_pixels;
    Controls controls;
    const bool locked = pointer_is_locked();
    if (std::exchange(pointer_locked_, locked && mode == Mode::station) && !locked && mode == Mode::station) {
        interrupt(controls);
    }
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        handle(event, controls);
    }
    Press next{0, {}, pointer_};
    if (waiting_.empty()) {
        next.pointer_moved = std::exchange(pointer_moved_, false);
    } else {
        next = waiting_.front();
        waiting_.pop_front();
    }
    controls.presses |= next.actions;
    controls.button = next.button;
    for (const Button button : held_) {
        controls.holds |= bindings_.actions_of(button, mode) | menu_actions_of(button, mode);
    }
    controls.move = held_direction(controls, mode == Mode::field ? Action::move_up : Action::forward);
    read_sticks(controls);
    controls.move = limited(controls.move, 1);
    controls.pointer = {next.pointer.x * pixels_per_unit.x, next.pointer.y * pixels_per_unit.y};
    controls.pointer_moved = next.pointer_moved;
    controls.pointer_held = (controls.held(Action::click) || screen_.newest_is_down()) && mode != Mode::station;
    controls.device = device_;
    controls.finger_size = touching_ ? least_target * pixels_per_unit.x : 0;
    controls.fingers = screen_.take();
    return controls;
}

void Devices::rumble(float strength) {
    if (touching_ && strength > 0) {
        vibrate(static_cast<int>(10 + 70 * saturate(strength)));
    }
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
