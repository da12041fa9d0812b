#include "app/screens/duty_log.hpp"
#include "content/feel_effects.hpp"
#include "ui/motion.hpp"

namespace gwimun::app {
namespace {

constexpr int entries = 3;
constexpr float first_at = 0.5F;
constexpr float entry_seconds = 2.4F;
constexpr float writing_seconds = 0.8F;
constexpr float written_at = first_at + (entries - 1) * entry_seconds + writing_seconds;

}  // namespace

bool DutyLog::update(const Frame& frame) {
    age_ += std::min(frame.seconds, 0.1F);  // The first frame is as long as the loading was.
    const bool skips = frame.menu.back || frame.controls.pressed(platform::Action::pause);
    if (!skips && !frame.menu.confirm && !frame.menu.click) {
        return false;
    }
    context_.sound.play("ui_move");
    return std::exchange(age_, std::max(age_, written_at)) >= written_at || skips;
}

void DutyLog::draw() const {
    gfx::Graphics& graphics = context_.graphics;
    ui::dim(graphics, 0.45F);
    ui::paper_panel(graphics, Rect::around({960, 530}, {1240, 660}));
    ui::heading(graphics, context_.say("log.title"), {960, 300}, ui::ink);
    graphics.text.draw(context_.say("log.place"), {960, 362},
                       {.size = 25, .colour = ui::faint_ink, .align = gfx::Align::centre, .heavy = true});
    ui::rule(graphics, {960, 400}, 1080, ui::cinnabar.faded(0.7F));
    for (int entry = 0; entry < entries; ++entry) {
        const float shown = ui::faded_in(feel_settings(context_.content).fade,
                                         age_ - first_at - static_cast<float>(entry) * entry_seconds, 1.6F);
        const float y = 448 + 130 * static_cast<float>(entry);
        const std::string& text = context_.say(stem_ + std::to_string(entry + 1));
        const std::size_t gap = std::min(text.find(' '), text.size());
        graphics.text.draw(text.substr(0, gap), {450, y},
                           {.size = 30, .colour = ui::cinnabar.faded(shown), .heavy = true, .most_width = 120});
        graphics.text.draw_wrapped(text.substr(std::min(gap + 1, text.size())), {585, y},
                                   {.size = 29, .colour = ui::ink.faded(shown), .most_width = 890}, 42);
        ui::rule(graphics, {960, y + 84}, 1080, ui::faint_ink.faded(0.3F));
    }
    ui::hints(graphics, std::array{context_.hint("confirm", "log.go_on")}, {960, 930}, 0.85F);
}

}  // namespace gwimun::app
