#include <fmt/core.h>

#include "app/screens/menus.hpp"
#include "app/screens/settings/rows.hpp"
#include "gfx/space/tone.hpp"
#include "ui/paragraph.hpp"

namespace gwimun::app {
namespace {

using gfx::Align;

constexpr Rect track = Rect::around({960, 790}, {640, 6});
/// In the Station: a corner that should stay hidden, a monster in the dark, and a wall out of the beam.
constexpr std::array shades{0.012F, 0.045F, 0.13F};
constexpr float bone_shade = 0.85F;  // Of the skull as it is painted.
constexpr std::array shade_keys{"calibration.hidden", "calibration.faint", "calibration.plain"};

/// Three marks on black, as bright as the Station would draw them.
class Calibration : public Screen {
public:
    explicit Calibration(Context& context) : context_(context) {}

    Next update(const Frame& frame) override {
        float& brightness = context_.settings.view.brightness;
        const float before = brightness;
        dragging_ = frame.menu.click ? frame.menu.points_at(track.grown(34)) : dragging_ && frame.controls.pointer_held;
        const Range& range = brightness_range;
        if (dragging_ || frame.menu.across != 0) {
            brightness = settings::on_notch(
                dragging_ ? mix(range.least, range.most, (frame.pointer.x - track.corner.x) / track.size.x)
                          : brightness + range.step * static_cast<float>(frame.menu.across),
                range);
        }
        if (brightness != before) {
            context_.sound.play("ui_move");
        }
        return (!dragging_ && context_.operate(menu_, frame)) || frame.menu.back ? Next::close : Next::stay;
    }

    void draw(bool /*covered*/) override {
        gfx::Graphics& graphics = context_.graphics;
        const float brightness = context_.settings.view.brightness;
        const Colour quiet = ui::ash.faded(0.7F);  // White words would dazzle the eye that is judging the dark.
        graphics.canvas.fill(graphics.screen(), {0, 0, 0});
        ui::heading(graphics, context_.say("settings.brightness"), {960, 140}, quiet);
        ui::paragraph(graphics, context_.say("calibration.advice"), {{360, 200}, {1200, 90}},
                      {.size = 29, .colour = quiet, .align = Align::centre});
        for (std::size_t index = 0; index < shades.size(); ++index) {
            const float shade = gfx::brightened(shades.at(index), brightness);
            const Vec2 at{560 + 400 * static_cast<float>(index), 480};
            graphics.draw("icon/skull", {at, 1.7F}, {Colour{shade, shade, shade} * (1 / bone_shade)});
            graphics.text.draw(context_.say(shade_keys.at(index)), at + Vec2{0, 190},
                               {.size = 26, .colour = quiet, .align = Align::centre, .most_width = 370});
        }
        const float along = (brightness - brightness_range.least) / (brightness_range.most - brightness_range.least);
        graphics.canvas.fill(track, ui::ash.faded(0.3F));
        graphics.draw("ui/pip", {{track.corner.x + track.size.x * along, track.centre().y}, 2.2F}, {ui::gold});
        graphics.text.draw(fmt::format("{:.2f}", brightness), {track.end().x + 44, track.centre().y},
                           {.size = 28, .colour = quiet, .heavy = true});
        menu_.draw(graphics, std::array{context_.say("menu.back")},
                   {.size = 30, .align = Align::centre, .heavy = true});
    }

private:
    Context& context_;
    ui::Menu menu_{Rect::around({950, 940}, {280, 52}), {0, 70}, 1};
    bool dragging_ = false;
};

}  // namespace

std::unique_ptr<Screen> make_calibration(Context& context) { return std::make_unique<Calibration>(context); }

}  // namespace gwimun::app
