#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include <feel/feel.hpp>

namespace feel {

/// A frame at its busiest: every effect is advanced, triggered and read, the pool is refilled to the brim, and the
/// doctor records it all. The tests and the benchmark share it.
class BusyScene {
public:
    /// `burst` is how many particles in a row have the same drag.
    explicit BusyScene(const Settings& settings, unsigned burst = 16) : settings_(settings), burst_(burst) {}

    void play(Seconds real_dt) {
        const TimeStep step = time_.advance(real_dt);
        play_world(step.game);
        play_controls(step);
        play_interface(step.real);
        play_sound(step.real);
        time_.hit_stop(settings_.presets.hit_stop_light);
        time_.slow_motion(0, settings_.presets.slow_dash_factor, settings_.presets.slow_dash_length);
        show(Effect::hit_stop, time_.stopped());
        show(Effect::slow_motion, 1.0F - time_.music_rate());
        recorder_.record({.step = step,
                          .shake_px = shaken_.shake_px(),
                          .zoom = bumped_.zoom(),
                          .locked = lock_.locked(),
                          .scale = picture_.scale(),
                          .enemy_blink = picture_.blink().a,
                          .particles = pool_.particles().size()});
    }

    /// A number that is 0 unless the effect did something on the last frame.
    [[nodiscard]] float reading(Effect effect) const { return readings_.at(static_cast<std::size_t>(effect)); }
    [[nodiscard]] const Recorder& recorder() const { return recorder_; }

private:
    void show(Effect effect, float reading) { readings_.at(static_cast<std::size_t>(effect)) = reading; }
    void show(Effect effect, bool live) { show(effect, live ? 1.0F : 0.0F); }

    float roll() {
        seed_ = seed_ * 1'664'525U + 1'013'904'223U;
        return static_cast<float>(seed_ >> 8U) / 16'777'216.0F;
    }

    void play_world(Seconds dt) {
        constexpr Vec2 right{1.0F, 0.0F};
        const Presets& presets = settings_.presets;
        shaken_.advance(dt);
        bumped_.advance(dt);
        shaken_.shake();
        bumped_.bump_budgeted(right * presets.bump_fire_px);
        bumped_.punch();
        show(Effect::shake, shaken_.offset().x);
        show(Effect::camera_bump, bumped_.offset().x);
        show(Effect::zoom_bump, bumped_.zoom() - 1.0F);
        show(Effect::fov_bump, bumped_.fov_degrees());
        show(Effect::rig, shaken_.pose().yaw + bumped_.pose().yaw);

        picture_.advance(dt);
        picture_.recoil(right, roll());
        picture_.squash(presets.squash_hit);
        picture_.flash();
        show(Effect::sprite_offset, picture_.offset().x);
        show(Effect::squash, picture_.scale().x - 1.0F);
        show(Effect::blink, picture_.blink().a);
        show(Effect::emissive, picture_.emissive().a);

        const float wanted = 100.0F * roll();
        motion_.steer({0.0F, wanted});
        position_ += motion_.advance(dt);
        motion_.recoil(right, roll());
        motion_.hit(right * knockback_impulse(presets, roll()));
        show(Effect::inertia, motion_.base().y - wanted);
        show(Effect::recoil, motion_.base().x);
        show(Effect::knockback, motion_.bump().x);

        show(Effect::gravity_ease, gravity_.advance(dt) - 1.0F);
        gravity_.trigger(presets.gravity_jump);
        show(Effect::landing, land(settings_.landing, 100.0F).power);
        pull_.advance(dt);
        pull_.start(right);
        show(Effect::anticipation, pull_.offset().x);
        trail_.advance(dt, position_);
        show(Effect::trail, !trail_.images().empty());
        play_particles(dt);
    }

