#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace gwimun::platform {

enum class Device : std::uint8_t { keyboard, mouse, pad };

/// Anything that can be pressed: a key by its place, a mouse button, a notch of the wheel, a pad's button or trigger.
struct Button {
    Device device = Device::keyboard;
    int code = 0;  ///< SDL's scancode or button number.
    friend bool operator==(Button, Button) = default;

    explicit operator bool() const { return *this != Button{}; }
};

constexpr Button key(int scancode) { return {Device::keyboard, scancode}; }
constexpr Button mouse(int button) { return {Device::mouse, button}; }
constexpr Button pad(int button) { return {Device::pad, button}; }

// Numbered well past SDL's own buttons.
inline constexpr Button wheel_up = mouse(300);
inline constexpr Button wheel_down = mouse(301);
inline constexpr Button left_trigger = pad(300);
inline constexpr Button right_trigger = pad(301);

/// As it is stored: `w`, `left_shift`, `mouse_right`, `pad_rt`. Empty for one that has no name.
std::string name_of(Button button);
std::optional<Button> button_named(std::string_view name);

/// What is printed on a key in the present layout, where that is in Latin letters: Z for `w` on AZERTY.
std::string key_label(Button button);

}  // namespace gwimun::platform
