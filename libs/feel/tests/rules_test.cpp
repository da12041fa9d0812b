// The rules that the golden table has no row for.

#include <chrono>
#include <cmath>
#include <limits>
#include <memory>

#include <gtest/gtest.h>

#include <feel/feel.hpp>

namespace feel {
namespace {

using namespace std::chrono_literals;

constexpr Seconds frame{1.0F / 60.0F};
constexpr float nan = std::numeric_limits<float>::quiet_NaN();

TEST(FeelSettings, AreClampedAndNanTakesTheDefault) {
    const CameraBump bump{{.keep_per_frame = 7.0F, .budget_px = nan, .gain = -1.0F}};
    EXPECT_LT(bump.def().keep_per_frame, 1.0F);
    EXPECT_EQ(bump.def().budget_px, CameraBumpDef{}.budget_px);
    EXPECT_EQ(bump.def().gain, 0.0F);
}

TEST(FeelSettings, ANegativeOrNanStepIsNoStep) {
    CameraBump bump;
    bump.add({3.0F, 0.0F});
    bump.advance(-1s);
    bump.advance(Seconds{nan});
    EXPECT_EQ(bump.offset().x, 3.0F);
}

TEST(FeelTimeScale, AnEndlessStopIsCut) {
    TimeScale time;
    time.hit_stop(Seconds{std::numeric_limits<float>::infinity()});
    EXPECT_EQ(time.advance(1s).stopped.count(), HitStopDef{}.longest.count());
}

TEST(FeelTimeScale, TheSameIdReplacesAndCanBeEnded) {
    TimeScale time;
    time.slow_motion(5, 0.3F, 5s);
    time.slow_motion(5, 0.5F, 5s);
    time.advance(1s);
    EXPECT_FLOAT_EQ(time.scale(), 0.6F);
    EXPECT_EQ(time.music_rate(), 0.9F);
    time.end_slow_motion(5);
    time.advance(1s);
    EXPECT_EQ(time.scale(), 1.0F);
    EXPECT_EQ(time.music_rate(), 1.0F);
}

TEST(FeelTimeScale, WhenFullItRefusesOnlyNewIds) {
    TimeScale time;
    for (std::size_t id = 0; id < TimeScale::max_slow_motions; ++id) {
        EXPECT_TRUE(time.slow_motion(static_cast<int>(id), 0.9F, 1s));
    }
    EXPECT_FALSE(time.slow_motion(99, 0.9F, 1s));
    EXPECT_TRUE(time.slow_motion(3, 0.9F, 1s));
    time.advance(1s);
    EXPECT_TRUE(time.slow_motion(99, 0.9F, 1s));
}

TEST(FeelCameraBump, BudgetedBumpsShareALimitThatOthersIgnore) {
    CameraBump bump;
    for (int weapon = 0; weapon < 6; ++weapon) {
        bump.add_budgeted({3.0F, 4.0F});
    }
    EXPECT_FLOAT_EQ(std::hypot(bump.offset().x, bump.offset().y), 3.0F);
    bump.add({6.0F, 8.0F});
    EXPECT_FLOAT_EQ(std::hypot(bump.offset().x, bump.offset().y), 13.0F);
}

TEST(FeelShake, AWeakShakeReplacesAStrongOneThatHasFaded) {
    Shake shake;
    shake.trigger(1.0F, 1s);
    shake.advance(900ms);
    shake.trigger(0.2F);
    EXPECT_FLOAT_EQ(shake.amplitude_px(), 0.5F);
}

TEST(FeelInputBuffer, APressDiesAt300MsEvenInALock) {
    InputBuffer buffer;
    buffer.press();
    buffer.advance(299ms, 299ms);
    EXPECT_TRUE(buffer.pending());
    buffer.advance(1ms, 1ms);
    EXPECT_FALSE(buffer.pending());
}

TEST(FeelInputBuffer, WithNoGainAPressStillActsAtOnce) {
    InputBuffer buffer{{.gain = 0.0F}};
    buffer.press();
    EXPECT_TRUE(buffer.consume());
    EXPECT_FALSE(buffer.consume());
}

TEST(FeelTickKnockback, RepeatsGetNoLiftAndTheWindowIs24Ticks) {
    TickKnockback body;
    body.hit({}, {60.0F, 0.0F}, {0.0F, -48.0F});
    body.hit({}, {60.0F, 0.0F}, {0.0F, -48.0F});
    EXPECT_EQ(body, (TickKnockback{{70.0F, -48.0F}, 24}));
}

TEST(FeelTickKnockback, AHitWithNoForceOpensNoWindow) {
    TickKnockback body;
    body.hit({}, {});
    body.hit({}, {nan, nan});
    EXPECT_EQ(body, TickKnockback{});
}

TEST(FeelTickKnockback, RecoversFromACorruptState) {
    TickKnockback body{{nan, 1.0F}, -5};
    EXPECT_EQ(body.tick({}), Vec2{});
    EXPECT_EQ(body, TickKnockback{});
}

// A constant expression can hold no call into libm.
static_assert([] {
    TickKnockback body;
    body.hit({}, {-900.0F, 400.0F});
    for (int tick = 0; tick < 180; ++tick) {
        body.tick({});
    }
    return body == TickKnockback{};
}());

TEST(FeelParticles, FollowThePerFrameLoopAtEveryRate) {
    for (const float drag : {0.0F, 1e-4F, 0.08F, 1.0F}) {
        Particle expected{.velocity = {120.0F, -300.0F}, .drag = drag, .gravity = {0.0F, 900.0F}, .life = 2s};
        expected.spin = 3.0F;
        expected.growth = 4.0F;
        const Particle spawned = expected;
        for (int i = 0; i < 60; ++i) {
            expected.position += expected.velocity / 60.0F;
            expected.velocity = expected.velocity * (1.0F - drag) + expected.gravity / 60.0F;
        }
        for (const int hz : {30, 60, 144, 240}) {
            const auto pool = std::make_unique<ParticlePool>();
            pool->spawn(spawned);
            for (int i = 0; i < hz; ++i) {
                pool->advance(Seconds{1.0F / static_cast<float>(hz)});
            }
            const Particle& actual = pool->particles().front();
            EXPECT_NEAR(actual.position.x, expected.position.x, 0.01F) << drag << " at " << hz;
            EXPECT_NEAR(actual.position.y, expected.position.y, 0.01F) << drag << " at " << hz;
            EXPECT_NEAR(actual.rotation, 3.0F, 1e-3F);
            EXPECT_NEAR(actual.size, 5.0F, 1e-3F);
            EXPECT_EQ(actual.progress(), 0.5F);
        }
    }
}

TEST(FeelParticles, DieOnTimeAndKeepTheirOrder) {
    const auto pool = std::make_unique<ParticlePool>();
    pool->spawn({.life = 100ms, .tag = 1});
    pool->spawn({.life = 1s, .tag = 2});
    pool->spawn({.life = 1s, .tag = 3});
    for (int i = 0; i < 6; ++i) {
        EXPECT_EQ(pool->particles().size(), 3U);
        pool->advance(frame);
    }
    ASSERT_EQ(pool->particles().size(), 2U);
    EXPECT_EQ(pool->particles()[0].tag, 2);
    EXPECT_EQ(pool->particles()[1].tag, 3);
}

TEST(FeelParticles, TracesLeaveRoomForSparks) {
    const auto pool = std::make_unique<ParticlePool>();
    for (int round = 0; round < 2; ++round) {
        for (int i = 0; i < 3000; ++i) {
            pool->spawn({.life = 10s});
        }
        EXPECT_EQ(pool->particles().size(), 512U);
        EXPECT_TRUE(pool->spawn({.life = 100ms}));
        pool->advance(10s);
    }
}

TEST(FeelParticles, GainThinsSpawnsWithoutCountingThemAsDropped) {
    const auto pool = std::make_unique<ParticlePool>(ParticlePoolDef{.gain = 0.25F});
    for (int i = 0; i < 100; ++i) {
        pool->spawn({});
    }
    EXPECT_EQ(pool->particles().size(), 25U);
    EXPECT_EQ(pool->dropped(), 0U);
}

TEST(FeelEase, EveryCurveRunsFromExactlyZeroToExactlyOneWithoutAJump) {
    for (int index = 0; index <= static_cast<int>(Ease::smoothstep); ++index) {
        const auto curve = static_cast<Ease>(index);
        EXPECT_EQ(ease(curve, -1.0F), 0.0F);
        EXPECT_EQ(ease(curve, nan), 0.0F);
        EXPECT_EQ(ease(curve, 2.0F), 1.0F);
        for (int i = 0; i < 100; ++i) {
            const float t = static_cast<float>(i) / 100.0F;
            EXPECT_NEAR(ease(curve, t), ease(curve, t + 0.01F), 0.05F) << "curve " << index;
        }
    }
}

TEST(FeelTween, WaitsOutItsDelayAndRestartsOnlyForANewTarget) {
    Tween tween{{.duration = 1s, .curve = Ease::linear, .delay = 500ms}};
    tween.retarget(10.0F);
    tween.advance(500ms);
    EXPECT_EQ(tween.value(), 0.0F);
    tween.retarget(10.0F);
    tween.advance(500ms);
    EXPECT_EQ(tween.value(), 5.0F);
    tween.retarget(0.0F);
    EXPECT_EQ(tween.value(), 5.0F);
    tween.jump_to(2.0F);
    EXPECT_TRUE(tween.done());
    EXPECT_EQ(tween.value(), 2.0F);
}

}  // namespace
}  // namespace feel
