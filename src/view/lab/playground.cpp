#include "view/lab/playground.hpp"

#include <utility>

namespace gwimun::view::lab {
namespace {

using content::LabAct;
using feel::Effect;
using feel::Seconds;

constexpr Seconds doctors_memory{5};
constexpr float late_seconds = 0.03F;
constexpr float early_seconds = 0.08F;

}  // namespace

Playground::Playground(const content::LabRules& rules, const Sound& sound, const feel::Settings& settings)
    : yard_(rules), noises_(sound, yard_, pulses_) {
    configure(settings);
}

void Playground::configure(const feel::Settings& settings) {
    settings_ = feel::sanitised(settings);
    yard_.configure(settings_);
    reactions_.configure(settings_, solid_);
    show_.configure(settings_);
    noises_.configure(settings_);
    recorder_ = {};  // What it saw was the work of other settings.
}

feel::Diagnosis Playground::diagnosis() const { return feel::diagnose(settings_, recorder_, doctors_memory); }

void Playground::set_mistake(Mistake mistake) {
    mistake_ = mistake;
    reactions_.debris().set_all_additive(mistake == Mistake::all_additive);
    recorder_ = {};
}

void Playground::restart(Vec2 feet, bool solid) {
    solid_ = solid;
    changing_view_ = false;
    script_.clear();
    yard_.restart({feet.x, solid ? 0 : feet.y}, solid);
    reactions_.configure(settings_, solid);
    reactions_.cut();
}

void Playground::set_view(bool solid) { restart({yard_.rules().start, 0}, solid); }

void Playground::dip() {
    show_.fade.dip();
    pulses_.fire(Effect::fade);
}

void Playground::change_view() {
    changing_view_ = !changing_view_;
    dip();
}

void Playground::demonstrate(Effect effect) {
    const content::LabDemo& demo = yard_.rules().demo(effect);
    const bool side_only = demo.start.y != 0 || effect == Effect::blink || effect == Effect::zoom_bump;
    restart(demo.start, demo.solid || (solid_ && !side_only));
    script_ = demo.lines;
    script_seconds_ = 0;
    beat_error_ = random_.between(-0.1F, 0.1F);
}

bool Playground::perform(const content::LabDemo::Line& line, Input& input) {
    const Hero& hero = yard_.hero();
    const bool over = script_seconds_ >= line.until;
    const auto when = [&](bool due, bool& press) {
        press = press || due;
        return due || over;
    };
    switch (line.act) {
        case LabAct::left: input.run = -1; break;
        case LabAct::right: input.run = 1; break;
        case LabAct::jump: input.jump = true; break;
        case LabAct::dash: input.dash = true; break;
        case LabAct::fire: input.fire = true; break;
        case LabAct::lob: input.lob = true; break;
        case LabAct::late_jump: return when(!hero.standing && yard_.air_time() >= late_seconds, input.jump);
        case LabAct::early_jump: return when(-hero.feet.y < hero.falling * early_seconds, input.jump);
        case LabAct::on_the_beat: return when(show_.since_go.value_or(-1) >= beat_error_, input.fire);
        case LabAct::count_in: show_.start_count(pulses_); break;
        case LabAct::dip: dip(); break;
        case LabAct::caption:
            show_.caption.restart();
            pulses_.fire(Effect::timed_text);
            break;
        case LabAct::volley: noises_.volley(); break;
    }
    return over;
}

void Playground::step(float real_seconds) {
    Input input = std::exchange(waiting_, {.run = waiting_.run, .fire = waiting_.fire});
    const feel::TimeStep time = reactions_.pass_time(Seconds{real_seconds});
    pulses_.advance(time);
    script_seconds_ += time.game.count();
    show_.beat_began = false;
    for (auto line = script_.begin(); line != script_.end();) {
        line = script_seconds_ >= line->from && perform(*line, input) ? script_.erase(line) : line + 1;
    }
    const bool counted_in = show_.beat_began;
    yard_.step(input, time);
    reactions_.follow(time);
    show_.follow(yard_, input, time.real, pulses_);
    show_.beat_began = show_.beat_began || counted_in;
    noises_.follow(show_, time.real, reactions_.time().music_rate());

    feel::Observation seen{.step = time, .locked = yard_.locked()};
    const feel::InputBufferDef buffer = settings_.input_buffer;
    seen.buffers_input = std::min(buffer.window * buffer.gain, buffer.longest) > Seconds{};
    if (const Pulses::Pulse& late = pulses_[Effect::coyote]; late.age == 0) {
        seen.jumped_after = Seconds{late.value};
    }
    if (mistake_ == Mistake::offset_in_physics) {
        const float drift = reactions_.hero_offset().x / magnification;
        yard_.drag_hitbox(drift * time.game.count() * feel::frames_per_second);
        seen.hitbox_drift_px = std::abs(drift);
    }
    reactions_.observe(seen);
    recorder_.record(seen);
    if (show_.covered && changing_view_) {
        set_view(!solid_);
    }
}

void Playground::update(const Input& input, float real_seconds) {
    if (input != Input{}) {
        script_.clear();
    }
    const bool tapped = waiting_.fire && !fire_taken_;
    fire_taken_ = fire_taken_ && input.fire;
    waiting_ = {input.run, input.fire || tapped, input.jump || waiting_.jump, input.dash || waiting_.dash,
                input.lob || waiting_.lob};
    const auto rate = static_cast<float>(frame_rate_);
    // A display at about the same rate gets whole steps, or its jitter would show as a stutter.
    const float steps = real_seconds * rate;
    const float whole = std::round(steps);
    owed_steps_ += whole >= 1 && std::abs(steps - whole) < 0.05F ? whole : steps;
    for (; owed_steps_ >= 0.999F; owed_steps_ -= 1) {
        step(1 / rate);
        fire_taken_ = waiting_.fire = input.fire;
    }
}

}  // namespace gwimun::view::lab
