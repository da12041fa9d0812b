// Seeded random play, with ordinary numbers and with hostile ones.

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <memory>
#include <type_traits>
#include <vector>

#include <gtest/gtest.h>

#include <feel/feel.hpp>

#include "dice.hpp"

namespace feel {
namespace {

constexpr Seconds frame{1.0F / 60.0F};

/// The classes that hold several effects, and the effects that only some genres need.
struct Extras {
    Camera camera;
    Motion motion;
    Picture picture;
    Coyote coyote;
    GravityEase gravity;
    ControlLock lock;
    Button button;
    Response response;
    Haptics haptics;
    SoundGate gate;
    Volume volume;
    Anticipation pull;
    Trail trail;
    CountIn count_in;
    Fade fade;
    TimedText text;
    Recorder recorder;
    Vec2 moved;
    float mean_gravity = 1.0F;

    void configure(Dice& d) {
        camera.configure({{d.number(5.0F), d.seconds(), d.number()},
                          {d.number(), d.number(), d.number()},
                          {d.number(), d.number(), d.number()},
                          {d.number(), d.number(), d.number()},
                          {d.number(), d.number(), d.number(), d.number()},
                          d.number(9.0F),
                          d.below(2) == 0});
        motion.configure({{d.number(), d.number()},
                          {d.number(), d.number(), d.number(), d.number()},
                          {d.number(), d.seconds(), d.number(), d.number(), d.number()}});
        picture.configure({.emissive = {d.seconds(), d.number(), d.number()}, .solid = d.below(2) == 0});
        coyote.configure({d.seconds(), d.seconds(), d.number()});
        gravity.configure({d.number(), d.number()});
        lock.configure({d.seconds(), d.number()});
        button.configure({d.number(), d.seconds(), d.number(), d.number()});
        response.configure({d.seconds(), d.number(), d.number()});
        haptics.configure({d.seconds(), d.number()});
        gate.configure({d.seconds(), d.number()});
        volume.configure({d.seconds(0.01F), d.number()});
        pull.configure({d.seconds(), d.number(), d.number()});
        trail.configure({d.seconds(), d.seconds(0.05F), d.number(), d.number()});
        count_in.configure({d.below(3) - 1, d.seconds(), d.number()});
        fade.configure({d.seconds(), static_cast<Ease>(d.below(12)), d.number()});
        text.configure({d.seconds(), d.seconds(), d.seconds(), d.number()});
    }

    void trigger(Dice& d) {
        camera.set_in_flight(d.below(4) == 0);
        camera.land({d.number(), d.number(), d.number(), d.number(), d.seconds()});
        camera.punch(d.number());
        motion.steer(d.vector(99.0F));
        motion.push(d.vector(99.0F));
        motion.recoil(d.vector(1.0F), d.number());
        motion.hit(d.vector(99.0F), d.vector(9.0F));
        motion.block(d.vector(1.0F));
        picture.flash(d.colour());
        picture.squash(d.number(2.0F));
        coyote.stand();
        gravity.trigger(d.seconds());
        lock.lock(d.seconds());
        button.pointer_down({d.vector(9.0F), d.vector(9.0F)}, d.vector(9.0F));
        response.press();
        haptics.request({d.number(), d.seconds()});
        gate.admit(d.below(99));
        volume.set_target(d.number());
        pull.start(d.vector(1.0F));
        trail.advance(d.seconds(0.03F), d.vector(99.0F));
        count_in.start();
        fade.dip();
        text.restart();
        recorder.record({.step = {d.seconds(), d.seconds(), d.seconds()},
                         .shake_px = d.number(20.0F),
                         .zoom = d.number(),
                         .fov_degrees = d.number(),
                         .pixel_scale = d.number(),
                         .locked = true,
                         .jumped_after = d.seconds(),
                         .hitbox_drift_px = d.number(),
                         .scale = d.vector(2.0F),
                         .enemy_blink = d.number(),
                         .glare = d.number()});
    }

    void let_go() {
        motion.steer({});
        volume.set_target(0.0F);
    }

    void advance(Seconds dt) {
        const auto each = [dt](auto&... effect) { (effect.advance(dt), ...); };
        each(camera, picture, coyote, lock, button, response, haptics, gate, volume, pull, trail, count_in, fade, text);
        moved = motion.advance(dt);
        mean_gravity = gravity.advance(dt);
    }

