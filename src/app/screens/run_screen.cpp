#include "app/screens/run_screen.hpp"

namespace gwimun::app {
namespace {

using platform::Action;

constexpr std::array pause_keys{"menu.resume", "title.guide", "title.settings", "menu.give_up"};

}  // namespace

bool RunScreen::pause_if_asked(const Frame& frame) {
    const bool interrupted =
        frame.controls.interrupted && !watching_ && (showing() == Showing::play || showing() == Showing::bag);
    if (showing() != Showing::ending && (interrupted || frame.controls.pressed(Action::pause))) {
        pause_.emplace(Rect::around({950, 470}, {340, 64}), Vec2{0, 80}, pause_keys.size());
        context_.sound.play("ui_back");
    }
    return paused();
}

Next RunScreen::update_pause(const Frame& frame) {
    const std::optional<std::size_t> chosen = pause_ ? context_.operate(*pause_, frame) : std::nullopt;
    if (chosen == 1U || chosen == 2U) {
        return chosen == 1U ? Next::guide : Next::settings;
    }
    if (chosen || frame.menu.back || frame.controls.pressed(Action::pause)) {
        pause_.reset();
    }
    if (chosen == 3U) {
        show_report();
    }
    return Next::stay;
}

void RunScreen::draw_pause() const {
    gfx::Graphics& graphics = context_.graphics;
    ui::dim(graphics, 0.55F);
    ui::paper_panel(graphics, Rect::around({960, 535}, {680, 560}));
    ui::heading(graphics, context_.say("menu.paused"), {960, 362}, ui::ink);
    std::array<std::string, pause_keys.size()> labels;
    std::ranges::transform(pause_keys, labels.begin(), [this](const char* key) { return context_.say(key); });
    if (pause_) {
        pause_->draw(graphics, labels, {.size = 36, .colour = ui::ink, .align = gfx::Align::centre, .heavy = true});
    }
    context_.draw_menu_hints(true);
}

}  // namespace gwimun::app
