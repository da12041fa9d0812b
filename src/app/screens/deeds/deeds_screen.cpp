#include <cmath>

#include "app/deeds/progress.hpp"
#include "app/screens/deeds/looks.hpp"
#include "app/screens/menus.hpp"
#include "app/screens/report_page.hpp"
#include "app/screens/tabs.hpp"
#include "content/feel_effects.hpp"
#include "ui/focus.hpp"
#include "ui/paragraph.hpp"

namespace gwimun::app {
namespace {

using content::DeedDef;
using gfx::Align;
using Kind = content::Reward::Kind;

constexpr Rect panel = Rect::around({960, 530}, {1700, 950});
constexpr Rect grid{{170, 244}, {1056, 660}};
constexpr Rect leaf{{1262, 244}, {480, 660}};
constexpr Rect table{{380, 244}, {1364, 652}};
constexpr Colour undone{0.55F, 0.55F, 0.62F};

/// However many deeds a mod brings, they share one page.
std::vector<Rect> lay_out(std::size_t count) {
    const auto columns = static_cast<std::size_t>(std::ceil(std::sqrt(static_cast<double>(count) * 1.19)));
    const std::size_t rows = std::max<std::size_t>(5, (count + columns - 1) / columns);
    const Vec2 step{grid.size.x / static_cast<float>(columns), grid.size.y / static_cast<float>(rows)};
    std::vector<Rect> places;
    for (std::size_t place = 0; place < count; ++place) {
        const std::size_t row = place / columns;
        const Vec2 offset{step.x * static_cast<float>(place % columns), step.y * static_cast<float>(row)};
        places.push_back(Rect{grid.corner + offset, step}.grown(-4));
    }
    return places;
}

class DeedsScreen : public Screen {
public:
    explicit DeedsScreen(Context& context) : context_(context) {}

    Next update(const Frame& frame) override {
        tabs_.update(frame);
        if (tabs_.page() == 0 && focus_.update(frame.menu, frame.seconds, feel_settings(context_.content)).moved) {
            context_.sound.play("ui_move");
        }
        return context_.operate(menu_, frame) || frame.menu.back ? Next::close : Next::stay;
    }

    void draw(bool /*covered*/) override {
        gfx::Graphics& graphics = context_.graphics;
        ui::dim(graphics, 0.55F);
        ui::paper_panel(graphics, panel);
        ui::heading(graphics, context_.say("deeds.title"), {960, 130}, ui::ink);
        tabs_.draw();
        if (tabs_.page() == 0) {
            draw_deeds();
            draw_leaf(rules_->all[focus_.at()]);
        } else {
            draw_records();
        }
        menu_.draw(graphics, std::array{context_.say("menu.back")}, lettering(30, ui::ink, Align::centre));
    }

private:
    bool is_done(const DeedDef& deed) const { return context_.profile.deeds.contains(deed.id); }

    void draw_deeds() const {
        gfx::Graphics& graphics = context_.graphics;
        for (std::size_t place = 0; const DeedDef& deed : rules_->all) {
            const Rect& area = focus_.place(place++);
            const bool done = is_done(deed);
            const float side = area.size.y * 0.62F;
            graphics.canvas.fill(area, done ? rgb(0x33405A) : rgb(0x1C2030));
            draw_icon(graphics, deed.icon, {{area.centre().x - side / 2, area.corner.y + 9}, {side, side}},
                      done ? Colour{} : undone);
            graphics.canvas.nine_slice(graphics.atlas["ui/bar_frame"], area.grown(2), {done ? Colour{} : undone});
            graphics.text.draw(deed_name(context_, deed), {area.centre().x, area.end().y - area.size.y * 0.17F},
                               lettering(19, done ? ui::gold : ui::ash, Align::centre, area.size.x - 16));
            if (done || rules_->in_the_way_of(deed, context_.profile.deeds) != nullptr) {
                draw_icon(graphics, done ? "emblem/seal" : "emblem/lock",
                          {{area.end().x - side * 0.56F, area.corner.y + 7}, Vec2{side, side} * 0.48F});
            }
        }
        focus_.draw(graphics);
        const std::string tally = context_.phrases().fill(
            "deeds.tally",
            {{"done", std::to_string(done_count(context_))}, {"count", std::to_string(rules_->all.size())}});
        const float width =
            graphics.text.draw(tally, {grid.corner.x + 6, 938}, lettering(28, ui::cinnabar, Align::left));
        graphics.text.draw(context_.say("deeds.rule"), {grid.corner.x + width + 34, 938},
                           lettering(23, ui::faint_ink, Align::left, 800));
    }

