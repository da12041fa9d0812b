#include <fmt/core.h>

#include <numbers>

#include "app/input/key_repeat.hpp"
#include "app/screens/menus.hpp"
#include "app/screens/settings/rows.hpp"
#include "app/screens/tabs.hpp"
#include "content/feel_effects.hpp"
#include "ui/paragraph.hpp"

namespace gwimun::app {
namespace {

using platform::Action;
using settings::Choice;
using settings::Row;
using settings::Slider;

constexpr Rect panel = Rect::around({960, 535}, {1240, 900});
constexpr Rect list{{520, 295}, {860, 528}};
constexpr float least_step = 66;
constexpr Rect back_place = Rect::around({640, 888}, {240, 56});
constexpr Rect about_place{{820, 846}, {620, 84}};
constexpr std::array scroll_arrows{Rect::around({1506, 350}, {60, 110}), Rect::around({1506, 768}, {60, 110})};
constexpr float value_column = 1170;
constexpr float track_width = 270;
constexpr float quarter_turn = std::numbers::pi_v<float> / 2;
constexpr int notches = 10;

/// `along` is from 0 to 1 over the track. A notch fills as soon as the pointer touches it.
float value_at(const Slider& slider, float along) {
    return slider.format != nullptr ? mix(slider.range.least, slider.range.most, along)
                                    : std::ceil(along * notches) / notches;
}

class SettingsScreen : public Screen {
public:
    explicit SettingsScreen(Context& context)
        : context_(context), tabs_(context, {settings::page_keys.begin(), settings::page_keys.end()}, 254) {}

    Next update(const Frame& frame) override {
        const bool turned = tabs_.update(frame);
        if (turned) {
            rows_ = settings::rows_of(tabs_.page(), context_);
            top_ = 0;
            menu_ = lay_out();
            dragging_ = false;
        }
        dragging_ = dragging_ && frame.controls.pointer_held && !frame.menu.click;
        const std::size_t was_at = at();
        repeat_.advance(frame.controls, frame.seconds);
        ui::MenuInput input = frame.menu;
        // A held key stops at either end of the list; only a fresh press goes round.
        if (const int down = repeat_.step(frame.controls, Action::up, Action::down);
            at() != (down < 0 ? 0 : rows_.size())) {
            input.down = down;
        }
        input = dragging_ || turned ? ui::MenuInput{} : input;
        scroll(frame, input);
        const auto chosen = menu_.update(input, frame.seconds, feel_settings(context_.content)).chosen;
        if (frame.menu.back || chosen == shown()) {
            context_.sound.play("ui_back");
            return Next::close;
        }
        const Settings before = context_.settings;
        const Next next = at() < rows_.size() ? change(rows_[at()], frame, chosen.has_value()) : Next::stay;
        if (at() != was_at || chosen || context_.settings != before) {
            context_.sound.play("ui_move");
        }
        if (std::exchange(step_, row_step()) != step_) {
            top_ = 0;
            menu_ = lay_out();
        }
        return next;
    }

    void draw(bool /*covered*/) override {
        gfx::Graphics& graphics = context_.graphics;
        ui::dim(graphics, tabs_.page() == settings::picture ? 0 : 0.62F);  // It must be seen to be adjusted.
        ui::paper_panel(graphics, panel);
        ui::heading(graphics, context_.say("title.settings"), {960, 178}, ui::ink);
        tabs_.draw();
        std::vector<std::string> labels;
        for (const Row& row : std::span(rows_).subspan(top_, shown())) {
            ui::rule(graphics, {960, menu_.place(labels.size()).end().y + 5}, 900, ui::faint_ink.faded(0.3F));
            labels.push_back(context_.say(row.key));
        }
        labels.push_back(context_.say("menu.back"));
        menu_.draw(
            graphics, labels,
            {.size = std::min(38.0F, step_ * 30 / least_step), .colour = ui::ink, .heavy = true, .most_width = 400});
        for (std::size_t i = 0; i < shown(); ++i) {
            const Vec2 at{value_column, menu_.place(i).centre().y};
            const Colour colour = i == menu_.focus() ? ui::bone : ui::cinnabar;
            std::visit([&](const auto& value) { this->draw_value(value, at, colour); }, rows_[top_ + i].value);
        }
        if (at() < rows_.size() && context_.phrases().by_key.contains(rows_[at()].about)) {
            ui::paragraph(graphics, context_.say(rows_[at()].about), about_place,
                          {.size = 24, .colour = ui::faint_ink, .heavy = true});
        }
        draw_scroll_bar();
        context_.draw_menu_hints(true);
    }

private:
    float row_step() const { return std::clamp(context_.finger, least_step, list.size.y / 3); }
    std::size_t shown() const { return std::min(rows_.size(), static_cast<std::size_t>(list.size.y / step_)); }
    /// The row in focus. The one after the last is Back.
    std::size_t at() const { return menu_.focus() == shown() ? rows_.size() : top_ + menu_.focus(); }

    ui::Menu lay_out() const {
        std::vector<Rect> places;
        places.reserve(shown() + 1);
        for (std::size_t row = 0; row < shown(); ++row) {
            places.push_back({list.corner + Vec2{0, step_ * static_cast<float>(row) + 5}, {list.size.x, step_ - 10}});
        }
        places.push_back(Rect::around(back_place.centre(), {back_place.size.x, step_ - 10}));
        return ui::Menu(places);
    }

