#include "platform/button.hpp"

#include <SDL.h>

#include <algorithm>
#include <array>

namespace gwimun::platform {
namespace {

struct Named {
    Button button;
    const char* name;
};

constexpr auto named = std::to_array<Named>({
    {mouse(SDL_BUTTON_LEFT), "mouse_left"},
    {mouse(SDL_BUTTON_MIDDLE), "mouse_middle"},
    {mouse(SDL_BUTTON_RIGHT), "mouse_right"},
    {mouse(SDL_BUTTON_X1), "mouse_4"},
    {mouse(SDL_BUTTON_X2), "mouse_5"},
    {wheel_up, "wheel_up"},
    {wheel_down, "wheel_down"},
    {pad(SDL_CONTROLLER_BUTTON_A), "pad_a"},
    {pad(SDL_CONTROLLER_BUTTON_B), "pad_b"},
    {pad(SDL_CONTROLLER_BUTTON_X), "pad_x"},
    {pad(SDL_CONTROLLER_BUTTON_Y), "pad_y"},
    {pad(SDL_CONTROLLER_BUTTON_BACK), "pad_back"},
    {pad(SDL_CONTROLLER_BUTTON_LEFTSTICK), "pad_l3"},
    {pad(SDL_CONTROLLER_BUTTON_RIGHTSTICK), "pad_r3"},
    {pad(SDL_CONTROLLER_BUTTON_LEFTSHOULDER), "pad_lb"},
    {pad(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER), "pad_rb"},
    {pad(SDL_CONTROLLER_BUTTON_DPAD_UP), "pad_up"},
    {pad(SDL_CONTROLLER_BUTTON_DPAD_DOWN), "pad_down"},
    {pad(SDL_CONTROLLER_BUTTON_DPAD_LEFT), "pad_left"},
    {pad(SDL_CONTROLLER_BUTTON_DPAD_RIGHT), "pad_right"},
    {left_trigger, "pad_lt"},
    {right_trigger, "pad_rt"},
});

}  // namespace

std::string name_of(Button button) {
    if (button.device != Device::keyboard) {
        const auto found = std::ranges::find(named, button, &Named::button);
        return found == named.end() ? "" : found->name;
    }
    if (button.code == SDL_SCANCODE_NONUSBACKSLASH) {
        return "iso_backslash";  // The key beside a European left Shift, which SDL leaves unnamed.
    }
    std::string name = SDL_GetScancodeName(static_cast<SDL_Scancode>(button.code));
    for (char& letter : name) {
        letter = letter == ' ' ? '_' : static_cast<char>(SDL_tolower(letter));
    }
    return name;
}

std::optional<Button> button_named(std::string_view name) {
    if (const auto found = std::ranges::find(named, name, &Named::name); found != named.end()) {
        return found->button;
    }
    for (int code = 0; code < SDL_NUM_SCANCODES && !name.empty(); ++code) {
        if (name_of(key(code)) == name) {
            return key(code);
        }
    }
    return std::nullopt;
}

std::string key_label(Button button) {
    const auto place = static_cast<SDL_Scancode>(button.code);
    const SDL_Keycode letter = SDL_GetKeyFromScancode(place);
    const bool digit = place >= SDL_SCANCODE_1 && place <= SDL_SCANCODE_0;
    const std::string label =
        letter > ' ' && letter <= '~' && !digit ? SDL_GetKeyName(letter) : SDL_GetScancodeName(place);
    return label.empty() ? "\\" : label;
}

}  // namespace gwimun::platform
