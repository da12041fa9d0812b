#include "app/deeds/progress.hpp"
#include "app/screens/deeds/looks.hpp"
#include "app/screens/menus.hpp"
#include "app/screens/report_page.hpp"
#include "ui/paragraph.hpp"

namespace gwimun::app {
namespace {

using gfx::Align;
using Kind = content::Reward::Kind;

constexpr Rect whole_panel = Rect::around({960, 530}, {1700, 950});
constexpr std::array row_areas{Rect{{176, 182}, {1020, 310}}, Rect{{176, 516}, {1020, 186}},
                               Rect{{176, 726}, {1020, 84}}};
constexpr std::array row_keys{"setup.hero", "setup.ground", "setup.difficulty"};
constexpr float gap = 22;
constexpr float notes_left = 1236;
constexpr float notes_width = 510;
constexpr float footer_top = 836;
constexpr Colour unlit{0.5F, 0.5F, 0.56F};

/// Fills `area` with as much of a picture as has its shape. `from_top` is how much of the excess is cut from above.
void cover(gfx::Graphics& graphics, const std::string& sprite, const Rect& area, Colour tint, float from_top) {
    const gfx::Frame& frame = graphics.atlas[sprite].still();
    const Vec2 size =
        frame.bounds.size * std::max(area.size.x / frame.bounds.size.x, area.size.y / frame.bounds.size.y);
    const Vec2 share{area.size.x / size.x, area.size.y / size.y};
    graphics.canvas.stretch(frame, area, {tint}, {{(1 - share.x) / 2, (1 - share.y) * from_top}, share});
}

/// Chooses who plays, where and how hard. The Parade has only the row of heroes.
class Setup : public Screen {
public:
    Setup(Context& context, bool parade, bool all_open)
        : context_(context),
          parade_(parade),
          done_(all_open ? context.content.deeds->ids() : context.profile.deeds),
          rows_(parade ? 1 : row_areas.size()),
          inset_(parade ? (row_areas.back().end().y - row_areas.front().end().y) / 2 : 0),
          picks_(picks_of(context.content, context.profile.choice)),
          buttons_(Rect::around({1020, footer_top + 72 - inset_}, {250, 62}), {300, 0}, 3) {
        if (parade) {
            picks_ = picks_of(context.content, {.hero = context.profile.choice.hero});
        }
    }

    Next update(const Frame& frame) override {
        const std::pair before{row_, picks_};
        move(frame);
        if (before != std::pair{row_, picks_}) {
            buttons_.set_focus(Button::begin);
            context_.sound.play("ui_move");
        }
        Frame for_buttons = frame;
        for_buttons.menu.across = row_ == rows_ ? frame.menu.across : 0;
        const std::optional<std::size_t> chosen = context_.operate(buttons_, for_buttons);
        if (chosen == Button::begin) {
            return start();
        }
        if (chosen == Button::deeds) {
            return Next::deeds;
        }
        return chosen || frame.menu.back ? Next::close : Next::stay;
    }

    bool suits_fingers() const override { return true; }

    void draw(bool /*covered*/) override {
        gfx::Graphics& graphics = context_.graphics;
        ui::dim(graphics, 0.55F);
        ui::paper_panel(graphics, {whole_panel.corner + Vec2{0, inset_}, whole_panel.size - Vec2{0, 2 * inset_}});
        ui::heading(graphics, context_.say(parade_ ? "title.parade" : "title.field"), {960, 130 + inset_}, ui::ink);
        for (std::size_t row = 0; row < rows_; ++row) {
            for (Index item = 0; item < count(row); ++item) {
                draw_card(row, item);
            }
            draw_notes(row);
        }
        draw_record();
        const std::size_t done = done_count(context_);
        const std::array labels{
            context_.say(lock_on(context_.content, picks_, done_) == nullptr ? "setup.begin" : "setup.shut"),
            context_.phrases().fill("setup.deeds", {{"done", std::to_string(done)},
                                                    {"count", std::to_string(context_.content.deeds->all.size())}}),
            context_.say("menu.back")};
        buttons_.draw(graphics, labels, lettering(34, ui::ink, Align::centre));
        const Rect focus = row_ == rows_ ? buttons_.place(buttons_.focus()) : card(row_, picks_.at(row_));
        graphics.canvas.nine_slice(graphics.atlas["bag/focus"], focus.grown(17));
        context_.draw_menu_hints(true);
    }

private:
    enum Button : std::uint8_t { begin, deeds, back };