    /// It takes from `input` what it uses.
    void scroll(const Frame& frame, ui::MenuInput& input) {
        const std::size_t last_top = rows_.size() - shown();
        const auto move_by = [&](int rows) {
            top_ = static_cast<std::size_t>(std::clamp(static_cast<int>(top_) + rows, 0, static_cast<int>(last_top)));
        };
        if (const std::optional<std::size_t> arrow = input.pointed(scroll_arrows);
            arrow && input.click && last_top > 0) {
            move_by(static_cast<int>(shown()) * (arrow == 0U ? -1 : 1));
            input = {};
        }
        move_by((frame.controls.button == platform::wheel_down ? 1 : 0) -
                (frame.controls.button == platform::wheel_up ? 1 : 0));
        if (input.down != 0 && menu_.focus() == shown()) {
            top_ = input.down > 0 ? 0 : last_top;
        } else if ((input.down > 0 && menu_.focus() + 1 == shown() && top_ < last_top) ||
                   (input.down < 0 && menu_.focus() == 0 && top_ > 0)) {
            move_by(std::exchange(input.down, 0));
        }
    }

    void draw_scroll_bar() const {
        if (shown() == rows_.size()) {
            return;
        }
        gfx::Graphics& graphics = context_.graphics;
        const Rect track{{scroll_arrows[0].centre().x - 3, 390}, {6, 338}};
        const float per_row = track.size.y / static_cast<float>(rows_.size());
        graphics.canvas.fill(track, ui::ink.faded(0.2F));
        graphics.canvas.fill(
            {track.corner + Vec2{0, per_row * static_cast<float>(top_)}, {6, per_row * static_cast<float>(shown())}},
            ui::cinnabar);
        const auto lit = [](bool more) { return gfx::Style{more ? ui::cinnabar : ui::ink.faded(0.2F)}; };
        graphics.draw("ui/marker", {scroll_arrows[0].centre(), 0.7F, -quarter_turn}, lit(top_ > 0));
        graphics.draw("ui/marker", {scroll_arrows[1].centre(), 0.7F, quarter_turn}, lit(top_ + shown() < rows_.size()));
    }

    void slide(const Slider& slider, const Frame& frame, bool chosen) {
        // Just left of the track is its least value; a click on the label changes nothing.
        const float along = (frame.pointer.x - value_column) / track_width + 0.5F;
        dragging_ = dragging_ || (chosen && frame.menu.click && along >= -0.15F);
        const Range& range = slider.range;
        if (const int step = repeat_.step(frame.controls, Action::left, Action::right); dragging_ || step != 0) {
            const float wanted =
                dragging_ ? value_at(slider, along) : *slider.value + static_cast<float>(step) * range.step;
            *slider.value = settings::on_notch(wanted, range);
        }
    }

    Next change(const Row& row, const Frame& frame, bool chosen) {
        if (const auto* slider = std::get_if<Slider>(&row.value)) {
            slide(*slider, frame, chosen);
        } else if (const auto* options = std::get_if<Choice>(&row.value)) {
            const bool left_arrow = frame.menu.click && std::abs(frame.pointer.x - (value_column - 122)) <
                                                            std::max(40.0F, context_.finger / 2);
            const std::size_t count = options->keys.size();
            if (chosen || frame.menu.across != 0) {
                options->set((options->get() + (frame.menu.across < 0 || left_arrow ? count - 1 : 1)) % count);
            }
        } else if (chosen) {
            return std::get<Next>(row.value);
        }
        return Next::stay;
    }

    void draw_value(const Slider& slider, Vec2 at, Colour colour) const {
        gfx::Graphics& graphics = context_.graphics;
        if (slider.format == nullptr) {
            ui::pips(graphics, at, static_cast<int>(std::lround(*slider.value * notches)), notches, colour,
                     ui::ink.faded(0.35F), track_width / notches / 20);
            return;
        }
        const float along = (*slider.value - slider.range.least) / (slider.range.most - slider.range.least);
        const Rect track = Rect::around(at, {track_width, 4});
        graphics.canvas.fill(track, ui::ink.faded(0.35F));
        graphics.canvas.fill({track.corner, {track_width * along, 4}}, colour);
        graphics.draw("ui/pip", {{track.corner.x + track_width * along, at.y}, 1.6F}, {colour});
        graphics.text.draw(fmt::format(fmt::runtime(slider.format), *slider.value * slider.shown_times),
                           {track.corner.x - 28, at.y},
                           {.size = 26, .colour = colour, .align = gfx::Align::right, .heavy = true});
    }

    void draw_value(const Choice& options, Vec2 at, Colour colour) const {
        context_.graphics.text.draw(
            context_.say(options.keys.at(options.get())), at,
            {.size = 30, .colour = colour, .align = gfx::Align::centre, .heavy = true, .most_width = 200});
        for (const float side : {-1.0F, 1.0F}) {
            context_.graphics.draw("ui/marker", {at + Vec2{side * 122, 0}, Vec2{side, 1} * 0.36F}, {colour});
        }
    }

    void draw_value(Next /*link*/, Vec2 at, Colour colour) const {
        context_.graphics.text.draw(context_.say("settings.change"), at,
                                    {.size = 30, .colour = colour, .align = gfx::Align::centre, .heavy = true});
    }

    Context& context_;
    Tabs tabs_;
    std::vector<Row> rows_ = settings::rows_of(tabs_.page(), context_);
    std::size_t top_ = 0;  ///< The first row that shows.
    float step_ = row_step();
    ui::Menu menu_ = lay_out();
    bool dragging_ = false;  ///< A slider keeps the pointer until the button comes up.
    KeyRepeat repeat_{0.08F};
};

}  // namespace

std::unique_ptr<Screen> make_settings(Context& context) { return std::make_unique<SettingsScreen>(context); }

}  // namespace gwimun::app
