#include "view/station/hud_page.hpp"

#include "content/feel_effects.hpp"
#include "ui/motion.hpp"
#include "ui/widgets.hpp"

namespace gwimun::view::indoors {
namespace {

constexpr float largest_pixel = 2.25F;  // At which body text is 12 px high.
constexpr float most_zoom = 4.0F / 3;
constexpr float widest_aspect = 2.1F;
constexpr float margin = 30;

float stage_pixel(const gfx::Graphics& graphics) { return graphics.screen().size.x / graphics.pixels().x; }

}  // namespace

Page::Page(const Scene& frame, const KeyNames& names)
    : scene(frame),
      world(frame.world),
      graphics(frame.graphics),
      phrases(frame.phrases),
      keys(names),
      pixel(stage_pixel(graphics) / std::clamp(stage_pixel(graphics) / largest_pixel, 1.0F, most_zoom)),
      screen(Rect::around({}, graphics.pixels() * pixel)),
      safe(Rect::around({}, {std::min(screen.size.x, screen.size.y * widest_aspect), screen.size.y}).grown(-margin)) {
    graphics.canvas.look_at(screen);
    graphics.text.set_pixels_per_unit(1 / pixel);
}

Page::~Page() {
    graphics.canvas.look_at(graphics.screen());
    graphics.text.set_pixels_per_unit(1 / stage_pixel(graphics));
}

float Page::fade(Time moment, float seconds) const {
    const feel::FadeDef def = feel_settings(world.content).fade;
    return std::min(ui::faded_in(def, age(moment), 0.3F), ui::faded_in(def, seconds - age(moment)));
}

float Page::tweened(float age, float share) const {
    return ui::tweened(feel_settings(world.content).tween, age, share);
}

std::optional<Vec2> Page::place(Vec3 point) const {
    const std::optional<Vec2> staged = scene.on_stage(point);
    return staged ? std::optional((*staged - gfx::stage.centre()) * (pixel / stage_pixel(graphics))) : staged;
}

Vec2 Page::bearing(Vec3 point) const {
    return direction(degrees_of(flat(point - scene.eye().position())) - scene.aim.yaw - 90);
}

std::string_view Page::optional_text(const std::string& key) const {
    return phrases.by_key.contains(key) ? std::string_view(phrases[key]) : std::string_view();
}

void Page::write_keyed(std::string_view key, std::string_view text, Vec2 at, gfx::TextStyle style) const {
    const float cap = key.empty() ? 0 : ui::cap_width(graphics, key);
    const float indent = key.empty() || text.empty() ? cap : cap + 12;
    const float width = indent + std::min(graphics.text.measure(text, style), style.most_width);
    at.x -= width * static_cast<float>(std::exchange(style.align, gfx::Align::left)) / 2;
    if (!key.empty()) {
        ui::key_cap(graphics, key, at + Vec2{cap / 2, 0}, style.colour.a);
    }
    write(text, at + Vec2{indent, 0}, style);
}

void Page::shade(const Rect& area, float opacity) const {
    graphics.canvas.stretch(graphics.atlas["fx/shadow"].still(), Rect::around(area.centre(), area.size * 1.7F),
                            {ui::night.faded(opacity * 0.55F)});
}

void Page::fit(std::string_view sprite, const Rect& box, Colour tint) const {
    const gfx::Frame& frame = graphics.atlas[sprite].still();
    const float scale = std::min({1.0F, box.size.x / frame.bounds.size.x, box.size.y / frame.bounds.size.y});
    graphics.canvas.stretch(frame, Rect::around(box.centre(), frame.bounds.size * scale), {tint});
}

void Page::hairline(Vec2 middle, Vec2 size, Colour colour) const {
    const auto whole = [this](Vec2 units) { return Vec2{std::round(units.x / pixel), std::round(units.y / pixel)}; };
    const Vec2 pixels{std::max(1.0F, whole(size).x), std::max(1.0F, whole(size).y)};
    // The nudge settles ties, so that lines on one axis round the same way.
    const Vec2 corner = middle - pixels * (pixel / 2) - screen.corner + Vec2{0.01F, 0.01F};
    const Rect line{screen.corner + whole(corner) * pixel, pixels * pixel};
    graphics.canvas.fill(line.grown(std::max(1.0F, std::round(1.2F / pixel)) * pixel),
                         ui::night.faded(colour.a * 0.7F));
    graphics.canvas.fill(line, colour);
}

void Page::beads(Vec2 middle, float radius, float share, Colour colour) const {
    const float count = std::round(radius / 2);
    for (int bead = 0; bead < static_cast<int>(count); ++bead) {
        const auto number = static_cast<float>(bead);
        const float told = saturate(share * count - number);
        graphics.draw("station/bead", {middle + direction(360 * number / count - 90) * radius, mix(0.6F, 1, told)},
                      {mix(ui::ash.faded(colour.a * 0.6F), colour, told)});
    }
}

std::string item_icon(content::Item item) {
    return std::string(content::is_gun(item) ? "station/gun_" : "item/") + content::name_of(item);
}

std::string stack_name(const Page& page, content::Stack stack) {
    const std::string& name = page.phrases[std::string("station.items.") + content::name_of(stack.item)];
    return stack.count > 1 ? name + " ×" + std::to_string(stack.count) : name;
}

}  // namespace gwimun::view::indoors
