#include "app/screens/menus.hpp"
#include "core/random.hpp"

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
    explicit Title(Context& context) : context_(context) {}

    Next update(const Frame& frame) override {
        seconds_ += frame.seconds;
        context_.sound.set_music({"title"});
        if (const std::size_t next = neighbour(menu_.focus(), frame.menu); next != menu_.focus()) {
            menu_.set_focus(next);
            context_.sound.play("ui_move");
        }
        Frame unmoved = frame;
        unmoved.menu.down = 0;
        const std::optional<std::size_t> chosen = context_.operate(menu_, unmoved);
        if (chosen == language) {
            context_.settings.language = content::other_than(context_.settings.language);
        }
        if (menu_.focus() == difficulty && (chosen || frame.menu.across != 0)) {
            constexpr std::size_t count = content::difficulty_names.size();
            const std::size_t step = frame.menu.across < 0 ? count - 1 : 1;
            content::Difficulty& now = context_.profile.difficulty;
            now = static_cast<content::Difficulty>((static_cast<std::size_t>(now) + step) % count);
            context_.sound.play("ui_move");
        }
        return chosen ? items.at(*chosen).leads_to : Next::stay;
    }

    void draw(bool covered) override {
        draw_picture();
        draw_mist_and_embers();
        if (covered) {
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
        menu_.draw(graphics, labels, {.size = 39, .colour = ui::ash, .align = gfx::Align::centre, .heavy = true});
        draw_remarks();
        const std::array row{context_.hint("choose", "menu.choose"), context_.hint("confirm", "menu.confirm")};
        ui::hints(graphics, row, {column, 1048}, 0.6F);
    }

private:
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
        if (menu_.focus() < keys.size()) {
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

    /// A taller window crops the picture's sides. A wider one continues them, mirrored, into the dark.
    void draw_picture() const {
        gfx::Graphics& graphics = context_.graphics;
        const gfx::Frame& picture = graphics.atlas["picture/title"].still();
        const Rect screen = graphics.screen();
        const Vec2 size = gfx::stage.size * (screen.size.y / gfx::stage.size.y);
        graphics.canvas.stretch(picture, {{(gfx::stage.size.x - size.x) * 0.6F, screen.corner.y}, size});

        constexpr int slices = 48;
        constexpr float strip = 0.11F / slices;  // Short of the tiger.
        const float width = -screen.corner.x / slices;
        for (int slice = 0; slice < slices && width > 0; ++slice) {
            const auto out = static_cast<float>(slice);
            const float light = mix(0.14F, 1, std::exp(-6 * out / slices));
            const gfx::Style style{Colour{light, light, light}};
            graphics.canvas.stretch(picture, {{-(out + 1) * width, 0}, {width, size.y}}, style,
                                    {{(out + 1) * strip, 0}, {-strip, 1}});
            graphics.canvas.stretch(picture, {{size.x + out * width, 0}, {width, size.y}}, style,
                                    {{1 - out * strip, 0}, {-strip, 1}});
        }
    }

    void draw_mist_and_embers() const {
        gfx::Graphics& graphics = context_.graphics;
        Random random;
        for (int i = 0; i < 5; ++i) {
            const float along = std::fmod(random.share() + seconds_ * random.between(0.006F, 0.014F), 1.0F);
            graphics.draw("fx/mist", {{mix(-500, 2400, along), random.between(820, 1040)}, Vec2{2.4F, 1.2F}},
                          {rgb(0x78B0B8).faded(0.16F)});
        }
        for (int i = 0; i < 46; ++i) {
            const float rise = std::fmod(random.share() + seconds_ * random.between(0.03F, 0.08F), 1.0F);
            const Vec2 at{random.between(760, 1960) - rise * 160 + 26 * std::sin(rise * 15), 1090 - rise * 900};
            graphics.draw("fx/ember", {at, random.between(0.4F, 0.95F)},
                          {.tint = rgb(0xFFA048).faded(4 * rise * (1 - rise)), .additive = 1});
        }
    }

    Context& context_;
    ui::Menu menu_ = lay_out();
    float seconds_ = 0;
};

}  // namespace

std::unique_ptr<Screen> make_title(Context& context) { return std::make_unique<Title>(context); }

}  // namespace gwimun::app
