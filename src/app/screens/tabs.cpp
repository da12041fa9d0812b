#include "app/screens/tabs.hpp"

namespace gwimun::app {

using platform::Action;

Rect Tabs::place(std::size_t page) const {
    const Vec2 size{std::min(250.0F, 1000 / static_cast<float>(keys_.size())), 52};
    const float along = static_cast<float>(page) - static_cast<float>(keys_.size() - 1) / 2;
    return Rect::around({gfx::stage.centre().x + along * size.x, y_}, size);
}

bool Tabs::update(const Frame& frame) {
    const std::size_t before = page_;
    page_ += frame.controls.pressed(Action::next_page) ? 1U : 0U;
    page_ += frame.controls.pressed(Action::previous_page) ? keys_.size() - 1 : 0;
    page_ %= keys_.size();
    for (std::size_t page = 0; frame.menu.click && page < keys_.size(); ++page) {
        page_ = frame.menu.points_at(place(page)) ? page : page_;
    }
    if (page_ != before) {
        context_.sound.play("ui_move");
    }
    return page_ != before;
}

void Tabs::draw(Colour stroke, Colour resting) const {
    gfx::Graphics& graphics = context_.graphics;
    ui::brush_stroke(graphics, Rect::around(place(page_).centre() - Vec2{4, 0}, {place(0).size.x - 26, 46}), stroke);
    for (std::size_t page = 0; page < keys_.size(); ++page) {
        graphics.text.draw(context_.say(keys_[page]), place(page).centre(),
                           {.size = 27,
                            .colour = page == page_ ? ui::bone : resting,
                            .align = gfx::Align::centre,
                            .heavy = true,
                            .most_width = std::min(178.0F, place(0).size.x - 40)});
    }
    if (context_.finger > 0) {
        return;
    }
    const bool pad = context_.device == platform::Device::pad;
    const auto page_cap = [&](const char* name) {
        return context_.cap(platform::button_named(name).value_or(platform::Button{}));
    };
    ui::key_cap(graphics, page_cap(pad ? "pad_lb" : "q"), {place(0).corner.x - 44, y_});
    ui::key_cap(graphics, page_cap(pad ? "pad_rb" : "e"), {place(keys_.size() - 1).end().x + 44, y_});
}

}  // namespace gwimun::app