    /// Numbers that are all 0 at rest.
    [[nodiscard]] std::vector<float> readings() const {
        const auto flag = [](bool live) { return live ? 1.0F : 0.0F; };
        std::vector all{camera.zoom() - 1.0F,
                        camera.fov_degrees(),
                        camera.pose().pitch,
                        camera.pose().roll,
                        picture.emissive().g,
                        picture.scale().x - 1.0F,
                        mean_gravity - 1.0F,
                        button.scale() - 1.0F,
                        response.glow(),
                        haptics.strength(),
                        volume.value(),
                        fade.opacity(),
                        count_in.beat_progress() - 1.0F,
                        flag(coyote.open()),
                        flag(lock.locked()),
                        flag(pull.active()),
                        flag(!text.done("a."))};
        for (const Vec2 v : {camera.offset(), motion.velocity(), moved, pull.offset()}) {
            all.insert(all.end(), {v.x, v.y});
        }
        for (const Afterimage& image : trail.images()) {
            all.insert(all.end(), {1.0F, image.position.x, image.position.y, image.opacity});
        }
        return all;
    }
};

static_assert(std::is_trivially_copyable_v<Extras> && std::is_trivially_copyable_v<Settings>);

bool all_finite(const std::vector<float>& values) {
    return std::ranges::all_of(values, [](float value) { return std::isfinite(value); });
}

bool all_zero(const std::vector<float>& values) {
    return std::ranges::all_of(values, [](float value) { return value == 0.0F; });
}

/// The basic effects, all at once. Being trivially copyable, none of them can own memory.
struct Scene {
    TimeScale time;
    CameraBump bump;
    ZoomBump zoom;
    Shake shake;
    Blink blink;
    Squash squash;
    SpriteOffset sprite;
    InputBuffer buffer;
    MotionLayer motion;
    Knockback knockback;
    KnockbackDef tick_def;
    TickKnockback ticked;
    Tween tween;
    ParticlePool pool;
    Vec2 moved;

    void configure(Dice& d) {
        time.configure({{d.number(), d.seconds(), d.number()},
                        {d.number(), d.number(), d.number(), d.number(), d.seconds(), d.number()}});
        bump.configure({d.number(), d.number(5.0F), d.number()});
        zoom.configure({d.number(), d.number(), d.number()});
        shake.configure({d.number(5.0F), d.seconds(), d.number()});
        blink.configure({d.seconds(), d.number(), d.number(), d.number(), d.number()});
        squash.configure({d.number(), d.number(), d.number()});
        sprite.configure({d.number(), d.number(), d.number(5.0F), d.number()});
        buffer.configure({d.seconds(), d.seconds(), d.number()});
        motion.configure({d.number(), d.number()});
        tick_def = {d.number(), d.seconds(), d.number(), d.number(), d.number()};
        knockback.configure(tick_def);
        tween.configure({d.seconds(), static_cast<Ease>(d.below(12)), d.seconds(), d.number()});
        pool.configure({d.seconds(), d.number(), d.number()});
    }

    void trigger(Dice& d) {
        switch (d.below(8)) {
            case 0: time.hit_stop(d.seconds(0.15F)); break;
            case 1: time.slow_motion(d.below(24), d.number(), d.seconds()); break;
            case 2: time.end_slow_motion(d.below(24)); break;
            case 3:
                bump.add(d.vector(10.0F));
                bump.add_budgeted(d.vector(3.0F));
                zoom.trigger(d.number(0.05F));
                shake.trigger(d.number(), d.seconds());
                break;
            case 4:
                blink.trigger(d.colour());
                squash.trigger(d.number(2.0F));
                sprite.add(d.vector(3.0F));
                sprite.recoil(d.vector(1.0F), d.number());
                break;
            case 5:
                motion.add(d.vector(10.0F));
                knockback.hit(d.vector(500.0F), d.vector(50.0F));
                ticked.hit(tick_def, d.vector(500.0F), d.vector(50.0F));
                break;
            case 6:
                buffer.press();
                tween.start(d.number(), d.number());
                tween.retarget(d.number());
                break;
            default:
                pool.spawn({d.vector(99.0F), d.vector(99.0F), d.number(), d.vector(99.0F), d.seconds(3.0F), d.number(),
                            d.number(), d.number(), d.number(), d.colour(), 0, d.seconds(0.1F)});
        }
    }

    void advance(Seconds real_dt, Seconds game_dt) {
        buffer.advance(real_dt, game_dt);
        tween.advance(real_dt);
        bump.advance(game_dt);
        zoom.advance(game_dt);
        shake.advance(game_dt);
        blink.advance(game_dt);
        squash.advance(game_dt);
        sprite.advance(game_dt);
        pool.advance(game_dt);
        moved = motion.advance(game_dt) + knockback.advance(game_dt) + ticked.tick(tick_def);
    }

    void play(Seconds real_dt) { advance(real_dt, time.advance(real_dt).game); }

