#pragma once

#include "app/screens/screen.hpp"

namespace gwimun::app {

/// The names of a screen's pages, in a row. A click or the page buttons turn them, whatever has the focus.
class Tabs {
public:
    Tabs(const Context& context, std::vector<const char*> text_keys, float y, std::size_t page = 0)
        : context_(context), keys_(std::move(text_keys)), y_(y), page_(page) {}

    /// Returns whether the page turned.
    bool update(const Frame& frame);
    void draw(Colour stroke = ui::ink.faded(0.92F), Colour resting = ui::faint_ink) const;
    void turn_to(std::size_t page) { page_ = page; }
    std::size_t page() const { return page_; }

private:
    Rect place(std::size_t page) const;

    const Context& context_;
    std::vector<const char*> keys_;
    float y_;
    std::size_t page_;
};

}  // namespace gwimun::app
