#include "app/screens/bag/painter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace gwimun::app::bag {
namespace {

using gfx::Align;

constexpr float clear_opacity = 0.28F;

std::string written(float value, Change::Unit unit, const Desk& desk) {
    const auto rounded = [&](double steps) { return fmt::format("{}", std::round(value * steps) / steps); };
    switch (unit) {
        case Change::Unit::bonus: return fmt::format("{:+.0f}%", value);
        case Change::Unit::percent: return rounded(1) + "%";
        case Change::Unit::metres: return rounded(10) + " m";
        case Change::Unit::seconds: return desk.context.phrases().fill("bag.seconds", {{"value", rounded(100)}});
        case Change::Unit::degrees: return rounded(10) + "°";
        case Change::Unit::times: return "×" + rounded(10);
        case Change::Unit::none: break;
    }
    return rounded(1);
}

}  // namespace

Colour Change::colour() const { return (after > before) == more_is_better ? on_lacquer.good : on_lacquer.bad; }

void Painter::lacquer(const Rect& area, std::string_view title) const {
    graphics.canvas.nine_slice(graphics.atlas["ui/lacquer"], area,
                               {Colour{}.faded(desk_.live() ? clear_opacity : 0.95F)});
    if (!title.empty()) {
        subheading(title, {area.centre().x, area.corner.y + 42}, area.size.x - 60);
    }
}

Inks Painter::sheet(const Rect& area) const {
    if (desk_.live()) {
        lacquer(area);
        return on_lacquer;
    }
    graphics.canvas.nine_slice(graphics.atlas["ui/paper"], area.grown(7), {rgb(0xE8E2DA)}, 0.6F);
    return on_paper;
}

void Painter::subheading(std::string_view title, Vec2 middle, float width) const {
    write(title, middle, 28, ui::gold, Align::centre, width);
    ui::rule(graphics, middle + Vec2{0, 26}, width, ui::gold.faded(0.45F));
}

float Painter::write(std::string_view text, Vec2 at, float size, Colour colour, Align align, float most_width) const {
    const float outline = desk_.live() && colour.r + colour.g > 1 ? 2 : 0;
    return graphics.text.draw(
        text, at,
        {.size = size, .colour = colour, .align = align, .heavy = true, .outline = outline, .most_width = most_width});
}

void Painter::paragraph(std::string_view text, Vec2 at, float width, Colour colour) const {
    graphics.text.draw_wrapped(
        text, at, {.size = 25, .colour = colour, .outline = desk_.live() ? 2.0F : 0, .most_width = width}, 35);
}

void Painter::line(Vec2 from, Vec2 to, float width, Colour colour) const {
    const gfx::Frame& stroke = graphics.atlas["plan/line"].still();
    const Vec2 way = to - from;
    const Vec2 scale{(length(way) + width / 2) / stroke.bounds.size.x, width / 7};
    graphics.canvas.draw(stroke, {mix(from, to, 0.5F), scale, std::atan2(way.y, way.x)}, {colour});
}

void Painter::picture(Item item, const Rect& box, Colour tint) const {
    // Gunmetal is lifted a little, to stand out from lacquer.
    fit(item, box, {.tint = tint, .flash = is_gun(item) || is_attachment(item) ? rgb(0x141312) : Colour{0, 0, 0, 0}});
}

void Painter::shadow(Item item, const Rect& box) const {
    fit(item, box, {.tint = {0.3F, 0.3F, 0.3F, 0.2F}, .flash = rgb(0x9A8264)});
}

void Painter::fit(Item item, const Rect& box, const gfx::Style& style) const {
    const gfx::Frame& frame = graphics.atlas[std::string(is_gun(item) ? "armoury/" : "item/") + name_of(item)].still();
    const float scale = std::min(box.size.x / frame.bounds.size.x, box.size.y / frame.bounds.size.y);
    graphics.canvas.stretch(frame, Rect::around(box.centre(), frame.bounds.size * scale), style);
}

void Painter::empty_slot(const Rect& area, std::optional<Item> belongs, float opacity) const {
    graphics.canvas.stretch(graphics.atlas["bag/slot"].still(), area,
                            {Colour{}.faded(opacity * (desk_.live() ? clear_opacity : 1))});
    if (belongs) {
        shadow(*belongs, area.grown(-0.18F * area.size.x));
    }
}

void Painter::slot(const Rect& area, station::Slot held, float opacity) const {
    empty_slot(area, {}, opacity);
    if (held.empty()) {
        return;
    }
    picture(held.item, area.grown(-0.08F * area.size.x), Colour{}.faded(opacity));
    const int most = goes_in_bag(held.item) ? desk_.world.rules.bag->stack_of(held.item) : 1;
    if (most > 1 || held.count > 1) {
        const float size = std::clamp(area.size.x * 0.24F, 22.0F, 34.0F);
        graphics.text.draw(std::to_string(held.count), area.end() - Vec2{0.42F, 0.72F} * size,
                           {.size = size,
                            .colour = (held.count == most ? ui::gold : ui::bone).faded(opacity),
                            .align = Align::right,
                            .heavy = true,
                            .outline = 3});
    }
}

void Painter::change(const Change& change, const Rect& row) const {
    const std::string before = written(change.before, change.unit, desk_);
    const std::string after = written(change.after, change.unit, desk_);
    Vec2 pen{row.end().x, row.centre().y};
    if (after != before) {
        pen.x -= write(after, pen, 27, change.colour(), Align::right) + 18;
        graphics.draw("ui/marker", {pen, 0.3F}, {change.colour()});
        pen.x -= 18;
    }
    pen.x -= write(before, pen, 27, after != before ? ui::ash : ui::bone, Align::right);
    write(change.label, {row.corner.x, pen.y}, 25, ui::ash, Align::left, std::max(60.0F, pen.x - row.corner.x - 14));
}

}  // namespace gwimun::app::bag