    Index count(std::size_t row) const {
        return static_cast<Index>(std::array{context_.content.heroes.size(), context_.content.grounds.size(),
                                             content::difficulty_names.size()}
                                      .at(row));
    }

    Rect card(std::size_t row, Index item) const {
        const Rect& area = row_areas.at(row);
        const float step = (area.size.x + gap) / static_cast<float>(count(row));
        return {area.corner + Vec2{step * static_cast<float>(item), inset_},
                {std::max(step - gap, step / 2), area.size.y}};
    }

    const content::DeedDef* lock(std::size_t row, Index item) const {
        return context_.content.deeds->lock_on(static_cast<Kind>(row), item, done_);
    }

    /// A locked card can be picked too, to read what opens it.
    void move(const Frame& frame) {
        const ui::MenuInput& input = frame.menu;
        if (input.down != 0) {
            row_ = (row_ + (input.down > 0 ? 1 : rows_)) % (rows_ + 1);
        } else if (input.across != 0 && row_ < rows_) {
            picks_.at(row_) = (picks_.at(row_) + (input.across > 0 ? 1 : count(row_) - 1)) % count(row_);
        }
        for (std::size_t row = 0; input.click && row < rows_; ++row) {
            for (Index item = 0; item < count(row); ++item) {
                if (input.points_at(card(row, item))) {
                    row_ = row;
                    picks_.at(row) = item;
                }
            }
        }
    }

    Next start() {
        for (std::size_t row = 0; row < rows_; ++row) {
            if (lock(row, picks_.at(row)) != nullptr) {
                row_ = row;
                context_.sound.play("refuse");
                return Next::stay;
            }
        }
        const FieldChoice choice = choice_of(context_.content, picks_);
        if (parade_) {
            context_.profile.choice.hero = choice.hero;
            return Next::parade_chosen;
        }
        context_.profile.choice = choice;
        return Next::field_chosen;
    }

    void draw_picture(std::size_t row, Index item, const Rect& area, Colour tint) const {
        gfx::Graphics& graphics = context_.graphics;
        if (row == 0) {
            cover(graphics, portrait_of(context_, item), area, tint, 0);
        } else if (row == 2) {
            draw_icon(graphics, "emblem/candle_" + std::to_string(item + 1), {area.corner + Vec2{14, 3}, {68, 68}},
                      tint);
        } else if (const std::string own = "ground/" + context_.content.grounds[item].id; graphics.atlas.has(own)) {
            cover(graphics, own, area, tint, 0.5F);
        } else {
            draw_icon(graphics, "emblem/village", area.grown(-30), tint);
        }
    }

    void draw_card(std::size_t row, Index item) const {
        gfx::Graphics& graphics = context_.graphics;
        const Rect area = card(row, item);
        const bool picked = picks_.at(row) == item;
        const bool locked = lock(row, item) != nullptr;
        const bool low = row == 2;
        if (picked) {
            graphics.canvas.fill(area.grown(5), ui::cinnabar);
        }
        graphics.canvas.fill(area, picked && !locked ? rgb(0x33405A) : rgb(0x1C2030));
        draw_picture(row, item, area.grown(-4), (picked ? Colour{} : unlit) * (locked ? 0.35F : 1));
        const Rect band = low ? area : Rect{{area.corner.x, area.end().y - 48}, {area.size.x, 48}};
        if (!low) {
            graphics.canvas.fill(band, ui::night.faded(0.78F));
        }
        graphics.canvas.nine_slice(graphics.atlas["ui/bar_frame"], area.grown(2));
        graphics.text.draw(
            item_name(context_, static_cast<Kind>(row), item), band.centre(),
            lettering(28, picked ? ui::gold : ui::ash, Align::centre, area.size.x - (low ? 160.0F : 20.0F)));
        if (locked) {
            const Vec2 middle = low ? Vec2{area.end().x - 46, area.centre().y} : area.centre() - Vec2{0, 20};
            draw_icon(graphics, "emblem/lock", Rect::around(middle, Vec2{1, 1} * (low ? 54.0F : 76.0F)));
        }
    }

