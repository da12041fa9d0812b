#pragma once

#include "app/designer/bench.hpp"
#include "ui/focus.hpp"

namespace gwimun::app {

/// What `--page` calls the panel's pages, in their order.
inline constexpr std::array panel_pages{"time", "monsters", "gear", "pickups"};

/// The designer panel's sheet of buttons. It says what was pressed, and changes nothing in the run.
class Panel {
public:
    explicit Panel(const Context& context) : context_(context) {}

    /// Returns the button that was pressed.
    std::optional<PanelButton> update(const Frame& frame, const Bench& bench);
    /// `remark` goes at its foot.
    void draw(const Bench& bench, const std::string& remark, Colour remark_colour) const;

    /// For the orders that set the panel, and `show`.
    void set(const PanelOrder& order);
    void turn_to(std::size_t page, const Bench& bench);
    std::size_t page() const { return page_; }
    /// Of every page.
    std::vector<PanelButton> all_buttons(const Bench& bench) const;
    /// Where a button of the open page is; nothing if it is not there.
    std::optional<Rect> place_of(std::string_view id, const Bench& bench) const;

    bool flowing = false;  ///< Whether the run goes on while the panel is open.
    std::array<bool, view::overlay_names.size()> shown{};

private:
    struct Group {
        const char* heading_key;
        std::size_t columns;
        std::vector<PanelButton> buttons;
    };
    struct Layout {
        std::vector<std::pair<const char*, float>> headings;  ///< With their heights on the stage.
        std::vector<PanelButton> buttons;
        std::vector<Rect> places;
    };

    std::vector<Group> time_page(const Bench& bench) const;
    std::vector<Group> monsters_page() const;
    std::vector<Group> groups_of(std::size_t page, const Bench& bench) const;
    void cut_to_sheet(Group& group) const;
    Layout lay_out(const Bench& bench) const;
    void draw_head(const Bench& bench) const;
    void draw_button(const PanelButton& button, const Rect& place) const;

    const Context& context_;
    std::size_t page_ = 0;
    std::size_t sheet_ = 0;  ///< Of a page with more buttons than fit.
    Index tier_ = 0;
    int count_ = 1;
    ui::Focus focus_{{}};
};

}  // namespace gwimun::app
