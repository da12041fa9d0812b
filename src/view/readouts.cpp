#include "view/readouts.hpp"

#include "ui/widgets.hpp"

namespace gwimun::view {
namespace {

constexpr gfx::TextStyle tag_style{.size = 24, .colour = name_red, .heavy = true, .outline = 2, .most_width = 620};
constexpr float glyph_width = 42;

}  // namespace

void draw_inked(gfx::Graphics& graphics, std::string_view text, Vec2 at, const gfx::TextStyle& style, Colour ink,
                float drawn) {
    const float width = std::min(graphics.text.measure(text, style), style.most_width);
    ui::brush_stroke(graphics, Rect::around(at, {width + style.size * 2.4F, style.size * 1.6F}),
                     ink.faded(style.colour.a * 0.9F), drawn);
    graphics.text.draw(text, at, style);
}

Vec2 name_tag_size(gfx::Graphics& graphics, std::string_view name) {
    return {std::min(graphics.text.measure(name, tag_style), tag_style.most_width) + glyph_width, 56};
}

void draw_name_tag(gfx::Graphics& graphics, const Rect& tag, std::string_view name, float health_share) {
    ui::brush_stroke(graphics, {tag.corner - Vec2{6, 4}, {tag.size.x + 12, 40}}, ui::night.faded(0.66F));
    graphics.draw("ui/named", {tag.corner + Vec2{17, 16}, 0.9F}, {ui::blood});
    graphics.text.draw(name, tag.corner + Vec2{glyph_width, 16}, tag_style);
    ui::bar(graphics, Rect::around({tag.centre().x, tag.corner.y + 46}, {190, 10}),
            {.share = health_share, .colour = ui::blood, .framed = false});
}

void draw_boss_bar(gfx::Graphics& graphics, const Rect& area, const BossBar& boss) {
    ui::bar(graphics, area, {boss.share, boss.trailing, rgb(0xC81E30)});
    for (const content::PhaseDef& phase : boss.phases.subspan(1)) {
        graphics.draw("ui/pip", {{area.corner.x + area.size.x * phase.below, area.centre().y}, Vec2{0.8F, 2}},
                      {ui::gold});
    }
    const float name_width = graphics.text.measure(boss.name, figure(36));
    ui::brush_stroke(graphics, {area.corner + Vec2{-4, -56}, {name_width + 70, 48}}, ui::night.faded(0.75F));
    graphics.draw("ui/named", {area.corner + Vec2{18, -32}}, {ui::bone});
    graphics.text.draw(boss.name, area.corner + Vec2{48, -32}, figure(36));
    graphics.text.draw(ui::grouped(boss.health), {area.end().x, area.corner.y - 26}, figure(25, gfx::Align::right));
}

}  // namespace gwimun::view
