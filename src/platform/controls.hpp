#pragma once

#include <cstdint>

#include "core/vec2.hpp"

namespace gwimun::platform {

enum class Action : std::uint8_t {
    up,
    down,
    left,
    right,
    confirm,
    back,
    pause,
    dash,
    click,
    fullscreen,
    first_card,
    second_card,
    third_card,
    fourth_card
};

enum class Device : std::uint8_t { keyboard, mouse, pad };

/// What the keyboard, mouse and pads said since the last frame.
struct Controls {
    Vec2 move;
    Vec2 aim;      ///< The right stick.
    Vec2 pointer;  ///< In pixels.
    bool pointer_moved = false;
    bool pointer_held = false;
    Device device = Device::keyboard;  ///< The last one used.
    bool interrupted = false;          ///< The window lost the focus, or a pad was pulled out.
    bool quit = false;
    std::uint32_t presses = 0;

    static constexpr std::uint32_t bit(Action action) { return 1U << static_cast<unsigned>(action); }
    void press(Action action) { presses |= bit(action); }
    bool pressed(Action action) const { return (presses & bit(action)) != 0; }
};

}  // namespace gwimun::platform
