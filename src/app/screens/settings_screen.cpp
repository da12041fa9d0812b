#include <variant>

#include "app/screens/menus.hpp"

namespace gwimun::app {
namespace {

using content::Language;

constexpr Rect panel = Rect::around({960, 530}, {1000, 880});
constexpr int notches = 10;
constexpr float notch_scale = 1.35F;
constexpr float notch_width = 20 * notch_scale;
constexpr float value_column = 1140;

struct Slider {
    float* share;
    int lowest = 0;
};
struct Switch {
    bool* on;
    const char* on_key = "settings.on";
    const char* off_key = "settings.off";
};
struct Row {
    const char* key;
    std::variant<Language*, Slider, Switch> value;
};

int notch_of(const Slider& slider) { return static_cast<int>(std::lround(*slider.share * notches)); }

class SettingsScreen : public Screen {
public:
    explicit SettingsScreen(Context& context)
        : context_(context),
          rows_{{"settings.language", &context.settings.language},
                {"settings.effects_volume", Slider{&context.settings.effects_volume}},
                {"settings.music_volume", Slider{&context.settings.music_volume}},
                {"settings.aim", Switch{&context.settings.manual_aim, "settings.aim_manual", "settings.aim_automatic"}},
                {"settings.shake", Slider{&context.settings.view.shake}},
                {"settings.effect_opacity", Slider{&context.settings.view.effect_opacity, 2}},
                {"settings.damage_numbers", Switch{&context.settings.view.damage_numbers}},
                {"settings.fullscreen", Switch{&context.settings.fullscreen}}},
          menu_(Rect::around({950, 292}, {760, 60}), {0, 72}, rows_.size() + 1) {}

    Next update(const Frame& frame) override {
        dragging_ = dragging_ && frame.controls.pointer_held && !frame.menu.click;
        const auto [moved, chosen] = menu_.update(dragging_ ? ui::MenuInput{} : frame.menu, frame.seconds);
        if (frame.menu.back || chosen == rows_.size()) {
            context_.sound.play("ui_back");
            return Next::close;
        }
        const Settings before = context_.settings;
        if (menu_.focus() < rows_.size() && (chosen || dragging_ || frame.menu.across != 0)) {
            change(rows_[menu_.focus()], frame);
        }
        if (moved || context_.settings != before) {
            context_.sound.play("ui_move");
        }
        return Next::stay;
    }

    void draw(bool /*covered*/) override {
        gfx::Graphics& graphics = context_.graphics;
        ui::dim(graphics, 0.62F);
        ui::paper_panel(graphics, panel);
        ui::heading(graphics, context_.say("title.settings"), {960, 190}, ui::ink);
        std::vector<std::string> labels;
        for (const Row& row : rows_) {
            draw_rule(labels.size());
            labels.push_back(context_.say(row.key));
        }
        labels.push_back(context_.say("menu.back"));
        menu_.draw(graphics, labels, {.size = 31, .colour = ui::ink, .heavy = true});
        for (std::size_t i = 0; i < rows_.size(); ++i) {
            draw_value(rows_[i], {value_column, menu_.place(i).centre().y},
                       i == menu_.focus() ? ui::bone : ui::cinnabar);
        }
        context_.draw_menu_hints(true);
    }

private:
    void change(const Row& row, const Frame& frame) {
        if (const auto* slider = std::get_if<Slider>(&row.value)) {
            // One place to the left of the notches is zero; a click on the label changes nothing.
            const float along = (frame.pointer.x - value_column) / notch_width + notches / 2.0F;
            dragging_ = dragging_ || (frame.menu.click && along >= -1.5F);
            const int notch = dragging_ ? static_cast<int>(std::ceil(along)) : notch_of(*slider) + frame.menu.across;
            *slider->share = static_cast<float>(std::clamp(notch, slider->lowest, notches)) / notches;
        } else if (const auto* toggle = std::get_if<Switch>(&row.value)) {
            *toggle->on = !*toggle->on;
        } else {
            Language& language = *std::get<Language*>(row.value);
            language = content::other_than(language);
        }
    }

    void draw_rule(std::size_t row) const {
        ui::rule(context_.graphics, {960, menu_.place(row).end().y + 6}, 800, ui::faint_ink.faded(0.3F));
    }

    void draw_value(const Row& row, Vec2 at, Colour colour) const {
        if (const auto* slider = std::get_if<Slider>(&row.value)) {
            ui::pips(context_.graphics, at, notch_of(*slider), notches, colour, ui::ink.faded(0.35F), notch_scale);
            return;
        }
        const char* key = "settings.language_name";
        if (const auto* toggle = std::get_if<Switch>(&row.value)) {
            key = *toggle->on ? toggle->on_key : toggle->off_key;
        }
        context_.graphics.text.draw(
            context_.say(key), at,
            {.size = 31, .colour = colour, .align = gfx::Align::centre, .heavy = true, .most_width = 200});
        for (const float side : {-1.0F, 1.0F}) {
            context_.graphics.draw("ui/marker", {at + Vec2{side * 122, 0}, Vec2{side, 1} * 0.36F}, {colour});
        }
    }

    Context& context_;
    std::vector<Row> rows_;
    ui::Menu menu_;
    bool dragging_ = false;  ///< A slider keeps the pointer until the button comes up.
};

}  // namespace

std::unique_ptr<Screen> make_settings(Context& context) { return std::make_unique<SettingsScreen>(context); }

}  // namespace gwimun::app
