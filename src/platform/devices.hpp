#pragma once

#include <cstdint>
#include <deque>
#include <vector>

#include "platform/controls.hpp"
#include "platform/subsystem.hpp"

union SDL_Event;

namespace gwimun::platform {

/// Turns keys, the mouse and any pads, whenever they are plugged in, into actions.
class Devices {
public:
    Devices();

    /// Presses come one to a frame and in order, so that a slow frame loses none. A dash never waits its turn.
    Controls poll(Vec2 pixels_per_unit);
    /// Shakes the pad, if it is the device in use. `strength` is from 0 to 1.
    void rumble(float strength);

private:
    struct Press {
        std::uint32_t actions = 0;
        Vec2 pointer;
    };

    void handle(const SDL_Event& event, Controls& controls);
    void read_sticks(Controls& controls);

    Subsystem pad_system_;
    std::vector<std::int32_t> pads_;
    std::deque<Press> waiting_;
    Device device_ = Device::keyboard;
    Vec2 pointer_;
    Vec2 stick_step_;  ///< The menu direction that the stick is already held in.
};

}  // namespace gwimun::platform
