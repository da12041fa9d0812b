#include "ui/menu.hpp"

#include "ui/motion.hpp"
#include "ui/widgets.hpp"

namespace gwimun::ui {

std::optional<std::size_t> MenuInput::pointed(std::span<const Rect> places) const {
    std::optional<std::size_t> best;
    for (std::size_t item = 0; pointer && item < places.size(); ++item) {
        const auto miss = [&](std::size_t of) {
            return places[of].contains(*pointer) ? 0 : distance(places[of].centre(), *pointer);
        };
        if (points_at(places[item]) && (!best || miss(item) <= miss(*best))) {
            best = item;
        }
    }
    return best;
}

Menu::Menu(const Rect& first, Vec2 step, std::size_t count) : across_(step.x != 0) {
    for (std::size_t item = 0; item < count; ++item) {
        places_.push_back(first.moved(step * static_cast<float>(item)));
    }
    emphasis_.jump_to(1);
}

void Menu::set_focus(std::size_t item) {
    if (item != focus_) {
        focus_ = item;
        emphasis_.start(0, 1);
        button_.press();
    }
}

Menu::Response Menu::update(const MenuInput& input, float real_seconds, const feel::Settings& settings) {
    emphasis_.configure(lasting(settings.tween, 0.4F));
    button_.configure(settings.button);
    button_.advance(feel::Seconds{real_seconds});
    emphasis_.advance(feel::Seconds{real_seconds});
    const std::size_t before = focus_;
    if (const int step = across_ ? input.across : input.down; step != 0) {
        set_focus((focus_ + (step > 0 ? 1 : places_.size() - 1)) % places_.size());
    }
    const std::optional<std::size_t> pointed = input.pointed(places_);
    set_focus(pointed.value_or(focus_));
    const bool clicked = pointed && input.click;
    return {focus_ != before, input.confirm || clicked ? std::optional(focus_) : std::nullopt};
}

void Menu::draw(gfx::Graphics& graphics, std::span<const std::string> labels, gfx::TextStyle style) const {
    brush_stroke(graphics, place(focus_), cinnabar, mix(0.4F, 1, emphasis()));
    const Colour resting = style.colour;
    constexpr float inset = 26;
    const float widest = style.most_width;
    const float size_per_height = style.size / place(0).size.y;
    for (std::size_t item = 0; item < labels.size(); ++item) {
        const Rect area = place(item);
        style.size = size_per_height * area.size.y;
        style.most_width = std::min(widest, area.size.x - 2 * inset);
        const bool left = style.align == gfx::Align::left;
        style.colour = item == focus_ ? bone : resting;
        style.scale = item == focus_ ? button_.scale() : 1;
        graphics.text.draw(labels[item], {left ? area.corner.x + inset : area.centre().x, area.centre().y}, style);
    }
}

}  // namespace gwimun::ui
