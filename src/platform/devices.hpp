#pragma once

#include <cstdint>
#include <deque>
#include <vector>

#include "platform/bindings.hpp"
#include "platform/browser.hpp"
#include "platform/subsystem.hpp"
#include "platform/touch_screen.hpp"

union SDL_Event;

namespace gwimun::platform {

/// Turns keys, the mouse, fingers and any pads, whenever they are plugged in, into actions.
class Devices {
public:
    /// It keeps `bindings`, and follows their changes.
    explicit Devices(const Bindings& bindings);

    /// Menu presses come one to a frame and in order, so that a slow frame loses none. Those of play never wait.
    Controls poll(Mode mode, Vec2 pixels_per_unit, Vec2 window_pixels = {});
    /// Shakes the pad or the phone, if it is the device in use. `strength` is from 0 to 1.
    void rumble(float strength);

private:
    struct Press {
        std::uint64_t actions = 0;
        Button button;
        Vec2 pointer;
        bool pointer_moved = false;  ///< Since the press before, so that a move takes its turn with them.
    };

    void enter(Mode mode);
    void handle(const SDL_Event& event, Controls& controls);
    void handle_mouse(const SDL_Event& event, Controls& controls);
    void handle_pad(const SDL_Event& event, Controls& controls);
    void handle_finger(const SDL_Event& event);
    void interrupt(Controls& controls);
    void press(Button button, Controls& controls);
    void set_held(Button button, bool held, Controls& controls);
    void read_sticks(Controls& controls);

    const Bindings& bindings_;
    Subsystem pad_system_;
    std::vector<std::int32_t> pads_;
    std::vector<Button> held_;
    std::deque<Press> waiting_;
    Mode mode_ = Mode::menu;
    Device device_ = Device::keyboard;
    Vec2 pointer_;
    bool pointer_moved_ = false;
    TouchScreen screen_;
    bool touching_ = has_only_a_touch_screen();  ///< A finger was the last thing used.
    bool pointer_locked_ = false;
    Vec2 pixels_per_unit_{1, 1};
    Vec2 window_pixels_;
    Vec2 stick_step_;  ///< The menu direction that the stick is already held in.
};

}  // namespace gwimun::platform
