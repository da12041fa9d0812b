#include "app/screens/run_screen.hpp"

namespace gwimun::app {
namespace {

using platform::Action;

}  // namespace

RunScreen::RunScreen(Context& context, const RunPlan& plan)
    : context_(context),
      watching_(plan.bot != nullptr),
      can_suspend_(context.shelf != nullptr && plan.can_be_suspended()),
      felt_(context.settings.view) {
    view::apply_sliders(context.content, felt_);
    if (plan.resumes) {
        open_pause();
    }
}

bool RunScreen::sliders_moved() {
    const view::Preferences before = std::exchange(felt_, context_.settings.view);
    return before.effects != felt_.effects || before.no_flashes != felt_.no_flashes;
}

std::vector<const char*> RunScreen::pause_keys() const {
    std::vector keys{"menu.resume", "title.guide", "title.settings",
                     confirming_ ? "menu.really_give_up" : "menu.give_up"};
    if (can_suspend_) {
        keys.insert(keys.end() - 1, "saves.suspend");
    }
    return keys;
}

void RunScreen::open_pause() {
    confirming_ = false;
    const float step = std::clamp(context_.finger, 80.0F, 150.0F);
    pause_.emplace(Rect::around({950, 470 - 2 * (step - 80)}, {340, 64}), Vec2{0, step}, pause_keys().size());
}

bool RunScreen::pause_if_asked(const Frame& frame) {
    const bool interrupted =
        frame.controls.interrupted && !watching_ && (showing() == Showing::play || showing() == Showing::bag);
    if (showing() != Showing::ending && (interrupted || frame.controls.pressed(Action::pause))) {
        open_pause();
        context_.sound.play("ui_back");
    }
    return paused();
}

Next RunScreen::update_pause(const Frame& frame) {
    const std::size_t count = pause_keys().size();
    const std::size_t chosen = pause_ ? context_.operate(*pause_, frame).value_or(count) : count;
    if (chosen == 1U || chosen == 2U) {
        return chosen == 1U ? Next::guide : Next::settings;
    }
    if (chosen == 3U && can_suspend_) {
        return Next::suspend;
    }
    // It is next to Save and leave, and would lose what that keeps.
    confirming_ = confirming_ && pause_->focus() == count - 1;
    if (chosen == count - 1 && can_suspend_ && !std::exchange(confirming_, true)) {
        return Next::stay;
    }
    if (chosen < count || frame.menu.back || frame.controls.pressed(Action::pause)) {
        pause_.reset();
    }
    if (chosen == count - 1) {
        show_report();
    }
    return Next::stay;
}

void RunScreen::draw_pause() const {
    if (!pause_) {
        return;
    }
    gfx::Graphics& graphics = context_.graphics;
    std::vector<std::string> labels;
    for (const char* key : pause_keys()) {
        labels.push_back(context_.say(key));
    }
    const float top = pause_->place(0).centre().y - 215;
    ui::dim(graphics, 0.55F);
    ui::paper_panel(graphics, {{620, top}, {680, pause_->place(labels.size() - 1).centre().y + 105 - top}});
    ui::heading(graphics, context_.say("menu.paused"), {960, top + 107}, ui::ink);
    pause_->draw(graphics, labels, {.size = 36, .colour = ui::ink, .align = gfx::Align::centre, .heavy = true});
    context_.draw_menu_hints(true);
}

}  // namespace gwimun::app
