#include "app/screens/run.hpp"

#include "app/input/aim_assist.hpp"
#include "app/saves/suspended_run.hpp"
#include "app/screens/deeds/run_deeds.hpp"
#include "app/screens/recipes.hpp"
#include "tools/simulate.hpp"
#include "view/captions.hpp"
#include "view/settle.hpp"

namespace gwimun::app {
namespace {

using platform::Action;
using platform::Device;

constexpr float hint_seconds = 9;

void draw_first_hints(const Context& context, float opacity) {
    constexpr Vec2 place{960, 910};
    if (context.finger > 0) {
        context.graphics.text.draw(
            context.say("touch.drag"), place,
            {.size = 44, .colour = ui::bone.faded(opacity), .align = gfx::Align::centre, .heavy = true, .outline = 3});
        return;
    }
    const std::array row{ui::Hint{context.move_cap(Action::move_up, context.device), context.say("guide.move")},
                         ui::Hint{context.cap(Action::dash, context.device), context.say("actions.dash")},
                         context.hint("pause", "guide.pause")};
    ui::hints(context.graphics, row, place, opacity);
}

}  // namespace

Run::Run(Context& context, const view::Scenery& scenery, const RunPlan& plan,
         std::function<void(const field::World&)> watch)
    : RunScreen(context, plan),
      session_(context.content, plan),
      scenery_(scenery),
      view_(new_view()),
      deeds_(std::make_shared<RunDeeds>(context, session_.world())) {
    session_.after_step = [this, watch = std::move(watch)] {
        view_->follow();
        deeds_->follow();
        watch(session_.world());
    };
    if (plan.resumes) {
        deeds_->judge().take_up(plan.resumes->field.deeds);
        view::settle(*view_);
    }
    context.sound.play("run_start");
}

void Run::suspend_into(SuspendedRun& saved) const {
    saved.label.kills = session_.world().tally.kills;
    session_.suspend_into(saved.field);
    saved.field.deeds = deeds_->judge().progress();
}

std::unique_ptr<view::FieldView> Run::new_view() {
    return std::make_unique<view::FieldView>(session_.world(), scenery_, context().graphics, context().sound,
                                             session_.time());
}

void Run::step_once() {
    while (const std::optional<field::Input> choice = session_.bot_choice()) {
        cards_.reset();
        session_.answer(*choice);
    }
    if (session_.world().build.offer.empty()) {
        view_->advance({.real = feel::Seconds{tick_seconds}, .game = feel::Seconds{tick_seconds}});
        session_.tick();
    }
}

void Run::intervene(const std::function<void(field::World&)>& change) {
    session_.intervene(change);
    if (cards_) {
        cards_.reset();
        if (!session_.world().build.offer.empty()) {
            cards_.emplace(context(), session_.world(), false);
        }
    }
}

void Run::rework(const std::function<void(field::World&)>& change) {
    intervene([&](field::World& world) {
        change(world);
        view_ = new_view();
    });
}

Run::Showing Run::showing() const {
    if (report_) {
        return Showing::report;
    }
    if (paused()) {
        return Showing::pause;
    }
    if (cards_) {
        return Showing::cards;
    }
    return session_.world().over() ? Showing::ending : Showing::play;
}

platform::Mode Run::mode() const { return showing() == Showing::play ? platform::Mode::field : platform::Mode::menu; }

std::string Run::summary() const { return tools::summary(session_.world()); }

Hands Run::read_hands(const Frame& frame) const {
    const platform::Controls& controls = frame.controls;
    const Vec2 to_pointer = frame.pointer - gfx::stage.centre();
    Hands hands{controls.move, {}, controls.pressed(Action::dash)};
    if (steering_ && hands.move == Vec2{} && length(to_pointer) > 20) {
        hands.move = limited(to_pointer / 70, 1);
    }
    if (context().settings.manual_aim && context().finger == 0) {
        hands.aim =
            assisted_aim(session_.world(), controls.device == Device::pad ? controls.aim : to_pointer - view::chest,
                         context().settings.aim_assist);
    }
    return hands;
}

void Run::play(const Frame& frame) {
    view_->advance(session_.pass_time(frame.seconds * context().settings.game_speed));
    session_.play(read_hands(frame));
    deeds_->advance(frame.seconds);
    context().rumble = watching() ? 0 : view_->take_rumble();
    const field::World& world = session_.world();
    if (world.over()) {
        ending_age_ += frame.seconds;
    }
    if (world.over() && !report_ && ending_age_ >= world.content.feel.ending_seconds) {
        report_.emplace(context(), world);
    }
}

Next Run::update(const Frame& frame) {
    if (sliders_moved()) {
        view_ = new_view();
        view::settle(*view_);
    }
    const Showing now = showing();
    steering_ = frame.menu.click ? now == Showing::play : steering_ && frame.controls.pointer_held;
    Next next = Next::stay;
    if (now == Showing::report) {
        view_->advance({.real = feel::Seconds{frame.seconds}, .game = feel::Seconds{frame.seconds}});
        next = report_->update(frame);
    } else if (now == Showing::pause) {
        next = update_pause(frame);
    } else if (pause_if_asked(frame)) {
        steering_ = false;
    } else if (now == Showing::cards) {
        view_->advance({.real = feel::Seconds{frame.seconds}});
        if (const std::optional<field::Input> answer = cards_->update(frame, session_.bot_choice())) {
            cards_.reset();
            session_.answer(*answer);
            if (answer->verdict == field::Verdict::reroll || answer->verdict == field::Verdict::banish) {
                cards_.emplace(context(), session_.world(), false);
            }
        }
    } else {
        play(frame);
    }
    if (!cards_ && !session_.world().build.offer.empty()) {
        cards_.emplace(context(), session_.world());
    }

    view::Sound::Music music = report_ ? view::Sound::Music{} : view_->music();
    music.rate = showing() == Showing::play ? session_.time().music_rate() : 1;
    music.ducked = showing() != Showing::play;
    context().sound.set_music(music);
    return next;
}

void Run::draw(bool covered) {
    view_->draw({context().phrases(), context().settings.view, session_.lag(), !report_,
                 context().finger > 0 ? context().say("actions.dash") : context().cap(Action::dash, context().device)});
    if (covered) {
        return;
    }
    if (showing() == Showing::play || showing() == Showing::ending) {
        deeds_->draw_banner();
        context().sound.captions().draw(context().graphics, {1896, context().finger > 0 ? 640.0F : 980.0F});
    }
    if (report_) {
        report_->draw();
        deeds_->draw_beside_report();
    } else if (paused()) {
        draw_pause();
        draw_recipes(context(), session_.world());
    } else if (cards_) {
        cards_->draw();
    } else if (const float left = hint_seconds - to_seconds(session_.world().now()); left > 0 && !watching()) {
        draw_first_hints(context(), saturate(left));
    }
}

}  // namespace gwimun::app