    void draw_leaf(const DeedDef& deed) const {
        gfx::Graphics& graphics = context_.graphics;
        const float middle = leaf.centre().x;
        const auto band = [](float top, float height) {
            return Rect{leaf.corner + Vec2{0, top}, {leaf.size.x, height}};
        };
        draw_icon(graphics, deed.icon, Rect::around({middle, leaf.corner.y + 92}, {170, 170}));
        if (is_done(deed)) {
            graphics.draw("emblem/seal", {{middle + 150, leaf.corner.y + 120}, 0.85F, -0.16F});
        }
        graphics.text.draw(deed_name(context_, deed), band(190, 60).centre(),
                           lettering(42, ui::ink, Align::centre, leaf.size.x));
        ui::paragraph(graphics, feat_text(context_, deed), band(254, 112), lettering(27, ui::ink, Align::centre));
        if (const DeedDef* first = rules_->in_the_way_of(deed, context_.profile.deeds);
            first != nullptr && !is_done(deed)) {
            graphics.text.draw(context_.phrases().fill("deeds.first", {{"name", deed_name(context_, *first)}}),
                               band(364, 34).centre(), lettering(23, ui::cinnabar, Align::centre, leaf.size.x));
        }
        ui::rule(graphics, band(414, 0).centre(), leaf.size.x, ui::cinnabar.faded(0.7F));
        graphics.text.draw(context_.say("deeds.reward"), band(430, 34).centre(),
                           lettering(22, ui::faint_ink, Align::centre));
        graphics.text.draw(reward_text(context_, deed.reward), band(468, 46).centre(),
                           lettering(32, ui::pine, Align::centre, leaf.size.x));
        ui::paragraph(graphics, item_line(context_, deed.reward.kind, deed.reward.item), band(524, 132),
                      {.size = 24, .colour = ui::ink, .align = Align::centre}, ui::Hang::top);
    }

    /// One line for each difficulty.
    void draw_cell(Index hero, Index ground, const Rect& cell) const {
        gfx::Graphics& graphics = context_.graphics;
        for (Index difficulty = 0; difficulty < content::difficulty_names.size(); ++difficulty) {
            const FieldRecord record =
                record_for(context_.profile, choice_of(context_.content, {hero, ground, difficulty}));
            const float y = cell.centre().y + 40 * (static_cast<float>(difficulty) - 1);
            const Colour colour = record.level > 0 ? ui::ink : ui::faint_ink.faded(0.6F);
            graphics.text.draw(item_name(context_, Kind::difficulty, difficulty), {cell.corner.x + 14, y},
                               lettering(22, record.level > 0 ? ui::cinnabar : colour, Align::left, 96));
            draw_columns(record_figures(record), {cell.corner.x, y}, lettering(25, colour, Align::centre, 100));
        }
    }

    void draw_columns(const std::array<std::string, 3>& texts, Vec2 from, const gfx::TextStyle& style) const {
        for (float x = from.x + 176; const std::string& text : texts) {
            context_.graphics.text.draw(text, {x, from.y}, style);
            x += 104;
        }
    }

    /// A run with a mod sets no record, so a mod's heroes and grounds, which come last, have no place here.
    void draw_records() const {
        gfx::Graphics& graphics = context_.graphics;
        const std::size_t heroes = std::min<std::size_t>(context_.content.heroes.size(), 4);
        const std::size_t grounds = std::min<std::size_t>(context_.content.grounds.size(), 3);
        constexpr float heads = 84;
        constexpr Vec2 size{table.size.x / 3, (table.size.y - heads) / 4};
        const auto cell = [&](Index hero, Index ground) {
            return Rect{
                table.corner + Vec2{size.x * static_cast<float>(ground), heads + size.y * static_cast<float>(hero)},
                size};
        };
        for (Index ground = 0; ground < grounds; ++ground) {
            const Rect top = cell(0, ground);
            graphics.canvas.fill({{top.corner.x, table.corner.y + 6}, {2, table.size.y - 6}},
                                 ui::faint_ink.faded(0.25F));
            graphics.text.draw(item_name(context_, Kind::ground, ground), {top.centre().x, table.corner.y + 24},
                               lettering(30, ui::ink, Align::centre, size.x));
            draw_columns({context_.say("deeds.clear_time"), context_.say("report.level"), context_.say("report.kills")},
                         {top.corner.x, table.corner.y + 64}, lettering(19, ui::faint_ink, Align::centre, 124));
        }
        for (Index hero = 0; hero < heroes; ++hero) {
            const float y = cell(hero, 0).corner.y;
            ui::rule(graphics, {960, y}, 1600, ui::faint_ink.faded(0.45F));
            draw_icon(graphics, portrait_of(context_, hero), Rect::around({272, y + 56}, {96, 96}));
            graphics.text.draw(item_name(context_, Kind::hero, hero), {272, y + 122},
                               lettering(23, ui::ink, Align::centre, 190));
            for (Index ground = 0; ground < grounds; ++ground) {
                draw_cell(hero, ground, cell(hero, ground));
            }
        }
        if (const ParadeRecord& best = context_.profile.parade; best.seconds > 0) {
            graphics.text.draw(context_.phrases().fill("deeds.parade_best",
                                                       {{"time", ui::clock_text(static_cast<float>(best.seconds))},
                                                        {"kills", ui::grouped(best.kills)},
                                                        {"host", ui::grouped(best.host)}}),
                               {grid.corner.x + 6, 938}, lettering(26, ui::cinnabar, Align::left, 1100));
        }
    }

    Context& context_;
    std::shared_ptr<const content::DeedRules> rules_ = context_.content.deeds;
    Tabs tabs_{context_, {"title.deeds", "deeds.records"}, 200};
    ui::Focus focus_{lay_out(rules_->all.size())};
    ui::Menu menu_{Rect::around({1496, 938}, {280, 52}), {0, 70}, 1};
};

}  // namespace

std::unique_ptr<Screen> make_deeds(Context& context) { return std::make_unique<DeedsScreen>(context); }

}  // namespace gwimun::app
