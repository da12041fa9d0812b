#include <fmt/core.h>

#include <variant>

#include "app/screens/menus.hpp"
#include "app/screens/tabs.hpp"
#include "content/feel_effects.hpp"

namespace gwimun::app {
namespace {

using platform::Action;

constexpr Rect panel = Rect::around({960, 535}, {1100, 900});
constexpr Rect first_row = Rect::around({950, 328}, {860, 56});
constexpr float row_step = 66;
constexpr float value_column = 1170;
constexpr float track_width = 270;
constexpr int notches = 10;
constexpr float repeat_after = 0.4F;
constexpr float repeat_every = 0.06F;

/// Shown as notches, or as a track and a figure if it has a format for one.
struct Slider {
    float* value;
    Range range{};
    const char* format = nullptr;
};
struct Choice {
    std::vector<const char*> keys;
    std::function<std::size_t()> get;
    std::function<void(std::size_t)> set;
};
struct Row {
    const char* key;
    std::variant<Slider, Choice, Next> value;
};

template <class Value>
Choice choice(Value& value, std::vector<const char*> keys = {"settings.off", "settings.on"}) {
    return {std::move(keys), [&value] { return static_cast<std::size_t>(value); },
            [&value](std::size_t index) { value = static_cast<Value>(index); }};
}

std::vector<Row> rows_of(std::size_t page, Settings& settings) {
    view::Preferences& view = settings.view;
    if (page == 0) {
        return {{"settings.language", choice(settings.language, {"settings.language_name", "settings.language_name"})},
                {"settings.effects_volume", Slider{&settings.effects_volume}},
                {"settings.music_volume", Slider{&settings.music_volume}},
                {"settings.headphones", choice(settings.headphones)},
                {"settings.shake", Slider{&view.shake}},
                {"settings.effect_opacity", Slider{&view.effect_opacity, {.least = 0.2F}}},
                {"settings.damage_numbers", choice(view.damage_numbers)},
                {"settings.fullscreen", choice(settings.fullscreen)}};
    }
    if (page == 1) {
        return {{"settings.bindings", Next::controls},
                {"settings.mouse_sensitivity", Slider{&settings.mouse_sensitivity, sensitivity_range, "{:.2f}"}},
                {"settings.stick_speed", Slider{&settings.stick_speed, stick_speed_range, "{:.1f}"}},
                {"settings.invert_look", choice(settings.invert_look)},
                {"settings.crouch", choice(settings.toggle_crouch, {"settings.hold", "settings.toggle"})},
                {"settings.aim", choice(settings.manual_aim, {"settings.aim_automatic", "settings.aim_manual"})},
                {"settings.prompts", choice(view.prompts)}};
    }
    return {{"settings.quality", choice(view.quality, {"settings.low", "settings.medium", "settings.high"})},
            {"settings.brightness", Slider{&view.brightness, brightness_range, "{:.2f}"}},
            {"settings.field_of_view", Slider{&view.field_of_view, field_of_view_range, "{:.0f}°"}},
            {"settings.head_bob", Slider{&view.head_bob}},
            {"settings.warp_strength", Slider{&view.warp_strength}},
            {"settings.crosshair", choice(view.crosshair, {"settings.cross", "settings.dot", "settings.off"})},
            {"settings.waypoint", choice(view.waypoint)},
            {"settings.gore", choice(view.ink, {"settings.blood", "settings.ink"})}};
}

ui::Menu lay_out(std::size_t rows) {
    std::vector<Rect> places;
    places.reserve(rows + 1);
    for (std::size_t row = 0; row < rows; ++row) {
        places.push_back(first_row.moved({0, row_step * static_cast<float>(row)}));
    }
    places.push_back(first_row.moved({0, 560}));
    return ui::Menu(places);
}

/// `along` is from 0 to 1 over the track. A notch fills as soon as the pointer touches it.
float value_at(const Slider& slider, float along) {
    return slider.format != nullptr ? mix(slider.range.least, slider.range.most, along)
                                    : std::ceil(along * notches) / notches;
}

class SettingsScreen : public Screen {
public:
    explicit SettingsScreen(Context& context) : context_(context) {}

