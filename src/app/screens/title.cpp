#include "app/screens/menus.hpp"
#include "app/screens/resume_offer.hpp"
#include "app/screens/title_backdrop.hpp"
#include "app/version.hpp"
#include "platform/browser.hpp"

namespace gwimun::app {
namespace {

constexpr float column = 400;  // The middle of the picture's quiet side.

struct Item {
    std::string_view key;
    Next leads_to;
    std::size_t row;  ///< Items that share one stand side by side.
};
constexpr std::array items{Item{"title.field", Next::field_setup, 0},
                           Item{"title.parade", Next::parade_setup, 0},
                           Item{"title.escape", Next::station_opening, 1},
                           Item{"title.endless", Next::endless_opening, 2},
                           Item{"title.difficulty", Next::stay, 3},
                           Item{"title.deeds", Next::deeds, 4},
                           Item{"title.replays", Next::replays, 4},
                           Item{"title.bestiary", Next::bestiary, 5},
                           Item{"title.lab", Next::lab, 5},
                           Item{"title.guide", Next::guide, 6},
                           Item{"title.settings", Next::settings, 6},
                           Item{"settings.language_name", Next::stay, 7},
                           Item{"title.quit", Next::quit, 7}};
constexpr std::array row_middles{598.0F, 654.0F, 710.0F, 802.0F, 846.0F, 890.0F, 936.0F, 984.0F};
constexpr float remark_line = 759;

constexpr std::size_t item_for(std::string_view key) {
    return static_cast<std::size_t>(std::ranges::find(items, key, &Item::key) - items.begin());
}
constexpr std::size_t parade = item_for("title.parade");
constexpr std::size_t endless = item_for("title.endless");
constexpr std::size_t difficulty = item_for("title.difficulty");
constexpr std::size_t language = item_for("settings.language_name");
constexpr std::size_t quit = item_for("title.quit");
static_assert(endless == static_cast<std::size_t>(RunKind::endless), "The first items are the kinds of run.");

struct Row {
    std::size_t first;
    std::size_t count;
};

Row row_at(std::size_t row) {
    const auto found = std::ranges::equal_range(items, row, {}, &Item::row);
    return {static_cast<std::size_t>(found.begin() - items.begin()), found.size()};
}

ui::Menu lay_out() {
    std::vector<Rect> places;
    for (std::size_t row = 0; row < row_middles.size(); ++row) {
        const auto [first, count] = row_at(row);
        const float step = 512 / static_cast<float>(count);
        for (std::size_t place = 0; place < count; ++place) {
            const float x = column - 256 + step * (static_cast<float>(place) + 0.5F);
            places.push_back(Rect::around({x, row_middles.at(row)}, {step - 22, first <= endless ? 56.0F : 42.0F}));
        }
    }
    return ui::Menu(places);
}

/// Plates along the bottom, five to a row.
ui::Menu lay_out_for(float finger) {
    constexpr std::size_t columns = 5;
    constexpr std::size_t rows = (items.size() + columns - 1) / columns;
    const Vec2 step{376, std::clamp(finger, 96.0F, 200.0F)};
    std::vector<Rect> places;
    for (std::size_t item = 0; item < items.size(); ++item) {
        const std::size_t rows_below = rows - item / columns;
        places.push_back(
            {Vec2{26 + step.x * static_cast<float>(item % columns), 1066 - step.y * static_cast<float>(rows_below)},
             step - Vec2{12, 10}});
    }
    return ui::Menu(places);
}

/// Where a direction leads from an item. Both ways wrap round.
std::size_t neighbour(std::size_t item, const ui::MenuInput& input) {
    const auto stepped = [](std::size_t at, int step, std::size_t count) {
        return (at + static_cast<std::size_t>(static_cast<int>(count) + step)) % count;
    };
    const std::size_t row = items.at(item).row;
    const Row to = row_at(stepped(row, input.down, row_middles.size()));
    const std::size_t place = to.first == 0 && row != 0 ? 0 : item - row_at(row).first;  // The top is the Field.
    return to.first + stepped(std::min(place, to.count - 1), input.across, to.count);
}

class Title : public Screen {
public:
    explicit Title(Context& context) : context_(context) {
        context.offered.reset();
        for (std::size_t kind = 0; kind < suspended_.size() && context.shelf != nullptr; ++kind) {
            suspended_.at(kind) = context.shelf->look(static_cast<RunKind>(kind));
        }
    }

