#include "app/game.hpp"

#include "app/deeds/progress.hpp"
#include "app/designer/designer.hpp"
#include "app/meetings.hpp"
#include "app/screens/bestiary/bestiary_screen.hpp"
#include "app/screens/lab/lab_screen.hpp"
#include "app/screens/menus.hpp"
#include "app/screens/replays/replays_screen.hpp"
#include "app/screens/station_run.hpp"
#include "content/feel_effects.hpp"
#include "content/parade_rules.hpp"
#include "ui/motion.hpp"

namespace gwimun::app {
namespace {

bool opens_station(Next next) {
    return next == Next::station_opening || next == Next::endless_opening || next == Next::station_practice;
}

}  // namespace

Game::Game(Context& context, Setup setup)
    : context_(context),
      setup_(std::move(setup)),
      designer_(std::make_shared<Designer>(context)),
      screen_(make_title(context)) {}

void Game::close_screen(bool carries_on) {
    screen_.reset();
    if (designer_->between_screens(carries_on)) {
        scenery_.reset();
    }
}

RunPlan Game::next_plan() const {
    RunPlan plan = setup_.next_plan();
    plan.config.practice = context_.practice.bout;
    plan.tuned = designer_->touched();
    return plan;
}

void Game::leave_for(Next menu) {
    close_screen();
    if (menu == Next::bestiary) {
        screen_ = std::make_unique<BestiaryScreen>(context_);
    } else if (menu == Next::replays) {
        scenery_.reset();  // A replay makes its own, from its own data.
        scenery_of_ = nullptr;
        screen_ = std::make_unique<ReplaysScreen>(context_);
    } else if (menu == Next::lab) {
        tuning_ = tuning_ ? tuning_ : std::make_shared<view::lab::Tuning>(feel_settings(context_.content));
        screen_ = std::make_unique<LabScreen>(context_, *tuning_, setup_.assets.parent_path() / "data",
                                              setup_.user_folder / "mods");
    } else {
        context_.graphics.leave_space();
        screen_ = make_title(context_);
    }
    context_.practice = {};
    as_chosen_ = false;
    screen_age_ = 0;
}

/// Watching a bot opens no page, and nor does a tuned run.
template <class World>
std::function<void(const World&)> Game::watcher(const RunPlan& plan, const std::function<void(const World&)>& watch) {
    if (plan.bot != nullptr) {
        return watch;
    }
    return [this, watch](const World& world) {
        if (!designer_->touched()) {
            note_meetings(world, context_.profile);
        }
        watch(world);
    };
}

void Game::start_field(bool parade) {
    close_screen();
    context_.graphics.leave_space();
    context_.graphics.atlas["shaman/idle"];  // Loading the figures is the peak of memory, so it comes before the maps.
    RunPlan plan = next_plan();
    plan.config.parade = parade;
    if (as_chosen_) {
        take_choice(plan, context_.content, context_.profile.choice);
    }
    const content::GroundDef& ground =
        parade ? context_.content.parade->ground : context_.content.grounds.at(plan.config.ground);
    if (std::exchange(scenery_of_, &ground) != &ground) {
        scenery_.emplace(ground, context_.graphics.atlas, setup_.assets);
    }
    context_.record = {context_.profile.parade.seconds, equip(plan, context_.content, context_.profile)};
    screen_ = std::make_unique<Run>(context_, *scenery_, plan, watcher(plan, setup_.watch));
    screen_age_ = 0.12F;  // So that the first monsters are not missed in the dark.
}

void Game::start_station(Next how) {
    const auto* last = how == Next::station ? nullptr : run<StationRun>();
    const auto again = last != nullptr ? std::optional(last->session().world().config) : std::nullopt;
    const Checkpoint from = last != nullptr && how == Next::checkpoint ? last->session().checkpoint() : nullptr;
    close_screen(from != nullptr);  // First, since its view ends the Station's sounds as it goes.
    RunPlan plan = next_plan();
    const bool practice = combat::is_practice(plan.config.practice);
    StationRun::Start start{.with_opening = opens_station(how) && !practice, .from = from};
    if (opens_station(how)) {
        plan.config.endless = how == Next::endless_opening;
        plan.config.difficulty = context_.profile.difficulty;
    } else if (again) {
        plan.config.endless = again->endless;
        plan.config.difficulty = again->difficulty;
    }
    context_.record = {context_.profile.best(plan.config.difficulty), plan.config.endless && plan.counts()};
    start.taught = !practice && (plan.bot == nullptr || setup_.prompts_for_bots) ? &taught_ : nullptr;
    screen_ = std::make_unique<StationRun>(context_, plan, start, watcher(plan, setup_.watch_station));
    screen_age_ = 0;
}

/// Giving up and closing the window both end a run, and its score stands.
void Game::keep_record() {
    const auto* last = run<StationRun>();
    if (last == nullptr || !context_.record.at_stake) {
        return;
    }
    const station::World& world = last->session().world();
    if (world.over() || finished_ || last->showing() == RunScreen::Showing::report || last->out_of_time()) {
        std::int64_t& best = context_.profile.best(world.config.difficulty);
        best = std::max(best, world.endless.score);
    }
}

void Game::keep_field_record() {
    const auto* last = run<Run>();
    if (last == nullptr || !context_.record.at_stake) {
        return;
    }
    const field::World& world = last->session().world();
    if (world.over() || finished_ || last->showing() == RunScreen::Showing::report || last->out_of_time()) {
        keep_best(world, context_.profile);
    }
}

void Game::go(Next next) {
    const platform::Mode playing = run<StationRun>() != nullptr ? platform::Mode::station : platform::Mode::field;
    switch (next) {
        case Next::stay: break;
        case Next::close: overlays_.resize(std::max<std::size_t>(overlays_.size(), 1) - 1); break;
        case Next::settings: overlays_.push_back(make_settings(context_)); break;
        case Next::controls: overlays_.push_back(make_controls(context_, playing)); break;
        case Next::guide: overlays_.push_back(make_guide(context_, playing)); break;
        case Next::deeds: overlays_.push_back(make_deeds(context_)); break;
        case Next::field_setup:
        case Next::parade_setup:
            overlays_.push_back(
                make_setup(context_, next == Next::parade_setup, next_plan().config.unlocks != content::Unlocks{}));
            break;
        case Next::field_chosen:
        case Next::parade_chosen:
            overlays_.clear();
            as_chosen_ = true;
            start_field(next == Next::parade_chosen);
            break;
        case Next::quit: finished_ = true; break;
        case Next::title:
        case Next::lab:
        case Next::replays:
        case Next::bestiary: leave_for(next); break;
        case Next::field:
        case Next::parade: start_field(next == Next::parade); break;
        case Next::station:
        case Next::station_opening:
        case Next::endless_opening:
        case Next::station_practice:
        case Next::station_again:
        case Next::checkpoint: start_station(next); break;
    }
}

void Game::update(const Frame& frame) {
    const platform::Controls& controls = frame.controls;
    context_.device = controls.device;
    context_.rumble = 0;
    context_.settings.fullscreen = context_.settings.fullscreen != controls.pressed(platform::Action::fullscreen);
    pointer_ = frame.pointer;
    const bool aiming = context_.settings.manual_aim && controls.device != platform::Device::pad;
    pointer_idle_ = controls.pointer_moved || controls.pointer_held || aiming ? 0 : pointer_idle_ + frame.seconds;
    pointer_idle_ = mode() == platform::Mode::station ? 1e9F : pointer_idle_;
    screen_age_ += std::min(frame.seconds, longest_frame);
    notice_left_ -= frame.seconds;
    go(std::exchange(loading_, Next::stay));
    Next next = controls.quit ? Next::quit : Next::stay;
    if (!controls.quit && !designer_->update(frame, *screen_, has_overlay())) {
        next = (has_overlay() ? overlays_.back() : screen_)->update(frame);
    }
    loading_ = opens_station(next) ? next : Next::stay;
    go(opens_station(next) ? Next::stay : next);
    keep_record();
    keep_field_record();
}

platform::Mode Game::mode() const {
    return has_overlay() || designer_->is_open() ? platform::Mode::menu : screen_->mode();
}

void Game::notify(std::string text_key) {
    notice_key_ = std::move(text_key);
    notice_left_ = 10;
}

void Game::draw(Vec2 window_pixels) {
    gfx::Graphics& graphics = context_.graphics;
    graphics.begin_frame(window_pixels);
    screen_->draw(has_overlay());
    designer_->draw(*screen_, has_overlay());
    if (has_overlay()) {
        overlays_.back()->draw(false);
    }
    ui::dim(graphics,
            opens_station(loading_) ? 1 : 1 - ui::faded_in(feel_settings(context_.content).fade, screen_age_, 0.8F));
    if (opens_station(loading_)) {
        ui::heading(graphics, context_.say("title.station"), gfx::stage.centre(), ui::ash);
    }
    if (notice_left_ > 0) {
        const gfx::TextStyle style{.size = 25, .colour = ui::gold, .align = gfx::Align::centre, .most_width = 1700};
        const std::string& text = context_.say(notice_key_);
        const Rect area = Rect::around({960, 50}, {graphics.text.measure(text, style) + 90, 68});
        graphics.canvas.nine_slice(graphics.atlas["ui/lacquer"], area);
        graphics.text.draw(text, area.centre(), style);
    }
    designer_->draw_news();
    graphics.draw("ui/cursor", {pointer_, 1.2F}, {Colour{}.faded(saturate(4 - pointer_idle_))});
    graphics.canvas.flush();
}

}  // namespace gwimun::app
