#include <algorithm>
#include <string>

#include "app/screens/bag/painter.hpp"

namespace gwimun::app::bag {
namespace {

using content::Recipe;
using gfx::Align;

constexpr Rect list_panel{{110, 164}, {1090, 790}};
constexpr Rect list_area{{134, 244}, {1042, 690}};
constexpr Rect detail{{1216, 164}, {594, 790}};
constexpr float row_height = 115;
constexpr float stamp_seconds = 0.9F;

/// Two columns, whose rows shrink if a mod adds recipes.
ui::Focus lay_out(std::size_t count) {
    const std::size_t rows = std::max<std::size_t>(1, (count + 1) / 2);
    const Vec2 step{list_area.size.x / 2, std::min(row_height, list_area.size.y / static_cast<float>(rows))};
    std::vector<Rect> places;
    places.reserve(count);
    for (std::size_t index = 0; index < count; ++index) {
        const std::size_t column = index / rows;
        const Vec2 offset{step.x * static_cast<float>(column), step.y * static_cast<float>(index % rows)};
        places.push_back(Rect{list_area.corner + offset, step}.grown(-4));
    }
    return ui::Focus(places);
}

class CraftPage : public Page {
public:
    explicit CraftPage(Desk& desk) : desk_(desk) {}

    void update(const Frame& frame) override {
        since_made_ += frame.seconds;
        if (const std::optional<std::size_t> chosen = desk_.operate(focus_, frame);
            chosen && desk_.give(order(*chosen))) {
            made_ = *chosen;
            since_made_ = 0;
        }
    }

    void draw() const override {
        const bool at_bench = station::at_bench(desk_.world);
        paint_.lacquer(list_panel, desk_.say(at_bench ? "at_bench" : "by_hand"));
        for (std::size_t index = 0; index < focus_.count(); ++index) {
            draw_row(index, at_bench);
        }
        focus_.draw(paint_.graphics);
        const Inks inks = paint_.sheet(detail);
        if (focus_.count() > 0) {
            draw_detail(inks);
        }
    }

    std::vector<ui::Hint> hints() const override {
        if (desk_.context.device == platform::Device::mouse) {
            return {desk_.confirm_hint("make")};
        }
        return {desk_.context.hint("choose", "menu.choose"), desk_.confirm_hint("make")};
    }

private:
    static Order order(std::size_t index) { return {Order::Verb::craft, static_cast<Index>(index)}; }
    const Recipe& recipe(std::size_t index) const { return desk_.world.rules.bag->recipes.at(index); }

    void draw_row(std::size_t index, bool at_bench) const {
        const Rect area = focus_.place(index);
        const float scale = (area.size.y + 8) / row_height;
        const Recipe& shown = recipe(index);
        const bool possible = station::preview(desk_.world, order(index)).hitch == Hitch::none;
        const Rect icon = Rect::around({area.corner.x + 56 * scale, area.centre().y}, Vec2{96, 96} * scale);
        paint_.empty_slot(icon, {}, possible ? 1 : 0.4F);
        paint_.picture(shown.makes.item, icon.grown(-7 * scale), possible ? Colour{} : Colour{0.6F, 0.6F, 0.6F, 0.7F});
        Vec2 pen{icon.end().x + 16, area.centre().y - 25 * scale};
        paint_.write(desk_.name(shown.makes), pen, 27 * scale, possible ? ui::gold : ui::ash, Align::left, 320);
        pen.y += 48 * scale;
        const float step = std::min(118.0F, 380 / static_cast<float>(std::max<std::size_t>(1, shown.takes.size())));
        for (const content::Stack& needed : shown.takes) {
            const int has = desk_.inventory().count(needed.item);
            paint_.picture(needed.item, Rect::around(pen + Vec2{22, 0}, Vec2{48, 48} * scale));
            paint_.write(std::to_string(has) + "/" + std::to_string(needed.count), pen + Vec2{50, 0}, 24 * scale,
                         has >= needed.count ? ui::bone : on_lacquer.bad);
            pen.x += step;
        }
        if (shown.at_bench) {
            paint_.graphics.draw("plan/bench", {{area.end().x - 36, area.centre().y - 22 * scale}, 0.62F * scale},
                                 {Colour{}.faded(at_bench ? 1 : 0.6F)});
        }
        if (index == made_ && since_made_ < stamp_seconds) {
            const float pressed = saturate(since_made_ / 0.12F);
            paint_.graphics.draw("ui/seal", {icon.centre(), mix(1.2F, 0.62F, pressed) * scale, -0.15F},
                                 {Colour{}.faded(pressed * saturate((stamp_seconds - since_made_) * 3))});
        }
    }

