#include "app/screens/lab/desk.hpp"
#include "app/screens/lab/wording.hpp"
#include "ui/paragraph.hpp"

namespace gwimun::app::lab {
namespace {

using view::lab::Curve;

constexpr std::array line_colours{ui::cinnabar, ui::pine, rgb(0x284880)};
constexpr float mark_seconds = 2;

/// Both curves share their axes, so that they can be compared.
Rect extent_of(const Desk& desk) {
    Vec2 low = desk.curve.lines.front().front();
    Vec2 high = low + Vec2{0.1F, 0};
    for (const Curve* curve : {&desk.curve, &desk.games_curve}) {
        for (const Curve::Line& line : curve->lines) {
            for (const Vec2 point : line) {
                low = {std::min(low.x, point.x), std::min(low.y, point.y)};
                high = {std::max(high.x, point.x), std::max(high.y, point.y)};
            }
        }
    }
    high.x = desk.curve.from_trigger ? std::ceil(high.x * 11) / 10 : high.x;
    low.y = std::abs(low.y) < 0.02F * (high.y - low.y) ? 0 : low.y;  // A decay is cut off just short of it.
    high.y = high.y > low.y ? high.y : low.y + 1;
    return {low, high - low};
}

Vec2 on_plot(const Rect& extent, Vec2 point) {
    const Vec2 from_corner = point - extent.corner;
    return {plot_place.corner.x + saturate(from_corner.x / extent.size.x) * plot_place.size.x,
            plot_place.end().y - from_corner.y / extent.size.y * plot_place.size.y};
}

void draw_line(gfx::Graphics& graphics, const Rect& extent, const Curve::Line& line, float width, Colour colour) {
    Vec2 pen = on_plot(extent, line.front());
    for (const Vec2 point : line) {
        stroke(graphics, pen, on_plot(extent, point), width, colour);
        pen = on_plot(extent, point);
    }
    stroke(graphics, pen, {plot_place.end().x, pen.y}, width, colour);
}

void draw_axes(const Sight& sight, const Rect& extent) {
    gfx::Graphics& graphics = sight.context.graphics;
    const Curve& curve = sight.desk.curve;
    graphics.canvas.fill(plot_place.grown(5), ui::ink.faded(0.06F));
    for (const float share : {0.0F, 0.25F, 0.5F, 0.75F, 1.0F}) {
        const Vec2 at = plot_place.corner + plot_place.size * share;
        stroke(graphics, {at.x, plot_place.corner.y}, {at.x, plot_place.end().y}, 2, ui::ink.faded(0.14F));
        stroke(graphics, {plot_place.corner.x, at.y}, {plot_place.end().x, at.y}, 2, ui::ink.faded(0.14F));
    }
    const auto label = [&](feel::Unit unit, float value, Vec2 at, gfx::Align align) {
        const float precision = std::abs(value) < 10 ? 100 : 1;
        graphics.text.draw(figure_text(sight.context.phrases(), unit, std::round(value * precision) / precision), at,
                           {.size = 18, .colour = ui::faint_ink, .align = align, .heavy = true, .most_width = 68});
    };
    const float left = plot_place.corner.x;
    const float foot = plot_place.end().y;
    label(curve.up, extent.end().y, {left - 10, plot_place.corner.y + 4}, gfx::Align::right);
    label(curve.up, extent.corner.y, {left - 10, foot - 4}, gfx::Align::right);
    label(curve.across, extent.corner.x, {left, foot + 18}, gfx::Align::left);
    label(curve.across, extent.end().x, {plot_place.end().x, foot + 18}, gfx::Align::right);
    ui::paragraph(graphics, effect_text(sight.context.phrases(), sight.desk.effect, "plot"), {{1362, 452}, {268, 50}},
                  {.size = 19, .colour = ui::faint_ink});
}

}  // namespace

void stroke(gfx::Graphics& graphics, Vec2 from, Vec2 to, float width, Colour colour) {
    // The picture is 8 texels square, of which the canvas leaves off half a one all round.
    const Vec2 across = (to - from) / 7;
    graphics.canvas.skew(graphics.atlas["lab/stroke"].still(), from - across / 2, across,
                         perpendicular(unit(to - from)) * (width / 5), {colour});
}

void draw_plot(const Sight& sight) {
    gfx::Graphics& graphics = sight.context.graphics;
    const Curve& curve = sight.desk.curve;
    const Rect extent = extent_of(sight.desk);
    draw_axes(sight, extent);
    for (const Curve::Line& line : sight.desk.games_curve.lines) {
        draw_line(graphics, extent, line, 2.5F, ui::ink.faded(0.35F));
    }
    for (std::size_t i = curve.lines.size(); i-- > 0;) {
        draw_line(graphics, extent, curve.lines[i], 3.2F, line_colours.at(i));
    }
    const view::lab::Pulses::Pulse& pulse = sight.playground.pulses()[sight.desk.effect];
    const float x = curve.from_trigger ? pulse.age : pulse.value;
    if (curve.from_trigger ? x < extent.end().x : pulse.age < mark_seconds) {
        const Vec2 mark = on_plot(extent, {x, curve.at(x)});
        stroke(graphics, {mark.x, plot_place.corner.y}, {mark.x, plot_place.end().y}, 2, ui::ink.faded(0.7F));
        graphics.draw("ui/pip", {mark, 1.1F}, {ui::ink});
    }
}

}  // namespace gwimun::app::lab
