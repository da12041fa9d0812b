#pragma once

#include <feel/settings.hpp>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "gfx/graphics.hpp"

namespace gwimun::ui {

struct MenuInput {
    int across = 0;  ///< -1, 0 or 1.
    int down = 0;
    bool confirm = false;
    bool back = false;
    bool click = false;
    std::optional<Vec2> pointer;  ///< On the stage; only when it has moved or clicked, so that keys are not overruled.
    float finger = 0;             ///< The least width and height of a target, on the stage. 0 for a mouse.

    /// Whether the pointer is on a place, or as near to a small one as a finger comes.
    bool points_at(const Rect& place) const {
        return pointer && Rect::around(place.centre(), {std::max(place.size.x, finger), std::max(place.size.y, finger)})
                              .contains(*pointer);
    }
    /// Of places that a finger could mean, the one with the nearest middle.
    std::optional<std::size_t> pointed(std::span<const Rect> places) const;
};

/// A row or column of places, one of which has the focus.
class Menu {
public:
    /// `step` leads from one place to the next, and decides which keys move the focus.
    Menu(const Rect& first, Vec2 step, std::size_t count);
    /// A column of places of any sizes. Labels are lettered in proportion to their place's height.
    explicit Menu(std::vector<Rect> column) : places_(std::move(column)) { emphasis_.jump_to(1); }

    struct Response {
        bool moved = false;
        std::optional<std::size_t> chosen;
    };
    Response update(const MenuInput& input, float real_seconds, const feel::Settings& settings = {});

    void set_focus(std::size_t item);
    std::size_t focus() const { return focus_; }
    Rect place(std::size_t item) const { return places_.at(item); }
    /// Rises from 0 to 1 after the focus moves.
    float emphasis() const { return emphasis_.value(); }

    /// Labels, with a red brush stroke behind the one in focus.
    void draw(gfx::Graphics& graphics, std::span<const std::string> labels, gfx::TextStyle style) const;

private:
    std::vector<Rect> places_;
    bool across_ = false;
    std::size_t focus_ = 0;
    feel::Tween emphasis_;
    feel::Button button_;
};

}  // namespace gwimun::ui