    /// How many of an item there are, and how many there would be.
    void draw_count(Item item, int change, float y, const Inks& inks) const {
        const int has = desk_.inventory().count(item);
        const float right = detail.end().x - 56;
        paint_.picture(item, Rect::around({detail.corner.x + 76, y}, {46, 46}));
        paint_.write(desk_.name(item), {detail.corner.x + 112, y}, 26, inks.text, Align::left, 250);
        if (has + change < 0) {
            paint_.write(desk_.context.phrases().fill("bag.short", {{"count", std::to_string(-has - change)}}),
                         {right, y}, 26, inks.bad, Align::right);
            return;
        }
        paint_.write(std::to_string(has), {right - 92, y}, 27, inks.faint, Align::right);
        paint_.graphics.draw("ui/marker", {{right - 70, y}, 0.3F}, {inks.faint});
        paint_.write(std::to_string(has + change), {right, y}, 27, change > 0 ? inks.good : inks.text, Align::right);
    }

    void draw_detail(const Inks& inks) const {
        const Recipe& shown = recipe(focus_.at());
        const float middle = detail.centre().x;
        paint_.picture(shown.makes.item, Rect::around({middle, 264}, {136, 136}));
        paint_.write(desk_.name(shown.makes), {middle, 356}, 34, inks.text, Align::centre, 480);
        paint_.paragraph(desk_.about(shown.makes.item), {detail.corner.x + 54, 404}, 490, inks.text);
        ui::rule(paint_.graphics, {middle, 498}, 500, inks.faint.faded(0.6F));
        const float step = std::min(48.0F, 192 / static_cast<float>(shown.takes.size() + 1));
        float y = 532;
        for (const content::Stack& needed : shown.takes) {
            draw_count(needed.item, -needed.count, y, inks);
            y += step;
        }
        draw_count(shown.makes.item, shown.makes.count, y, inks);
        ui::rule(paint_.graphics, {middle, 710}, 500, inks.faint.faded(0.6F));

        const station::Preview after = station::preview(desk_.world, order(focus_.at()));
        const bool possible = after.hitch == Hitch::none;
        paint_.write(possible ? desk_.say("afterwards") : desk_.why(after.hitch), {middle, 738}, 25,
                     possible ? inks.faint : inks.bad, Align::centre, 500);
        const station::Inventory& left = possible ? after.inventory : desk_.inventory();
        const std::size_t open = station::slots(desk_.world.rules, left);
        const std::size_t columns = (open + 1) / 2;
        for (std::size_t index = 0; index < open; ++index) {
            const std::size_t row = index / columns;
            const Vec2 cell{static_cast<float>(index % columns) - static_cast<float>(columns - 1) / 2,
                            static_cast<float>(row)};
            paint_.slot(Rect::around(Vec2{middle, 802} + cell * 80, {76, 76}), left.bag.at(index));
        }
    }

    Desk& desk_;
    Painter paint_{desk_};
    ui::Focus focus_ = lay_out(desk_.world.rules.bag->recipes.size());
    std::size_t made_ = 0;
    float since_made_ = stamp_seconds;
};

}  // namespace

std::unique_ptr<Page> make_craft_page(Desk& desk) { return std::make_unique<CraftPage>(desk); }

}  // namespace gwimun::app::bag
