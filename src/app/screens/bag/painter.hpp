#pragma once

#include <string>
#include <string_view>

#include "app/screens/bag/desk.hpp"

namespace gwimun::app::bag {

/// The colours that can be read on a ground.
struct Inks {
    Colour text;
    Colour faint;
    Colour bad;
    Colour good;
};
inline constexpr Inks on_lacquer{ui::bone, ui::ash, rgb(0xFF6A58), ui::jade};
inline constexpr Inks on_paper{ui::ink, ui::faint_ink, ui::cinnabar, ui::pine};

/// A figure as it is, and as it would be.
struct Change {
    enum class Unit : std::uint8_t { none, bonus, percent, metres, seconds, degrees, times };

    std::string label;
    float before = 0;
    float after = 0;
    Unit unit = Unit::none;
    bool more_is_better = true;

    Colour colour() const;
};

/// What the pages are drawn with. While the run goes on behind them, every ground is clear lacquer.
class Painter {
public:
    explicit Painter(const Desk& desk) : graphics(desk.context.graphics), desk_(desk) {}

    /// With its title, if it has one.
    void lacquer(const Rect& area, std::string_view title = {}) const;
    /// A sheet of paper. Returns the inks for it.
    Inks sheet(const Rect& area) const;
    void subheading(std::string_view title, Vec2 middle, float width) const;

    float write(std::string_view text, Vec2 at, float size, Colour colour, gfx::Align align = gfx::Align::left,
                float most_width = 1e9F) const;
    void paragraph(std::string_view text, Vec2 at, float width, Colour colour) const;
    /// A brushed line.
    void line(Vec2 from, Vec2 to, float width, Colour colour) const;

    /// As large as fits in a box.
    void picture(Item item, const Rect& box, Colour tint = {}) const;
    /// The pale shape of something that is not there.
    void shadow(Item item, const Rect& box) const;
    /// With a shadow of what belongs there.
    void empty_slot(const Rect& area, std::optional<Item> belongs = {}, float opacity = 1) const;
    void slot(const Rect& area, station::Slot held, float opacity = 1) const;
    /// The label from the left of `row`, and the figures up to its right.
    void change(const Change& change, const Rect& row) const;

    gfx::Graphics& graphics;

private:
    void fit(Item item, const Rect& box, const gfx::Style& style) const;

    const Desk& desk_;
};

}  // namespace gwimun::app::bag
