#pragma once

#include <array>

#include "platform/controls.hpp"

namespace gwimun::platform {

/// The actions of play, in their order from Action::move_up. Each names a stored binding and a text.
inline constexpr std::array play_action_names{
    "move_up",    "move_left", "move_down", "move_right", "dash",    "forward",    "step_left", "backward",
    "step_right", "sprint",    "crouch",    "jump",       "use",     "flashlight", "fire",      "aim",
    "reload",     "shove",     "warp",      "heal",       "bag",     "map",        "next_gun",  "previous_gun",
    "pistol",     "rifle",     "shotgun",   "sniper",     "launcher"};

constexpr Action play_action(std::size_t index) { return Action::move_up + index; }
constexpr std::size_t play_index(Action action) {
    return static_cast<std::size_t>(action) - static_cast<std::size_t>(Action::move_up);
}
constexpr const char* name_of(Action action) { return play_action_names.at(play_index(action)); }
constexpr Mode mode_of(Action action) { return action < Action::forward ? Mode::field : Mode::station; }
static_assert(play_action(play_action_names.size() - 1) == Action::launcher);

/// One of an action's places for a button. Those for the keyboard and mouse come before those for the pad.
struct Slot {
    Action action{};
    std::size_t column = 0;
    friend bool operator==(Slot, Slot) = default;

    static constexpr std::size_t desk_columns(Mode mode) { return mode == Mode::field ? 3 : 2; }
    static constexpr std::size_t columns(Mode mode) { return mode == Mode::field ? 5 : 3; }
    bool for_pad() const { return column >= desk_columns(mode_of(action)); }
    /// False for the other kind of device, and for Esc, F11 and Start.
    bool takes(Button button) const;
};

/// The buttons of each action of play. They start as the defaults.
class Bindings {
public:
    Bindings();

    Button& operator[](Slot slot) { return rows_.at(play_index(slot.action)).at(slot.column); }
    Button operator[](Slot slot) const { return rows_.at(play_index(slot.action)).at(slot.column); }
    /// A slot of the same mode that had the button gets this one's in exchange, and is returned.
    std::optional<Slot> bind(Slot slot, Button button);
    void reset(Mode mode);

    /// As bits of Controls.
    std::uint64_t actions_of(Button button, Mode mode) const;
    /// What a prompt should name. The keyboard and the mouse count as one device.
    Button first(Action action, Device device) const;

    friend bool operator==(const Bindings&, const Bindings&) = default;

private:
    std::array<std::array<Button, Slot::columns(Mode::field)>, play_action_names.size()> rows_;
};

/// The menu actions of a button, as bits of Controls. Only the lab takes some away, from the buttons that it plays
/// with.
std::uint64_t menu_actions_of(Button button, Mode mode = Mode::menu);

}  // namespace gwimun::platform
