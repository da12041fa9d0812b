#include "platform/bindings.hpp"

#include <SDL_gamecontroller.h>
#include <SDL_mouse.h>
#include <SDL_scancode.h>

#include <span>
#include <utility>

namespace gwimun::platform {
namespace {

struct Row {
    Action action;
    std::array<Button, Slot::columns(Mode::field)> buttons;
};

constexpr Button none;

// Scancodes name places on the keyboard, so WASD stays where it is on AZERTY and under a Hangul layout.
constexpr auto menu_rows = std::to_array<Row>({
    {Action::up, {key(SDL_SCANCODE_W), key(SDL_SCANCODE_UP), pad(SDL_CONTROLLER_BUTTON_DPAD_UP)}},
    {Action::down, {key(SDL_SCANCODE_S), key(SDL_SCANCODE_DOWN), pad(SDL_CONTROLLER_BUTTON_DPAD_DOWN)}},
    {Action::left, {key(SDL_SCANCODE_A), key(SDL_SCANCODE_LEFT), pad(SDL_CONTROLLER_BUTTON_DPAD_LEFT)}},
    {Action::right, {key(SDL_SCANCODE_D), key(SDL_SCANCODE_RIGHT), pad(SDL_CONTROLLER_BUTTON_DPAD_RIGHT)}},
    {Action::confirm,
     {key(SDL_SCANCODE_RETURN), key(SDL_SCANCODE_KP_ENTER), key(SDL_SCANCODE_SPACE), pad(SDL_CONTROLLER_BUTTON_A)}},
    {Action::back, {key(SDL_SCANCODE_ESCAPE), pad(SDL_CONTROLLER_BUTTON_B)}},
    {Action::pause,
     {key(SDL_SCANCODE_ESCAPE), key(SDL_SCANCODE_P), mouse(SDL_BUTTON_MIDDLE), pad(SDL_CONTROLLER_BUTTON_START)}},
    {Action::click, {mouse(SDL_BUTTON_LEFT)}},
    {Action::clear,
     {key(SDL_SCANCODE_DELETE), key(SDL_SCANCODE_BACKSPACE), mouse(SDL_BUTTON_RIGHT), pad(SDL_CONTROLLER_BUTTON_X)}},
    {Action::previous_page, {key(SDL_SCANCODE_Q), key(SDL_SCANCODE_PAGEUP), pad(SDL_CONTROLLER_BUTTON_LEFTSHOULDER)}},
    {Action::next_page,
     {key(SDL_SCANCODE_E), key(SDL_SCANCODE_PAGEDOWN), key(SDL_SCANCODE_TAB),
      pad(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER)}},
    {Action::fullscreen, {key(SDL_SCANCODE_F11)}},
    {Action::panel, {key(SDL_SCANCODE_F1)}},
    {Action::first_card, {key(SDL_SCANCODE_1)}},
    {Action::second_card, {key(SDL_SCANCODE_2)}},
    {Action::third_card, {key(SDL_SCANCODE_3)}},
    {Action::fourth_card, {key(SDL_SCANCODE_4)}},
});

constexpr auto lab_rows = std::to_array<Row>({
    {Action::lab_left, {key(SDL_SCANCODE_A)}},
    {Action::lab_right, {key(SDL_SCANCODE_D)}},
    {Action::lab_jump, {key(SDL_SCANCODE_SPACE), key(SDL_SCANCODE_W), pad(SDL_CONTROLLER_BUTTON_A)}},
    {Action::lab_dash, {key(SDL_SCANCODE_LSHIFT), key(SDL_SCANCODE_S), pad(SDL_CONTROLLER_BUTTON_B)}},
    {Action::lab_fire, {key(SDL_SCANCODE_J), right_trigger}},
    {Action::lab_lob, {key(SDL_SCANCODE_K), left_trigger}},
    {Action::lab_show, {key(SDL_SCANCODE_F), pad(SDL_CONTROLLER_BUTTON_BACK)}},
    {Action::lab_compare, {key(SDL_SCANCODE_C), pad(SDL_CONTROLLER_BUTTON_Y)}},
    {Action::lab_toggle, {pad(SDL_CONTROLLER_BUTTON_X)}},
    {Action::lab_restore, {pad(SDL_CONTROLLER_BUTTON_RIGHTSTICK)}},
});

constexpr auto default_rows = std::to_array<Row>({
    {Action::move_up, {key(SDL_SCANCODE_W), key(SDL_SCANCODE_UP), none, pad(SDL_CONTROLLER_BUTTON_DPAD_UP)}},
    {Action::move_left, {key(SDL_SCANCODE_A), key(SDL_SCANCODE_LEFT), none, pad(SDL_CONTROLLER_BUTTON_DPAD_LEFT)}},
    {Action::move_down, {key(SDL_SCANCODE_S), key(SDL_SCANCODE_DOWN), none, pad(SDL_CONTROLLER_BUTTON_DPAD_DOWN)}},
    {Action::move_right, {key(SDL_SCANCODE_D), key(SDL_SCANCODE_RIGHT), none, pad(SDL_CONTROLLER_BUTTON_DPAD_RIGHT)}},
    {Action::dash,
     {key(SDL_SCANCODE_SPACE), key(SDL_SCANCODE_LSHIFT), mouse(SDL_BUTTON_RIGHT), pad(SDL_CONTROLLER_BUTTON_A),
      pad(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER)}},
    {Action::forward, {key(SDL_SCANCODE_W), key(SDL_SCANCODE_UP)}},
    {Action::step_left, {key(SDL_SCANCODE_A), key(SDL_SCANCODE_LEFT)}},
    {Action::backward, {key(SDL_SCANCODE_S), key(SDL_SCANCODE_DOWN)}},
    {Action::step_right, {key(SDL_SCANCODE_D), key(SDL_SCANCODE_RIGHT)}},
    {Action::sprint, {key(SDL_SCANCODE_LSHIFT), none, pad(SDL_CONTROLLER_BUTTON_LEFTSTICK)}},
    {Action::crouch, {key(SDL_SCANCODE_LCTRL), key(SDL_SCANCODE_C), pad(SDL_CONTROLLER_BUTTON_B)}},
    {Action::jump, {key(SDL_SCANCODE_SPACE), none, pad(SDL_CONTROLLER_BUTTON_A)}},
    {Action::use, {key(SDL_SCANCODE_E), none, pad(SDL_CONTROLLER_BUTTON_Y)}},
    {Action::flashlight, {key(SDL_SCANCODE_F), none, pad(SDL_CONTROLLER_BUTTON_DPAD_UP)}},
    {Action::fire, {mouse(SDL_BUTTON_LEFT), none, right_trigger}},
    {Action::aim, {mouse(SDL_BUTTON_RIGHT), none, left_trigger}},
    {Action::reload, {key(SDL_SCANCODE_R), none, pad(SDL_CONTROLLER_BUTTON_X)}},
    {Action::shove, {key(SDL_SCANCODE_V), mouse(SDL_BUTTON_MIDDLE), pad(SDL_CONTROLLER_BUTTON_RIGHTSTICK)}},
    {Action::warp, {key(SDL_SCANCODE_Q), none, pad(SDL_CONTROLLER_BUTTON_LEFTSHOULDER)}},
    {Action::heal, {key(SDL_SCANCODE_H), none, pad(SDL_CONTROLLER_BUTTON_DPAD_RIGHT)}},
    {Action::bag, {key(SDL_SCANCODE_TAB), key(SDL_SCANCODE_I), pad(SDL_CONTROLLER_BUTTON_BACK)}},
    {Action::map, {key(SDL_SCANCODE_M)}},
    {Action::next_gun, {wheel_down, none, pad(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER)}},
    {Action::previous_gun, {wheel_up, none, pad(SDL_CONTROLLER_BUTTON_DPAD_LEFT)}},
    {Action::pistol, {key(SDL_SCANCODE_1), none, pad(SDL_CONTROLLER_BUTTON_DPAD_DOWN)}},
    {Action::rifle, {key(SDL_SCANCODE_2)}},
    {Action::shotgun, {key(SDL_SCANCODE_3)}},
    {Action::sniper, {key(SDL_SCANCODE_4)}},
    {Action::launcher, {key(SDL_SCANCODE_5)}},
});

constexpr std::array reserved{key(SDL_SCANCODE_ESCAPE), key(SDL_SCANCODE_F11), pad(SDL_CONTROLLER_BUTTON_START)};

bool holds(const auto& buttons, Button button) { return button && std::ranges::find(buttons, button) != buttons.end(); }

std::uint64_t fixed_actions_of(Button button, std::span<const Row> rows) {
    std::uint64_t actions = 0;
    for (const Row& row : rows) {
        actions |= holds(row.buttons, button) ? Controls::bit(row.action) : 0;
    }
    return actions;
}

}  // namespace

bool Slot::takes(Button button) const {
    // A button must come back from its name, or it would not survive a restart.
    return (button.device == Device::pad) == for_pad() && !holds(reserved, button) &&
           button_named(name_of(button)) == button;
}

Bindings::Bindings() {
    reset(Mode::field);
    reset(Mode::station);
}

void Bindings::reset(Mode mode) {
    for (const Row& row : default_rows) {
        if (mode_of(row.action) == mode) {
            rows_.at(play_index(row.action)) = row.buttons;
        }
    }
}

std::optional<Slot> Bindings::bind(Slot slot, Button button) {
    const Button before = std::exchange((*this)[slot], button);
    const Mode mode = mode_of(slot.action);
    for (std::size_t index = 0; index < rows_.size() && button; ++index) {
        for (std::size_t column = 0; column < Slot::columns(mode); ++column) {
            const Slot other{play_action(index), column};
            if (other != slot && mode_of(other.action) == mode && (*this)[other] == button) {
                (*this)[other] = before;
                return other;
            }
        }
    }
    return std::nullopt;
}

std::uint64_t Bindings::actions_of(Button button, Mode mode) const {
    std::uint64_t actions = mode == Mode::lab ? fixed_actions_of(button, lab_rows) : 0;
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        if (mode_of(play_action(index)) == mode && holds(rows_.at(index), button)) {
            actions |= Controls::bit(play_action(index));
        }
    }
    return actions;
}

Button Bindings::first(Action action, Device device) const {
    for (const Button button : rows_.at(play_index(action))) {
        if (button && (button.device == Device::pad) == (device == Device::pad)) {
            return button;
        }
    }
    return none;
}

std::uint64_t menu_actions_of(Button button, Mode mode) {
    return mode == Mode::lab && fixed_actions_of(button, lab_rows) != 0 ? 0 : fixed_actions_of(button, menu_rows);
}

}  // namespace gwimun::platform
