#pragma once

#include <vector>

#include "ui/menu.hpp"

namespace gwimun::ui {

/// Places in any arrangement, one of which has the focus. A direction leads to the nearest place that way.
class Focus {
public:
    explicit Focus(std::vector<Rect> places, std::size_t first = 0);

    Menu::Response update(const MenuInput& input, float real_seconds, const feel::Settings& settings = {});

    void set(std::size_t item) { at_ = item; }
    std::size_t at() const { return at_; }
    std::size_t count() const { return places_.size(); }
    const Rect& place(std::size_t item) const { return places_.at(item); }

    /// Gilt corners, which glide to the place in focus.
    void draw(gfx::Graphics& graphics) const;

private:
    std::size_t nearest_toward(Vec2 way) const;

    std::vector<Rect> places_;
    std::size_t at_;
    Rect left_;  ///< Where the corners were when the focus last moved.
    Rect shown_;
    std::size_t bound_for_;
    float age_ = 0;
};

}  // namespace gwimun::ui