    bool suits_fingers() const override { return true; }

    Next update(const Frame& frame) override {
        seconds_ += frame.seconds;
        context_.sound.set_music({"title"});
        if (offer_) {
            const Next next = offer_->update(frame);
            if (next != Next::stay) {
                offer_.reset();
            }
            return next == Next::close ? Next::stay : next;
        }
        if (const std::size_t next = neighbour(menu_.focus(), frame.menu); next != menu_.focus()) {
            menu_.set_focus(next);
            context_.sound.play("ui_move");
        }
        Frame unmoved = frame;
        unmoved.menu.down = 0;
        const std::size_t chosen = context_.operate(menu_, unmoved).value_or(items.size());
        if (chosen == language) {
            context_.settings.language = content::other_than(context_.settings.language);
        }
        if (menu_.focus() == difficulty && (chosen == difficulty || frame.menu.across != 0)) {
            constexpr std::size_t count = content::difficulty_names.size();
            const std::size_t step = frame.menu.across < 0 ? count - 1 : 1;
            content::Difficulty& now = context_.profile.difficulty;
            now = static_cast<content::Difficulty>((static_cast<std::size_t>(now) + step) % count);
            context_.sound.play("ui_move");
        }
        if (std::exchange(finger_, context_.finger) != finger_) {
            menu_ = finger_ > 0 ? lay_out_for(finger_) : lay_out();
        }
        return chosen < items.size() ? choose(chosen) : Next::stay;
    }

    void draw(bool covered) override {
        draw_title_backdrop(context_.graphics, seconds_);
        if (offer_) {
            offer_->draw();
        }
        if (covered || offer_) {
            return;
        }
        gfx::Graphics& graphics = context_.graphics;
        graphics.draw("ui/logo", {{column, 236}, 0.96F});
        const bool korean = context_.settings.language == content::Language::korean;
        graphics.text.draw(context_.say("title.name"), {column, 462},
                           {.size = korean ? 36.0F : 50.0F,
                            .colour = ui::bone,
                            .align = gfx::Align::centre,
                            .heavy = true,
                            .most_width = 620,
                            .tracking = korean ? 6.0F : 26.0F});
        ui::rule(graphics, {column, 506}, 520, ui::gold.faded(0.7F));
        graphics.text.draw(context_.say("title.tagline"), {column, 540},
                           {.size = 25, .colour = ui::ash, .align = gfx::Align::centre, .most_width = 660});
        std::array<std::string, items.size()> labels;
        std::ranges::transform(items, labels.begin(), [this](const Item& item) { return context_.say(item.key); });
        labels[difficulty] = context_.phrases().fill("title.difficulty", {{"name", context_.say(difficulty_key())}});
        // The language item is written in the language that it leads to, for whoever cannot read this one.
        labels[language] =
            context_.content.texts.in(content::other_than(context_.settings.language))[items[language].key];
        if (platform::in_browser()) {
            labels[quit] = context_.say("settings.fullscreen");
        }
        if (finger_ > 0) {
            draw_plates(labels);
            return;
        }
        menu_.draw(graphics, labels, {.size = 39, .colour = ui::ash, .align = gfx::Align::centre, .heavy = true});
        draw_remarks();
        graphics.text.draw(version(), graphics.screen().end() - Vec2{28, 30},
                           {.size = 22, .colour = ui::ash.faded(0.8F), .align = gfx::Align::right, .outline = 2});
        const std::array row{context_.hint("choose", "menu.choose"), context_.hint("confirm", "menu.confirm")};
        ui::hints(graphics, row, {column, 1048}, 0.6F);
    }

private:
    Next choose(std::size_t item) {
        if (item < suspended_.size() && suspended_.at(item).found != Shelf::Found::nothing) {
            offer_.emplace(context_, static_cast<RunKind>(item), items.at(item).leads_to);
            return Next::stay;
        }
        if (item == quit && platform::in_browser()) {  // A page cannot close itself.
            context_.settings.fullscreen = !context_.settings.fullscreen;
            return Next::stay;
        }
        return items.at(item).leads_to;
    }

