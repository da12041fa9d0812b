#include "ui/widgets.hpp"

#include <fmt/core.h>

namespace gwimun::ui {
namespace {

using gfx::Align;

constexpr gfx::TextStyle key_style{.size = 23, .colour = bone, .align = Align::centre, .heavy = true};

}  // namespace

void dim(gfx::Graphics& graphics, float amount) { graphics.canvas.fill(graphics.screen(), night.faded(amount)); }

void paper_panel(gfx::Graphics& graphics, const Rect& area) {
    graphics.canvas.nine_slice(graphics.atlas["ui/paper"], area.moved({10, 16}), {night.faded(0.55F)});
    graphics.canvas.nine_slice(graphics.atlas["ui/paper"], area);

    beam(graphics, {area.corner - Vec2{26, 22}, {area.size.x + 52, 48}});
}

void beam(gfx::Graphics& graphics, const Rect& area) {
    const gfx::Frame& pattern = graphics.atlas["ui/dancheong"].still();
    graphics.canvas.fill(area.moved({0, 8}).grown(-1), night.faded(0.35F));
    const float natural_width = pattern.bounds.size.x * area.size.y / pattern.bounds.size.y;
    const int repeats = std::max(1, static_cast<int>(std::lround(area.size.x / natural_width)));
    const Vec2 tile{area.size.x / static_cast<float>(repeats), area.size.y};
    for (int i = 0; i < repeats; ++i) {
        graphics.canvas.stretch(pattern, {area.corner + Vec2{tile.x * static_cast<float>(i), 0}, tile});
    }
    graphics.canvas.nine_slice(graphics.atlas["ui/bar_frame"], area.grown(4));
}

void heading(gfx::Graphics& graphics, std::string_view text, Vec2 at, Colour colour) {
    const float width = graphics.text.draw(
        text, at, {.size = 58, .colour = colour, .align = Align::centre, .heavy = true, .most_width = 760});
    for (const float side : {-1.0F, 1.0F}) {
        graphics.draw("ui/cloud", {at + Vec2{side * (width / 2 + 96), 0}, Vec2{side, 1} * 0.6F}, {colour.faded(0.55F)});
    }
}

void rule(gfx::Graphics& graphics, Vec2 middle, float width, Colour colour) {
    graphics.canvas.stretch(graphics.atlas["ui/rule"].still(), Rect::around(middle, {width, 10}), {colour});
}

void brush_stroke(gfx::Graphics& graphics, const Rect& area, Colour colour, float drawn) {
    // The picture is solid from 9% to 78% of its width, and frays beyond.
    const Rect whole{area.corner - Vec2{area.size.x * 0.1F, area.size.y * 0.12F},
                     {area.size.x * 1.3F, area.size.y * 1.24F}};
    graphics.canvas.stretch(graphics.atlas["ui/brush"].still(), {whole.corner, {whole.size.x * drawn, whole.size.y}},
                            {colour});
}

void bar(gfx::Graphics& graphics, const Rect& area, const Bar& bar) {
    const auto fill_to = [&](float share, Colour colour) {
        const float width = saturate(share);
        graphics.canvas.stretch(graphics.atlas["ui/bar_fill"].still(),
                                {area.corner, {area.size.x * width, area.size.y}}, {colour}, {{}, {width, 1}});
    };
    graphics.canvas.fill(area.grown(2), night.faded(0.82F * bar.colour.a));
    fill_to(bar.trailing, bone.faded(bar.colour.a));
    fill_to(bar.share, bar.colour);
    if (bar.framed) {
        graphics.canvas.nine_slice(graphics.atlas["ui/bar_frame"], area.grown(5), {}, 0.8F);
    }
}

void pips(gfx::Graphics& graphics, Vec2 middle, int filled, int count, Colour colour, Colour empty, float scale) {
    for (int i = 0; i < count; ++i) {
        const float along = (static_cast<float>(i) - static_cast<float>(count - 1) / 2) * 20 * scale;
        graphics.draw("ui/pip", {middle + Vec2{along, 0}, scale * (i < filled ? 1 : 0.7F)},
                      {i < filled ? colour : empty});
    }
}

float cap_width(gfx::Graphics& graphics, std::string_view key) {
    return std::max(44.0F, graphics.text.measure(key, key_style) + 28);
}

void key_cap(gfx::Graphics& graphics, std::string_view key, Vec2 middle, float opacity, float height) {
    gfx::TextStyle style = key_style;
    style.colour.a = opacity;
    graphics.canvas.nine_slice(graphics.atlas["ui/key"], Rect::around(middle, {cap_width(graphics, key), height}),
                               {Colour{}.faded(opacity)});
    graphics.text.draw(key, middle - Vec2{0, 1}, style);
}

void hints(gfx::Graphics& graphics, std::span<const Hint> row, Vec2 middle, float opacity) {
    constexpr float inner_gap = 12;
    constexpr float outer_gap = 44;
    const gfx::TextStyle style{.size = 25, .colour = bone.faded(opacity), .outline = 2.5F};
    float total = -outer_gap;
    for (const Hint& hint : row) {
        total += cap_width(graphics, hint.key) + inner_gap + graphics.text.measure(hint.meaning, style) + outer_gap;
    }
    Vec2 pen = middle - Vec2{total / 2, 0};
    for (const Hint& hint : row) {
        const float width = cap_width(graphics, hint.key);
        key_cap(graphics, hint.key, pen + Vec2{width / 2, 0}, opacity);
        pen.x += width + inner_gap;
        pen.x += graphics.text.draw(hint.meaning, pen, style) + outer_gap;
    }
}

std::string clock_text(float seconds) {
    const auto whole = static_cast<int>(seconds);
    return fmt::format("{}:{:02}", whole / 60, whole % 60);
}

std::string grouped(std::int64_t number) {
    return number < 1000 ? std::to_string(number) : fmt::format("{},{:03}", grouped(number / 1000), number % 1000);
}

}  // namespace gwimun::ui