    /// What the pick of a row is, or the deed that opens it.
    void draw_notes(std::size_t row) const {
        gfx::Graphics& graphics = context_.graphics;
        const auto kind = static_cast<Kind>(row);
        const Index item = picks_.at(row);
        const Rect area = card(row, item);
        const content::DeedDef* deed = lock(row, item);
        float y = area.corner.y;
        graphics.text.draw(context_.say(row_keys.at(row)), {notes_left, y + 8},
                           lettering(21, ui::faint_ink, Align::left));
        y += 24;
        if (row < 2) {
            graphics.text.draw(item_name(context_, kind, item), {notes_left, y + 22},
                               lettering(row == 0 ? 44 : 34, ui::ink, Align::left, notes_width));
            y += 52;
        }
        if (row == 0) {
            const std::string& weapon =
                context_.content.arsenal.weapons[content::starting_weapon(context_.content, item)].id;
            draw_icon(graphics, "icon/" + weapon, {{notes_left, y + 2}, {56, 56}});
            graphics.text.draw(context_.phrases().fill("setup.weapon", {{"name", context_.say("items." + weapon)}}),
                               {notes_left + 68, y + 30}, lettering(26, ui::pine, Align::left, notes_width - 68));
            y += 66;
        }
        const Rect foot{{notes_left, area.end().y - 60}, {notes_width, 64}};
        if (deed != nullptr) {
            ui::paragraph(graphics, context_.phrases().fill("setup.locked", {{"feat", feat_text(context_, *deed)}}),
                          foot, lettering(24, ui::cinnabar, Align::left));
        }
        if (deed == nullptr || row < 2) {
            const float bottom = deed == nullptr ? foot.end().y : foot.corner.y + 6;
            ui::paragraph(graphics, item_line(context_, kind, item), {{notes_left, y}, {notes_width, bottom - y}},
                          {.size = 24, .colour = ui::ink}, ui::Hang::top);
        }
        ui::rule(graphics, {notes_left + notes_width / 2, area.end().y + 10}, notes_width + 30,
                 ui::faint_ink.faded(row + 1 < rows_ ? 0.35F : 0));
    }

    void draw_record() const {
        gfx::Graphics& graphics = context_.graphics;
        const float top = footer_top - inset_;
        std::array keys{"deeds.clear_time", "report.level", "report.kills"};
        auto figures = record_figures(record_for(context_.profile, choice_of(context_.content, picks_)));
        if (parade_) {
            const ParadeRecord& best = context_.profile.parade;
            keys = {"report.time", "parade.largest_host", "report.kills"};
            figures = record_figures({best.seconds, best.host, best.kills});
        }
        ui::rule(graphics, {960, top}, 1580, ui::cinnabar.faded(0.7F));
        graphics.text.draw(context_.say(parade_ ? "setup.parade_record" : "setup.record"), {490, top + 28},
                           lettering(22, ui::cinnabar, Align::centre));
        for (std::size_t column = 0; column < keys.size(); ++column) {
            const float x = 290 + 200 * static_cast<float>(column);
            graphics.text.draw(context_.say(keys.at(column)), {x, top + 62},
                               lettering(21, ui::faint_ink, Align::centre, 190));
            graphics.text.draw(figures.at(column), {x, top + 100}, lettering(38, ui::ink, Align::centre, 190));
        }
    }

    Context& context_;
    bool parade_;
    content::DeedIds done_;
    std::size_t rows_;  ///< Of cards. The buttons are one more.
    float inset_;       ///< How far the page's top and bottom come in, for the rows that are left out.
    Picks picks_;
    std::size_t row_ = 0;
    ui::Menu buttons_;
};

}  // namespace

std::unique_ptr<Screen> make_setup(Context& context, bool parade, bool all_open) {
    return std::make_unique<Setup>(context, parade, all_open);
}

}  // namespace gwimun::app
