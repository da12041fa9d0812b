#include "view/lab/showmanship.hpp"

#include <utility>

namespace gwimun::view::lab {

using feel::Effect;

void Showmanship::configure(const feel::Settings& settings) {
    for (Lamp& lamp : lamps) {
        lamp.button.configure(settings.button);
        lamp.response.configure(settings.response);
    }
    score.configure(settings.tween);
    count_in.configure(settings.count_in);
    fade.configure(settings.fade);
    caption.configure(settings.timed_text);
    presets_ = settings.presets;
    pop_ = settings.pop;
    grades_ = settings.timing_grade;
}

void Showmanship::start_count(Pulses& pulses) {
    const feel::CountInDef& def = count_in.def();
    count_in.start();
    beat_began = true;
    since_go = -static_cast<float>(def.beats) * def.beat.count() * def.gain;
    pulses.fire(Effect::count_in);
}

void Showmanship::press(Key key, Pulses& pulses) {
    Lamp& lamp = lamps.at(static_cast<std::size_t>(key));
    lamp.button.press();
    lamp.response.answer();  // A press that came to nothing is not held against this one.
    lamp.response.press();
    pulses.fire({Effect::button, Effect::response});
    if (key == Key::fire && awaits_beat() && *since_go > -beat_reach) {
        judgement = feel::judge(grades_, feel::Seconds{*since_go});
        pulses.fire(Effect::timing_grade, *std::exchange(since_go, std::nullopt));
    }
}

void Showmanship::answer(const Event& event, int points, Pulses& pulses) {
    using Kind = Event::Kind;
    constexpr std::array<std::pair<Kind, Key>, 6> answers{{{Kind::turned, Key::run},
                                                           {Kind::jumped, Key::jump},
                                                           {Kind::double_jumped, Key::jump},
                                                           {Kind::dashed, Key::dash},
                                                           {Kind::fired, Key::fire},
                                                           {Kind::pulled, Key::lob}}};
    for (const auto& [kind, key] : answers) {
        if (kind == event.kind) {
            lamps.at(static_cast<std::size_t>(key)).response.answer();
        }
    }
    if (event.kind == Kind::killed) {
        score.retarget(score.target() + static_cast<float>(points));
        for (int i = 0; i < 5; ++i) {
            const auto across = static_cast<float>(i - 2);
            prizes.push_back({event.at + Vec2{across * 9, square(across) * 1.5F - 28},
                              feel::Tween(feel::staggered(presets_, pop_, i))});
            prizes.back().scale.start(0, 1);
        }
        pulses.fire({Effect::tween, Effect::pop});
    }
}

void Showmanship::follow(const Yard& yard, const Input& input, feel::Seconds real_dt, Pulses& pulses) {
    for (Lamp& lamp : lamps) {
        lamp.button.advance(real_dt);
        lamp.response.advance(real_dt);
    }
    score.advance(real_dt);
    for (Prize& prize : prizes) {
        prize.scale.advance(real_dt);
        prize.age += prize.scale.done() ? real_dt.count() : 0;
    }
    std::erase_if(prizes, [](const Prize& prize) { return prize.age >= prize_seconds; });
    beat_began = count_in.advance(real_dt);
    if (since_go) {
        *since_go += real_dt.count();
    }
    covered = fade.advance(real_dt);
    caption.advance(real_dt);

    const std::array pressed{input.run != 0 && input.run * before_.run <= 0, input.jump, input.dash,
                             input.fire && !before_.fire, input.lob};
    before_ = input;
    for (std::size_t key = 0; key < pressed.size(); ++key) {
        if (pressed.at(key)) {
            press(static_cast<Key>(key), pulses);
        }
    }
    for (const Event& event : yard.events()) {
        answer(event, yard.rules().quarry.points, pulses);
    }
}

}  // namespace gwimun::view::lab
