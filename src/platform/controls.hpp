#pragma once

#include <array>
#include <cstdint>

#include "core/vec2.hpp"
#include "platform/button.hpp"

namespace gwimun::platform {

enum class Action : std::uint8_t {
    // Menus. Their buttons are fixed, so that no binding can lock the player out.
    up,
    down,
    left,
    right,
    confirm,
    back,
    pause,
    click,
    clear,
    previous_page,
    next_page,
    fullscreen,
    panel,
    first_card,
    second_card,
    third_card,
    fourth_card,
    // The feel lab. These are fixed too, since its panel needs the buttons that they leave free.
    lab_left,
    lab_right,
    lab_jump,
    lab_dash,
    lab_fire,
    lab_lob,
    lab_show,
    lab_compare,
    lab_toggle,
    lab_restore,
    // The Field.
    move_up,
    move_left,
    move_down,
    move_right,
    dash,
    // The Station.
    forward,
    step_left,
    backward,
    step_right,
    sprint,
    crouch,
    jump,
    use,
    flashlight,
    fire,
    aim,
    reload,
    shove,
    warp,
    heal,
    bag,
    map,
    next_gun,
    previous_gun,
    pistol,
    rifle,
    shotgun,
    sniper,
    launcher
};

constexpr Action operator+(Action action, std::size_t steps) {
    return static_cast<Action>(static_cast<std::size_t>(action) + steps);
}

/// Which actions of play the buttons stand for. The Station also captures the mouse.
enum class Mode : std::uint8_t { menu, field, station, lab };

/// One that is on the screen, or came and went within the frame.
struct Finger {
    enum class Phase : std::uint8_t { away, landed, held };

    Phase phase = Phase::away;
    Vec2 at;  ///< In pixels.
};
/// A finger keeps its place in this for as long as it is down.
using Fingers = std::array<Finger, 5>;

/// What the keyboard, mouse, fingers and pads said since the last frame.
struct Controls {
    Vec2 move;
    Vec2 aim;      ///< The right stick.
    Vec2 turn;     ///< How far the captured mouse went, in its own counts.
    Vec2 pointer;  ///< In pixels.
    bool pointer_moved = false;
    bool pointer_held = false;
    Device device = Device::keyboard;  ///< The last one used.
    bool interrupted = false;          ///< The window lost the focus, or a pad was pulled out.
    bool quit = false;
    std::uint64_t presses = 0;
    std::uint64_t holds = 0;
    Button button;  ///< In a menu, the one that was pressed, whatever it stands for.
    /// While the screen is being worked by touch, the least size of a target in pixels; otherwise 0. A finger also
    /// points and clicks, as the mouse.
    float finger_size = 0;
    Fingers fingers{};

    static constexpr std::uint64_t bit(Action action) { return std::uint64_t{1} << static_cast<unsigned>(action); }
    void press(Action action) { presses |= bit(action); }
    bool pressed(Action action) const { return (presses & bit(action)) != 0; }
    bool held(Action action) const { return (holds & bit(action)) != 0; }
};

}  // namespace gwimun::platform
