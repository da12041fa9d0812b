// How the game starts, resumes and scores a run.
#include "app/deeds/meetings.hpp"
#include "app/deeds/progress.hpp"
#include "app/designer/designer.hpp"
#include "app/game.hpp"
#include "app/loading.hpp"
#include "app/saves/suspended_run.hpp"
#include "app/screens/station_run.hpp"
#include "content/parade_rules.hpp"

namespace gwimun::app {

RunPlan Game::next_plan() const {
    RunPlan plan = setup_.next_plan();
    plan.config.practice = context_.practice.bout;
    plan.tuned = designer_->touched();
    return plan;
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

void Game::begin_autosave(const RunPlan& plan, RunKind kind) {
    if (context_.shelf == nullptr || !plan.can_be_suspended()) {
        return;
    }
    const bool free = std::exchange(context_.offered, std::nullopt) == kind ||
                      context_.shelf->look(kind).found != Shelf::Found::sound;
    const Autosave::Claim claim = free ? Autosave::Claim::granted : Autosave::Claim::none;
    autosave_.emplace(*context_.shelf, kind, plan.resumes ? Autosave::Claim::resumed : claim);
}

void Game::start_field(bool parade) {
    close_screen();
    RunPlan plan = next_plan();
    plan.config.parade = parade;
    if (as_chosen_) {
        take_choice(plan, context_.content, context_.profile.choice);
    }
    context_.record = {context_.profile.parade.seconds, equip(plan, context_.content, context_.profile)};
    open_field(plan);
}

void Game::open_field(const RunPlan& plan) {
    context_.graphics.leave_space();
    context_.graphics.atlas["shaman/idle"];  // Loading the figures is the peak of memory, so it comes before the maps.
    const content::GroundDef& ground =
        plan.config.parade ? context_.content.parade->ground : context_.content.grounds.at(plan.config.ground);
    if (std::exchange(scenery_of_, &ground) != &ground) {
        scenery_.emplace(ground, context_.graphics.atlas, setup_.assets);
    }
    screen_ = std::make_unique<Run>(context_, *scenery_, plan, watcher(plan, setup_.watch));
    screen_age_ = 0.12F;  // So that the first monsters are not missed in the dark.
    begin_autosave(plan, plan.config.parade ? RunKind::parade : RunKind::field);
}

void Game::resume() {
    const RunKind kind = context_.offered.value_or(RunKind::field);
    close_screen();
    RunPlan plan = next_plan();
    plan.bot = nullptr;
    plan.resumes = context_.shelf->take_up(kind);
    scenery_of_ = nullptr;
    if (!plan.resumes) {
        leave_for(Next::title);
    } else if (is_indoors(kind)) {
        context_.record = {context_.profile.best(plan.resumes->station.front().state.config.difficulty),
                           plan.resumes->at_stake};
        screen_ = std::make_unique<StationRun>(context_, plan, StationRun::Start{.taught = &taught_},
                                               watcher(plan, setup_.watch_station));
        screen_age_ = 0;
        begin_autosave(plan, kind);
    } else {
        plan.config.parade = plan.resumes->field.config.parade;
        plan.config.ground = plan.resumes->field.config.ground;
        context_.record = {context_.profile.parade.seconds, plan.resumes->at_stake};
        as_chosen_ = true;
        open_field(plan);
    }
}

void Game::start_station(Next how) {
    const auto* last = how == Next::station ? nullptr : run<StationRun>();
    const auto again = last != nullptr ? std::optional(last->session().world().config) : std::nullopt;
    const Checkpoint from = last != nullptr && how == Next::checkpoint ? last->session().checkpoint() : nullptr;
    close_screen(from != nullptr);  // First, since its view ends the Station's sounds as it goes.
    RunPlan plan = next_plan();
    const bool practice = combat::is_practice(plan.config.practice);
    const bool opens = loads_station(how, context_);
    StationRun::Start start{.with_opening = opens && !practice, .from = from};
    if (opens) {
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
    begin_autosave(plan, plan.config.endless ? RunKind::endless : RunKind::station);
}

/// A score stands from when its run ends, is given up, or has the window closed on it.
void Game::keep_record() {
    const RunScreen* last = run();
    const bool stopped =
        last != nullptr && (finished_ || last->showing() >= RunScreen::Showing::ending || last->out_of_time());
    if (!stopped || !context_.record.at_stake) {
        return;
    }
    if (const auto* indoors = run<StationRun>()) {
        const station::World& world = indoors->session().world();
        std::int64_t& best = context_.profile.best(world.config.difficulty);
        best = std::max(best, world.endless.score);
    } else {
        keep_best(run<Run>()->session().world(), context_.profile);
    }
}

}  // namespace gwimun::app
