#include "app/runs/session.hpp"

#include "app/runs/recording.hpp"
#include "app/saves/suspended_run.hpp"
#include "content/feel_effects.hpp"

namespace gwimun::app {

Session::Session(const content::Content& content, const RunPlan& plan)
    : world_(content, plan.resumes ? plan.resumes->field.config : plan.config.as<field::RunConfig>()),
      until_(plan.until),
      dash_(feel_settings(content).input_buffer) {
    if (plan.resumes) {
        static_cast<field::State&>(world_) = plan.resumes->field.state;
        world_.events.clear();
    }
    recording_ = plan.resumes ? Recording::take_up(plan, plan.resumes->field.tape) : Recording::begin(plan, world_);
    if (plan.bot != nullptr) {
        bot_.emplace(*plan.bot, plan.config.seed);
    }
}

Session::~Session() {
    if (recording_) {
        recording_->close(world_);
    }
}

void Session::suspend_into(SavedField& saved) const {
    saved.config = world_.config;
    saved.state = static_cast<const field::State&>(world_);
    saved.tape = recording_ ? recording_->tape() : SavedTape{};
}

feel::TimeStep Session::pass_time(float real_seconds) {
    const feel::TimeStep step = pacer_.pass_time(real_seconds);
    dash_.advance(step.real, step.stopped);
    return step;
}

void Session::play(const Hands& hands) {
    if (hands.dash_pressed) {
        dash_.press();
    }
    const auto tick_once = [&] {
        step(bot_ ? bot_->decide(world_)
                  : field::Input{hands.move, hands.aim, world_.can_dash() && dash_.consume(), {}});
    };
    pacer_.run([this] { return waiting(); }, tick_once);
    if (waiting()) {
        dash_.consume();
    }
}

std::optional<field::Input> Session::bot_choice() {
    if (bot_ && !bot_choice_ && !world_.build.offer.empty()) {
        bot_choice_ = bot_->decide(world_);
    }
    return bot_choice_;
}

void Session::answer(const field::Input& choice) {
    if (!world_.build.offer.empty()) {
        bot_choice_.reset();
        step(choice);
    }
}

void Session::tick() {
    if (!waiting()) {
        step(bot_ ? bot_->decide(world_) : field::Input{});
    }
}

void Session::intervene(const std::function<void(field::World&)>& change) {
    if (recording_) {
        recording_->close(world_, replay::Ending::at_a_change);
    }
    touched_ = true;
    world_.events.clear();
    change(world_);
    dash_.configure(feel_settings(world_.content).input_buffer);
    if (after_step) {
        after_step();
    }
}

void Session::step(const field::Input& input) {
    field::step(world_, input);
    if (recording_) {
        recording_->add(world_, replay::row_of(input));
    }
    if (after_step) {
        after_step();
    }
}

}  // namespace gwimun::app
