#include "app/screens/run.hpp"

namespace gwimun::app {
namespace {

using platform::Action;
using platform::Device;

constexpr std::array pause_keys{"menu.resume", "title.guide", "title.settings", "menu.give_up"};
constexpr float hint_seconds = 9;

}  // namespace

Run::Run(Context& context, const view::Scenery& scenery, const RunPlan& plan,
         std::function<void(const field::World&)> watch)
    : context_(context),
      session_(context.content, plan),
      view_(session_.world(), scenery, context.graphics, context.sound, session_.time()),
      watching_(plan.bot != nullptr) {
    session_.after_step = [this, watch = std::move(watch)] {
        view_.follow();
        watch(session_.world());
    };
    context.sound.play("run_start");
}

Run::Showing Run::showing() const {
    if (report_) {
        return Showing::report;
    }
    if (pause_) {
        return Showing::pause;
    }
    if (cards_) {
        return Showing::cards;
    }
    return session_.world().over() ? Showing::ending : Showing::play;
}

Hands Run::read_hands(const Frame& frame) const {
    const platform::Controls& controls = frame.controls;
    const Vec2 to_pointer = frame.pointer - gfx::stage.centre();
    Hands hands{controls.move, {}, controls.pressed(Action::dash)};
    if (steering_ && hands.move == Vec2{} && length(to_pointer) > 20) {
        hands.move = limited(to_pointer / 70, 1);
    }
    if (context_.settings.manual_aim) {
        hands.aim = controls.device == Device::pad ? controls.aim : to_pointer - view::chest;
    }
    return hands;
}

void Run::play(const Frame& frame) {
    view_.advance(session_.pass_time(frame.seconds));
    session_.play(read_hands(frame));
    context_.rumble = watching_ ? 0 : view_.take_rumble();
    const field::World& world = session_.world();
    if (world.over()) {
        ending_age_ += frame.seconds;
    }
    if (world.over() && !report_ && ending_age_ >= world.content.feel.ending_seconds) {
        report_.emplace(context_, world);
    }
}

Next Run::update_pause(const Frame& frame) {
    const std::optional<std::size_t> chosen = context_.operate(*pause_, frame);
    if (chosen == 1U || chosen == 2U) {
        return chosen == 1U ? Next::guide : Next::settings;
    }
    if (chosen || frame.menu.back || frame.controls.pressed(Action::pause)) {
        pause_.reset();
    }
    if (chosen == 3U) {
        report_.emplace(context_, session_.world());
    }
    return Next::stay;
}

Next Run::update(const Frame& frame) {
    const Showing now = showing();
    const bool interrupted = frame.controls.interrupted && !watching_ && now == Showing::play;
    steering_ = frame.menu.click ? now == Showing::play : steering_ && frame.controls.pointer_held;
    Next next = Next::stay;
    if (now == Showing::report) {
        view_.advance({.real = feel::Seconds{frame.seconds}, .game = feel::Seconds{frame.seconds}});
        next = report_->update(frame);
    } else if (now == Showing::pause) {
        next = update_pause(frame);
    } else if (now != Showing::ending && (interrupted || frame.controls.pressed(Action::pause))) {
        pause_.emplace(Rect::around({950, 470}, {340, 64}), Vec2{0, 80}, pause_keys.size());
        context_.sound.play("ui_back");
    } else if (now == Showing::cards) {
        view_.advance({.real = feel::Seconds{frame.seconds}});
        if (const std::optional<std::size_t> card = cards_->update(frame, session_.bot_choice())) {
            cards_.reset();
            session_.pick(*card);
        }
    } else {
        play(frame);
    }
    if (!cards_ && !session_.world().build.offer.empty()) {
        cards_.emplace(context_, session_.world());
    }

    view::Sound::Music music = report_ ? view::Sound::Music{} : view_.music();
    music.rate = showing() == Showing::play ? session_.time().music_rate() : 1;
    music.ducked = showing() != Showing::play;
    context_.sound.set_music(music);
    return next;
}

void Run::draw_pause() const {
    gfx::Graphics& graphics = context_.graphics;
    ui::dim(graphics, 0.55F);
    ui::paper_panel(graphics, Rect::around({960, 535}, {680, 560}));
    ui::heading(graphics, context_.say("menu.paused"), {960, 362}, ui::ink);
    std::array<std::string, pause_keys.size()> labels;
    std::ranges::transform(pause_keys, labels.begin(), [this](const char* key) { return context_.say(key); });
    pause_->draw(graphics, labels, {.size = 36, .colour = ui::ink, .align = gfx::Align::centre, .heavy = true});
    context_.draw_menu_hints(true);
}

void Run::draw(bool covered) {
    view_.draw({context_.phrases(), context_.settings.view, session_.lag(), !report_});
    if (covered) {
        return;
    }
    if (report_) {
        report_->draw();
    } else if (pause_) {
        draw_pause();
    } else if (cards_) {
        cards_->draw();
    } else if (const float left = hint_seconds - to_seconds(session_.world().now()); left > 0 && !watching_) {
        const std::array row{context_.hint("move", "guide.move"), context_.hint("dash", "guide.dash"),
                             context_.hint("pause", "guide.pause")};
        ui::hints(context_.graphics, row, {960, 960}, saturate(left));
    }
}

}  // namespace gwimun::app
