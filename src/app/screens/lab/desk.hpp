#pragma once

#include "app/screens/screen.hpp"
#include "view/lab/curves.hpp"
#include "view/lab/looks.hpp"
#include "view/lab/tuning.hpp"

// What the lab's screen shows, and where.
namespace gwimun::app::lab {

/// The switches along the top.
enum class Switch : std::uint8_t { view, genre, rate, hitboxes, mistake, compare, reset, save, leave };
inline constexpr std::array switch_names{"view",    "genre", "rate", "hitboxes", "mistake",
                                         "compare", "reset", "save", "leave"};

inline constexpr Rect viewport{{24, 96}, {1272, 632}};
inline constexpr Rect doctors_place{{20, 740}, {1280, 108}};
inline constexpr Rect panel{{1322, 110}, {578, 912}};
inline constexpr Rect title_place{{1356, 146}, {510, 54}};
inline constexpr Rect plot_place{{1424, 292}, {432, 128}};
inline constexpr Rect show_place{{1640, 456}, {220, 44}};

constexpr Rect switch_place(std::size_t index) { return {{250 + 184 * static_cast<float>(index), 12}, {178, 70}}; }

constexpr Rect chip_place(std::size_t effect) {
    constexpr std::size_t columns = 9;
    const std::size_t row = effect / columns;
    return {{22 + 142 * static_cast<float>(effect % columns), 858 + 41 * static_cast<float>(row)}, {139, 38}};
}

/// The part of a chip that turns its effect on and off.
constexpr Rect lamp_place(std::size_t effect) { return {chip_place(effect).corner, {30, 38}}; }

constexpr Rect row_place(std::size_t parameter) {
    return {{1350, 506 + 37.5F * static_cast<float>(parameter)}, {522, 37.5F}};
}

constexpr Rect track_place(std::size_t parameter) {
    return Rect::around({1662, row_place(parameter).centre().y}, {160, 8});
}

struct Desk {
    feel::Effect effect{};
    /// Upwards from the parameters come the effect's name and then the switches.
    static constexpr int on_title = -1;
    static constexpr int on_switches = -2;
    int row = on_title;
    std::size_t switch_at = 0;
    std::array<feel::Button, switch_names.size()> switch_buttons;
    feel::Button show_button;

    bool comparing = false;
    bool hitboxes = false;
    view::lab::Curve curve;
    view::lab::Curve games_curve;  ///< With the settings that the game was launched with.

    std::vector<std::string> notice;
    float notice_left = 0;
    float seconds = 0;
};

/// All that is needed to draw.
struct Sight {
    const Context& context;
    const Desk& desk;
    const view::lab::Tuning& tuning;
    const view::lab::Playground& playground;
};

/// Over the yard: hitboxes, score, prompts and whatever is being announced.
void draw_overlay(const Sight& sight, const view::lab::Projection& on_stage);
/// Around the yard, hiding what spills from it: the switches, the doctor and the list of effects.
void draw_surround(const Sight& sight);
/// The chosen effect's curve and sliders.
void draw_panel(const Sight& sight);
void draw_plot(const Sight& sight);

/// A straight line with soft sides.
void stroke(gfx::Graphics& graphics, Vec2 from, Vec2 to, float width, Colour colour);

}  // namespace gwimun::app::lab
