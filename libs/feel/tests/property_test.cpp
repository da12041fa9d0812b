// Seeded random play, with ordinary numbers and with hostile ones.

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <limits>
#include <memory>
#include <random>
#include <type_traits>
#include <vector>

#include <gtest/gtest.h>

#include <feel/feel.hpp>

namespace feel {
namespace {

constexpr Seconds frame{1.0F / 60.0F};

class Dice {
public:
    Dice(std::uint32_t seed, bool hostile) : engine_(seed), hostile_(hostile) {}

    int below(unsigned limit) { return static_cast<int>(engine_() % limit); }

    /// From 0 to `high`, except that hostile dice give an absurd number one time in three.
    float number(float high = 1.0F) {
        using Limits = std::numeric_limits<float>;
        constexpr std::array absurd{
            Limits::quiet_NaN(), Limits::infinity(), Limits::max(), Limits::denorm_min(), 1e9F, 1e-9F, 1.0F, 0.0F};
        if (hostile_ && below(3) == 0) {
            const float sign = below(2) == 0 ? 1.0F : -1.0F;
            return sign * absurd.at(engine_() % absurd.size());
        }
        return high * static_cast<float>(below(10'001)) / 10'000.0F;
    }

    Seconds seconds(float high = 1.0F) { return Seconds{number(high)}; }
    Vec2 vector(float high) { return Vec2{number(2.0F * high), number(2.0F * high)} - Vec2{high, high}; }
    Colour colour() { return {number(), number(), number(), number()}; }

private:
    std::mt19937 engine_;
    bool hostile_;
};

/// Every effect at once. Being trivially copyable, none of them can own memory.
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

    [[nodiscard]] bool finite() const {
        return std::ranges::all_of(readings(), [](float value) { return std::isfinite(value); });
    }

    [[nodiscard]] bool at_rest() const {
        return std::ranges::all_of(readings(), [](float value) { return value == 0.0F; });
    }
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
