#include "app/screens/station_run.hpp"

#include <algorithm>
#include <utility>

#include "app/saves/suspended_run.hpp"
#include "station/practice.hpp"
#include "tools/simulate.hpp"
#include "view/captions.hpp"
#include "view/settle.hpp"

namespace gwimun::app {
namespace {

using platform::Action;

bool uses_bench(const station::World& world) {
    return std::ranges::any_of(world.events, [&](const station::Event& event) {
        const auto* used = std::get_if<station::FixtureUsed>(&event);
        return used != nullptr && world.building.fixtures[used->fixture].kind == content::FixtureDef::Kind::bench;
    });
}

}  // namespace

StationRun::StationRun(Context& context, const RunPlan& plan, const Start& start,
                       std::function<void(const station::World&)> watch)
    : RunScreen(context, plan),
      session_(context.content, plan, start.from),
      hands_(session_.world().player.look),
      view_(new_view()) {
    session_.after_step = [this, watch = std::move(watch)] {
        view_->follow();
        if (prompts_) {
            prompts_->follow();
        }
        used_bench_ = used_bench_ || (!watching() && uses_bench(session_.world()));
        watch(session_.world());
    };
    if (start.taught != nullptr) {
        prompts_.emplace(context, session_.world(), *start.taught);
    }
    if (start.with_opening && !watching()) {
        log_.emplace(context, plan.config.endless ? "log.endless_" : "log.opening_");
    }
    if (plan.resumes) {
        view::settle(*view_);
    }
}

void StationRun::suspend_into(SuspendedRun& saved) const {
    saved.label.kills = session_.world().tally.kills;
    saved.station = session_.suspended();
}

std::unique_ptr<view::StationView> StationRun::new_view() {
    return std::make_unique<view::StationView>(session_.world(), context().graphics, context().sound, session_.time());
}

void StationRun::step_once() {
    view_->advance({.real = feel::Seconds{tick_seconds}, .game = feel::Seconds{tick_seconds}});
    session_.tick();
}

void StationRun::rework(const std::function<void(station::World&)>& change) {
    intervene([&](station::World& world) {
        view_.reset();  // First, since it ends the Station's sounds as it goes.
        change(world);
        view_ = new_view();
    });
}

RunScreen::Showing StationRun::showing() const {
    if (report_) {
        return Showing::report;
    }
    if (paused()) {
        return Showing::pause;
    }
    if (session_.world().over()) {
        return Showing::ending;
    }
    if (bag_) {
        return Showing::bag;
    }
    return log_ ? Showing::opening : Showing::play;
}

platform::Mode StationRun::mode() const {
    // The mouse stays captured through the fall, so that a last burst clicks on nothing outside the window.
    return watching() || report_ || paused() || log_ || bag_ ? platform::Mode::menu : platform::Mode::station;
}

std::string StationRun::summary() const { return tools::summary(session_.world()); }

void StationRun::show_report() {
    bag_.reset();
    report_.emplace(context(), session_.world(), session_.checkpoint() != nullptr);
}

void StationRun::play(const Frame& frame) {
    const station::World& world = session_.world();
    const bool to_map = frame.controls.pressed(Action::map);
    if (!world.over() && (to_map || frame.controls.pressed(Action::bag))) {
        bag_.emplace(context(), session_, to_map ? BagScreen::Tab::map : BagScreen::Tab::items);
        return;
    }
    pass_time(frame, hands_.read(frame.controls, frame.seconds, context().settings, world));
    if (std::exchange(used_bench_, false) && !world.over()) {
        bag_.emplace(context(), session_, BagScreen::Tab::craft);
    }
}

void StationRun::update_bag(BagScreen& bag, const Frame& frame) {
    if (!bag.claims(frame) && pause_if_asked(frame)) {
        return;
    }
    const bool closed = bag.update(frame);
    const station::World& world = session_.world();
    if (!world.difficulty().bag_pauses) {
        // She stays as she was, so that the bag can be opened in hiding.
        station::Input still{.look = hands_.look()};
        still.held.set(station::Action::crouch, world.player.legs.crouched);
        pass_time(frame, still);
    }
    if (closed || world.over()) {
        bag_.reset();
    }
}

void StationRun::pass_time(const Frame& frame, const station::Input& input) {
    const station::World& world = session_.world();
    view_->advance(session_.pass_time(frame.seconds * context().settings.game_speed));
    session_.play(input);
    context().rumble = watching() ? 0 : view_->take_rumble();
    ending_age_ += world.over() ? frame.seconds : 0;
    if (!world.over() || ending_age_ < world.content.feel.ending_seconds) {
        return;
    }
    if (world.tally.outcome == station::Outcome::cleared && !watching() && !station::practising(world)) {
        log_.emplace(context(), "log.ending_");
    } else {
        show_report();
    }
}

Next StationRun::update(const Frame& frame) {
    if (sliders_moved()) {
        view_.reset();  // First, since it ends the Station's sounds as it goes.
        view_ = new_view();
        view::settle(*view_);
    }
    Next next = Next::stay;
    if (prompts_ && showing() == Showing::play) {
        prompts_->hear(frame.controls);
    }
    if (report_ || log_) {
        view_->advance({.real = feel::Seconds{frame.seconds}, .game = feel::Seconds{frame.seconds}});
    }
    if (report_) {
        next = report_->update(frame);
    } else if (paused()) {
        next = update_pause(frame);
    } else if (bag_) {
        update_bag(*bag_, frame);
    } else if (!log_) {
        if (!pause_if_asked(frame)) {
            play(frame);
        }
    } else if (log_->update(frame)) {
        log_.reset();
        if (session_.world().over()) {
            show_report();
        }
    }

    view::Sound::Music music = report_ ? view::Sound::Music{} : view_->music();
    music.ducked = paused() || report_ || (bag_ && session_.world().difficulty().bag_pauses);
    music.rate *= music.ducked || log_ ? 1 : session_.time().music_rate();
    context().sound.set_music(music);
    return next;
}

view::KeyNames StationRun::key_names() const {
    const auto cap = [this](Action action) { return context().cap(action, context().device); };
    view::KeyNames names{cap(Action::use),  cap(Action::reload), cap(Action::warp), cap(Action::flashlight), {},
                         cap(Action::heal), cap(Action::bag),    cap(Action::map),  cap(Action::shove)};
    for (std::size_t gun = 0; gun < names.guns.size() && context().device != platform::Device::pad; ++gun) {
        names.guns.at(gun) = cap(Action::pistol + gun);
    }
    return names;
}

void StationRun::draw(bool covered) {
    const bool clear_view = !report_ && !log_ && !bag_;
    view_->draw({context().phrases(), context().settings.view, session_.lag(), clear_view && !covered && !paused(),
                 watching() ? std::nullopt : std::optional(hands_.look()), key_names(), context().record.to_beat});
    if (covered) {
        return;
    }
    if (showing() == Showing::play) {
        context().sound.captions().draw(context().graphics, {1880, 860});
    }
    if (report_) {
        report_->draw();
    } else if (paused()) {
        draw_pause();
    } else if (bag_) {
        bag_->draw();
    } else if (log_) {
        log_->draw();
    } else if (prompts_ && !session_.world().over() && session_.world().security.feed == no_index) {
        prompts_->draw();
    }
}

}  // namespace gwimun::app