    Next update(const Frame& frame) override {
        if (tabs_.update(frame)) {
            rows_ = rows_of(tabs_.page(), context_.settings);
            menu_ = lay_out(rows_.size());
            dragging_ = false;
        }
        dragging_ = dragging_ && frame.controls.pointer_held && !frame.menu.click;
        const auto [moved, chosen] =
            menu_.update(dragging_ ? ui::MenuInput{} : frame.menu, frame.seconds, feel_settings(context_.content));
        if (frame.menu.back || chosen == rows_.size()) {
            context_.sound.play("ui_back");
            return Next::close;
        }
        const Settings before = context_.settings;
        const Next next =
            menu_.focus() < rows_.size() ? change(rows_[menu_.focus()], frame, chosen.has_value()) : Next::stay;
        if (moved || next != Next::stay || context_.settings != before) {
            context_.sound.play("ui_move");
        }
        return next;
    }

    void draw(bool /*covered*/) override {
        gfx::Graphics& graphics = context_.graphics;
        ui::dim(graphics, tabs_.page() == 2 ? 0 : 0.62F);  // The picture must be seen to be adjusted.
        ui::paper_panel(graphics, panel);
        ui::heading(graphics, context_.say("title.settings"), {960, 178}, ui::ink);
        tabs_.draw();
        std::vector<std::string> labels;
        for (const Row& row : rows_) {
            ui::rule(graphics, {960, menu_.place(labels.size()).end().y + 5}, 900, ui::faint_ink.faded(0.3F));
            labels.push_back(context_.say(row.key));
        }
        labels.push_back(context_.say("menu.back"));
        menu_.draw(graphics, labels, {.size = 30, .colour = ui::ink, .heavy = true});
        for (std::size_t i = 0; i < rows_.size(); ++i) {
            const Vec2 at{value_column, menu_.place(i).centre().y};
            const Colour colour = i == menu_.focus() ? ui::bone : ui::cinnabar;
            std::visit([&](const auto& value) { this->draw_value(value, at, colour); }, rows_[i].value);
        }
        context_.draw_menu_hints(true);
    }

private:
    /// A direction that stays held goes on stepping.
    int slider_step(const Frame& frame) {
        const int held = (frame.controls.held(Action::right) ? 1 : 0) - (frame.controls.held(Action::left) ? 1 : 0);
        repeat_in_ = frame.menu.across != 0 || held == 0 ? repeat_after : repeat_in_ - frame.seconds;
        if (repeat_in_ > 0) {
            return frame.menu.across;
        }
        repeat_in_ = repeat_every;
        return held;
    }

    void slide(const Slider& slider, const Frame& frame, bool chosen) {
        // Just left of the track is its least value; a click on the label changes nothing.
        const float along = (frame.pointer.x - value_column) / track_width + 0.5F;
        dragging_ = dragging_ || (chosen && frame.menu.click && along >= -0.15F);
        const Range& range = slider.range;
        if (const int step = slider_step(frame); dragging_ || step != 0) {
            const float wanted =
                dragging_ ? value_at(slider, along) : *slider.value + static_cast<float>(step) * range.step;
            const float hundredths = std::round(std::round(wanted / range.step) * range.step * 100);
            *slider.value = std::clamp(hundredths / 100, range.least, range.most);
        }
    }

    Next change(const Row& row, const Frame& frame, bool chosen) {
        if (const auto* slider = std::get_if<Slider>(&row.value)) {
            slide(*slider, frame, chosen);
        } else if (const auto* options = std::get_if<Choice>(&row.value)) {
            const bool left_arrow = frame.menu.click && std::abs(frame.pointer.x - (value_column - 122)) < 40;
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
        graphics.text.draw(fmt::format(fmt::runtime(slider.format), *slider.value), {track.corner.x - 28, at.y},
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
    Tabs tabs_{context_, {"settings.general", "settings.controls", "settings.picture"}, 254};
    std::vector<Row> rows_ = rows_of(0, context_.settings);
    ui::Menu menu_ = lay_out(rows_.size());
    bool dragging_ = false;  ///< A slider keeps the pointer until the button comes up.
    float repeat_in_ = repeat_after;
};

}  // namespace

std::unique_ptr<Screen> make_settings(Context& context) { return std::make_unique<SettingsScreen>(context); }

}  // namespace gwimun::app
