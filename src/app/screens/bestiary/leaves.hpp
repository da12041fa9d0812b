#pragma once

#include "app/screens/bestiary/entry.hpp"
#include "app/screens/screen.hpp"
#include "ui/paragraph.hpp"

namespace gwimun::app {

/// Draws the open book: its cover and binding, and what is written on its two leaves.
class Leaves {
public:
    static constexpr Rect plate{{410, 96}, {570, 548}};

    explicit Leaves(const Context& context) : context_(context), graphics_(context.graphics) {}

    void draw_book() const;
    /// Over the portrait. `number` counts from 1.
    void frame_plate(std::size_t number, std::size_t count, bool sealed);
    /// `marked` is the row of figures to pick out.
    void draw_entry(const Entry& entry, bool in_red, std::optional<std::size_t> marked);
    void draw_unmet(std::string_view where);
    /// A heading at the left of the right leaf, with a rule under it.
    void section(std::string_view key, float y);

    void write(std::string_view text, const Rect& area, const gfx::TextStyle& style, ui::Hang hang = ui::Hang::middle);
    /// The least share of its size that any text has kept, to fit its place.
    float tightest() const { return tightest_; }

private:
    void draw_figures(const Entry& entry, std::optional<std::size_t> marked);
    void draw_moves(const Entry& entry);

    const Context& context_;
    gfx::Graphics& graphics_;
    float tightest_ = 1;
};

}  // namespace gwimun::app