    bool has_run(std::size_t item) const {
        return item < suspended_.size() && suspended_.at(item).found == Shelf::Found::sound;
    }

    void draw_plates(std::span<const std::string> labels) const {
        gfx::Graphics& graphics = context_.graphics;
        for (std::size_t item = 0; item < labels.size(); ++item) {
            const Rect place = menu_.place(item);
            graphics.canvas.nine_slice(graphics.atlas["ui/lacquer"], place, {Colour{}.faded(0.92F)}, 0.5F);
            graphics.text.draw(labels[item], place.centre() - Vec2{0, has_run(item) ? 14.0F : 0},
                               {.size = 42,
                                .colour = item <= endless ? ui::gold : ui::bone,
                                .align = gfx::Align::centre,
                                .heavy = true,
                                .most_width = place.size.x - 36});
            if (has_run(item)) {
                graphics.text.draw(progress_text(context_, suspended_.at(item).label), place.centre() + Vec2{0, 28},
                                   {.size = 26, .colour = ui::jade, .align = gfx::Align::centre, .heavy = true});
            }
        }
    }

    std::string difficulty_key() const {
        return std::string("difficulties.") +
               content::difficulty_names.at(static_cast<std::size_t>(context_.profile.difficulty));
    }

    /// What the item in focus is, and the records beside the Parade and Endless.
    void draw_remarks() const {
        gfx::Graphics& graphics = context_.graphics;
        const std::array<std::string, 9> keys{"title.field_line",   "title.parade_line",        "title.station_line",
                                              "title.endless_line", difficulty_key() + "_line", "title.deeds_line",
                                              "title.replays_line", "title.bestiary_line",      "title.lab_line"};
        for (std::size_t item = 0; item < suspended_.size(); ++item) {
            if (has_run(item)) {
                graphics.draw("emblem/lantern",
                              {menu_.place(item).centre() - Vec2{menu_.place(item).size.x / 2 + 4, 0}, 0.36F});
            }
        }
        if (has_run(menu_.focus())) {
            const std::string progress = progress_text(context_, suspended_.at(menu_.focus()).label);
            graphics.text.draw(context_.phrases().fill("saves.waiting", {{"progress", progress}}),
                               {column, remark_line},
                               {.size = 22, .colour = ui::jade, .align = gfx::Align::centre, .most_width = 720});
        } else if (menu_.focus() < keys.size()) {
            graphics.text.draw(context_.say(keys.at(menu_.focus())), {column, remark_line},
                               {.size = 22, .colour = ui::gold, .align = gfx::Align::centre, .most_width = 720});
        } else {
            ui::rule(graphics, {column, remark_line}, 360, ui::gold.faded(0.4F));
        }
        const auto beside = [&](std::size_t item, const std::string& record) {
            const Rect place = menu_.place(item);
            graphics.text.draw(record, {place.end().x + 44, place.centre().y},
                               {.size = 25, .colour = ui::gold, .heavy = true, .outline = 3});
        };
        if (const std::int64_t best = context_.profile.best(context_.profile.difficulty); best > 0) {
            beside(endless, context_.phrases().fill("endless.best", {{"score", ui::grouped(best)}}));
        }
        if (const auto best = static_cast<float>(context_.profile.parade.seconds); best > 0) {
            beside(parade, context_.phrases().fill("parade.best", {{"time", ui::clock_text(best)}}));
        }
    }

    Context& context_;
    float finger_ = context_.finger;  ///< That the menu is laid out for.
    ui::Menu menu_ = finger_ > 0 ? lay_out_for(finger_) : lay_out();
    std::array<Shelf::Entry, run_kind_names.size()> suspended_;
    std::optional<ResumeOffer> offer_;
    float seconds_ = 0;
};

}  // namespace

std::unique_ptr<Screen> make_title(Context& context) { return std::make_unique<Title>(context); }

}  // namespace gwimun::app