    void play_particles(Seconds dt) {
        pool_.advance(dt);
        for (std::size_t room = ParticlePool::capacity - pool_.particles().size(); room > 0; --room) {
            drag_ = spawned_++ % burst_ == 0 ? 0.2F * roll() : drag_;
            pool_.spawn({.position = position_,
                         .velocity = {300.0F * roll(), -200.0F * roll()},
                         .drag = drag_,
                         .gravity = {0.0F, 600.0F},
                         .life = particle_life(settings_.presets, Lifetime::flash, roll()),
                         .growth = 2.0F,
                         .spin = 1.0F});
        }
        show(Effect::particles, static_cast<float>(pool_.particles().size()));
    }

    void play_controls(const TimeStep& step) {
        show(Effect::control_lock, lock_.advance(step.real).count());
        coyote_.advance(step.real, step.stopped);
        buffer_.advance(step.real, step.stopped);
        show(Effect::coyote, coyote_.consume());
        show(Effect::input_buffer, buffer_.consume());
        lock_.lock(settings_.landing.def.lock);
        coyote_.stand();
        buffer_.press();

        button_.advance(step.real);
        response_.advance(step.real);
        haptics_.advance(step.real);
        button_.pointer_down({}, {});
        response_.press();
        haptics_.request(haptic_pulses::tap);
        show(Effect::button, button_.scale() - 1.0F);
        show(Effect::response, response_.glow());
        show(Effect::haptics, haptics_.take().strength);
    }

    void play_interface(Seconds dt) {
        score_.advance(dt);
        pop_.advance(dt);
        score_.retarget(score_.target() + 1.0F);
        pop_.retarget(roll());
        show(Effect::tween, score_.value() - score_.target());
        show(Effect::pop, pop_.value() - pop_.target());

        count_in_.advance(dt);
        if (!count_in_.active()) {
            count_in_.start();
        }
        show(Effect::count_in, count_in_.count() > 0);
        show(Effect::timing_grade, judge(settings_.timing_grade, Seconds{0.1F * roll()}).emphasis);

        fade_.advance(dt);
        if (fade_.opacity() == 0.0F) {
            fade_.dip();
        }
        show(Effect::fade, fade_.opacity() * (1.0F - fade_.opacity()));

        constexpr std::string_view line = "The gate is open, and something has come through. Run.";
        text_.advance(dt);
        if (text_.done(line)) {
            text_.restart();
        }
        show(Effect::timed_text, !text_.done(line));
    }

    void play_sound(Seconds dt) {
        gate_.advance(dt);
        gate_.admit(1);
        show(Effect::sound_gate, !gate_.admit(1));
        const float loudness = roll();
        volume_.advance(dt);
        volume_.set_target(loudness);
        show(Effect::volume, volume_.value() - loudness);
        show(Effect::pitch, pitch(settings_.pitch, roll()) - 1.0F);
        show(Effect::pan, pan(settings_.pan, 200.0F).position);
        show(Effect::reverb, reverb(settings_.reverb, 600.0F).wet);
    }

    Settings settings_;
    unsigned burst_;
    TimeScale time_{time_scale_def(settings_)};
    Camera shaken_{camera_def(settings_)};  // Two, so that the shake and the bump can be told apart.
    Camera bumped_{camera_def(settings_)};
    Motion motion_{motion_def(settings_)};
    Picture picture_{picture_def(settings_)};
    Coyote coyote_{settings_.coyote};
    InputBuffer buffer_{settings_.input_buffer};
    GravityEase gravity_{settings_.gravity_ease};
    ControlLock lock_{settings_.control_lock};
    ParticlePool pool_{settings_.particles};
    Tween score_{settings_.tween};
    Tween pop_{settings_.pop};
    Button button_{settings_.button};
    Response response_{settings_.response};
    Haptics haptics_{settings_.haptics};
    SoundGate gate_{settings_.sound_gate};
    Volume volume_{settings_.volume};
    Anticipation pull_{settings_.anticipation};
    Trail trail_{settings_.trail};
    CountIn count_in_{settings_.count_in};
    Fade fade_{settings_.fade};
    TimedText text_{settings_.timed_text};
    Recorder recorder_;
    std::array<float, effect_count> readings_{};
    Vec2 position_;
    std::uint32_t seed_ = 1;
    unsigned spawned_ = 0;
    float drag_ = 0.0F;
};

}  // namespace feel