    /// Numbers that are all 0 at rest.
    [[nodiscard]] std::vector<float> readings() const {
        const Colour flash = blink.colour();
        std::vector all{time.scale() - 1.0F,
                        time.music_rate() - 1.0F,
                        zoom.zoom() - 1.0F,
                        flash.r,
                        flash.g,
                        flash.b,
                        flash.a,
                        tween.value() - tween.target(),
                        buffer.pending() ? 1.0F : 0.0F};
        for (const Vec2 v : {bump.offset(), shake.offset(), squash.scale() - Vec2{1.0F, 1.0F}, sprite.offset(),
                             motion.velocity(), knockback.velocity(), ticked.velocity, moved}) {
            all.insert(all.end(), {v.x, v.y});
        }
        for (const Particle& p : pool.particles()) {
            all.insert(all.end(), {1.0F, p.position.x, p.position.y, p.size, p.rotation, p.colour.a, p.progress()});
        }
        return all;
    }

    [[nodiscard]] bool finite() const { return all_finite(readings()); }

    [[nodiscard]] bool at_rest() const { return all_zero(readings()); }
};

static_assert(std::is_trivially_copyable_v<Scene>);

TEST(FeelProperty, AfterAnyMixTheScaleIsExactlyOneAndEveryOffsetZero) {
    for (std::uint32_t seed = 0; seed < 100; ++seed) {
        Dice dice(seed, false);
        const auto scene = std::make_unique<Scene>();
        for (int i = 0; i < 200; ++i) {
            scene->trigger(dice);
            scene->play(dice.seconds(0.03F));
        }
        ASSERT_FALSE(scene->at_rest()) << "seed " << seed;
        for (int i = 0; i < 6 * 60; ++i) {
            scene->play(frame);
        }
        ASSERT_TRUE(scene->at_rest()) << "seed " << seed;
        ASSERT_EQ(scene->time.advance(frame).game, frame) << "seed " << seed;
    }
}

TEST(FeelProperty, HostileNumbersPoisonNothing) {
    for (std::uint32_t seed = 0; seed < 200; ++seed) {
        Dice dice(seed, true);
        const auto scene = std::make_unique<Scene>();
        for (int i = 0; i < 200; ++i) {
            if (i % 40 == 0) {
                scene->configure(dice);
            }
            scene->trigger(dice);
            ASSERT_TRUE(scene->finite()) << "seed " << seed;
            const TimeStep step = scene->time.advance(dice.seconds(0.03F));
            ASSERT_TRUE(step.game.count() >= 0.0F && step.game.count() <= step.real.count()) << "seed " << seed;
            const Seconds real_dt = dice.seconds(0.03F);
            scene->advance(real_dt, dice.seconds(0.03F));
            ASSERT_TRUE(scene->finite()) << "seed " << seed;
        }
        // The longest timers run for an hour, and the slowest per-tick decay for under a minute.
        for (int i = 0; i < 60 * 60; ++i) {
            scene->play(Seconds{10.0F});
        }
        ASSERT_TRUE(scene->at_rest()) << "seed " << seed;
    }
}

TEST(FeelProperty, TheExtrasComeToRestAfterAnyNumbers) {
    for (std::uint32_t seed = 0; seed < 300; ++seed) {
        Dice dice(seed, seed % 3 != 0);
        Extras extras;
        for (int i = 0; i < 60; ++i) {
            if (i % 20 == 0) {
                extras.configure(dice);
            }
            extras.trigger(dice);
            ASSERT_TRUE(all_finite(extras.readings())) << "seed " << seed;
            extras.advance(dice.seconds(0.03F));
            ASSERT_TRUE(all_finite(extras.readings())) << "seed " << seed;
        }
        const Diagnosis diagnosis = extras.recorder.diagnosis();
        for (const Finding& finding : diagnosis.findings()) {
            ASSERT_TRUE(all_finite({finding.measured, finding.limit, finding.last_seen.count()})) << "seed " << seed;
        }
        extras.let_go();
        for (int hour = 0; hour < 40; ++hour) {
            extras.advance(Seconds{3600.0F});
        }
        ASSERT_TRUE(all_zero(extras.readings())) << "seed " << seed;
    }
}

TEST(FeelProperty, EveryFunctionGivesFiniteNumbers) {
    Dice d(3, true);
    for (int i = 0; i < 20'000; ++i) {
        const Landing landing = land({d.number(), d.number(), d.number(), d.number(), d.number(), d.number(),
                                      d.number(), d.seconds(), d.number(), d.number(), d.seconds(), d.number()},
                                     d.number(9.0F));
        const Pan sides = pan({d.number(), d.number()}, d.number());
        const Reverb room = reverb({d.number(), d.number(), d.number(), d.number(), d.number()}, d.number());
        const Presets presets{.knockback_weakest = d.number(), .flash_longest = d.seconds(), .stagger = d.seconds()};
        ASSERT_TRUE(all_finite({landing.power, landing.bump_px, landing.zoom, landing.shake_power,
                                landing.shake_length.count(), landing.lock.count(), sides.position, sides.left,
                                sides.right, room.dry, room.wet, pitch({d.number(), d.number()}, d.number()),
                                judge({d.seconds(), d.seconds(), d.seconds(), d.number()}, d.seconds()).emphasis,
                                rig_pose({d.number(), d.number(), d.number(), d.number()}, d.vector(9.0F)).roll,
                                solid_scale(d.vector(2.0F)).x, knockback_impulse(presets, d.number()),
                                particle_life(presets, Lifetime::flash, d.number()).count(),
                                staggered(presets, {.delay = d.seconds()}, d.below(9) - 3).delay.count()}))
            << "round " << i;
    }
}

TEST(FeelProperty, ParticlesFlyAlikeInOneStepAndInMany) {
    Dice dice(5, false);
    const auto pool = std::make_unique<ParticlePool>();
    const auto flown = [&](const Particle& particle, int steps) {
        pool->clear();
        pool->spawn(particle);
        for (int i = 0; i < steps; ++i) {
            pool->advance(Seconds{0.5F / static_cast<float>(steps)});
        }
        return pool->particles().front().position;
    };
    for (int i = 0; i < 300; ++i) {
        const Particle particle{.velocity = dice.vector(500.0F),
                                .drag = dice.number(0.4F),
                                .gravity = dice.vector(900.0F),
                                .life = Seconds{1.0F}};
        for (const int steps : {8, 15, 72, 120}) {
            const Vec2 error = flown(particle, steps) - flown(particle, 1);
            ASSERT_LT(std::hypot(error.x, error.y), 2e-3F) << "drag " << particle.drag << ", " << steps << " steps";
        }
    }
}

TEST(FeelProperty, GameTimeDoesNotDependOnTheFrameRate) {
    const auto game_seconds = [](std::uint32_t seed, int hz) {
        Dice dice(seed, false);
        TimeScale time;
        double total = 0.0;
        for (int sixth = 0; sixth < 30; ++sixth) {
            time.hit_stop(dice.seconds(0.2F));
            const int id = dice.below(4);
            const float factor = dice.number();
            time.slow_motion(id, factor, dice.seconds(0.6F));
            for (int i = 0; i < hz / 6; ++i) {
                total += time.advance(Seconds{1.0F / static_cast<float>(hz)}).game.count();
            }
        }
        return total;
    };
    for (std::uint32_t seed = 0; seed < 50; ++seed) {
        for (const int hz : {6, 30, 144, 240}) {
            ASSERT_NEAR(game_seconds(seed, hz), game_seconds(seed, 60), 1e-4) << "seed " << seed << ", " << hz << " Hz";
        }
    }
}

TEST(FeelProperty, TickKnockbackFollowsTheContinuousForm) {
    Dice dice(7, false);
    const KnockbackDef def{.scale = 3.0F};
    Knockback continuous{def};
    TickKnockback ticked;
    for (int tick = 0; tick < 5000; ++tick) {
        if (dice.below(12) == 0) {
            const Vec2 impulse = dice.vector(100.0F);
            const Vec2 lift = dice.vector(10.0F);
            continuous.hit(impulse, lift);
            ticked.hit(def, impulse, lift);
        }
        const Vec2 error = continuous.advance(frame) - ticked.tick(def);
        ASSERT_LT(std::hypot(error.x, error.y), 1e-3F) << "tick " << tick;
    }
}

TEST(FeelProperty, AGainOfZeroTurnsEveryEffectOff) {
    const auto scene = std::make_unique<Scene>();
    scene->time.configure({.hit_stop = {.gain = 0.0F}, .slow_motion = {.gain = 0.0F}});
    scene->bump.configure({.gain = 0.0F});
    scene->zoom.configure({.gain = 0.0F});
    scene->shake.configure({.gain = 0.0F});
    scene->blink.configure({.gain = 0.0F});
    scene->squash.configure({.gain = 0.0F});
    scene->sprite.configure({.gain = 0.0F});
    scene->buffer.configure({.gain = 0.0F});
    scene->motion.configure({.gain = 0.0F});
    scene->knockback.configure({.gain = 0.0F});
    scene->tick_def.gain = 0.0F;
    scene->tween.configure({.gain = 0.0F});
    scene->pool.configure({.gain = 0.0F});
    Dice dice(1, false);
    for (int i = 0; i < 200; ++i) {
        scene->trigger(dice);
        scene->play(frame);
        ASSERT_TRUE(scene->at_rest());
    }
}

}  // namespace
}  // namespace feel
