// The motion layers, and the effects that the golden table has few rows for or none.

#include <array>
#include <chrono>
#include <cmath>
#include <limits>
#include <string_view>

#include <gtest/gtest.h>

#include <feel/feel.hpp>

namespace feel {
namespace {

using namespace std::chrono_literals;

constexpr std::array rates{30, 60, 144, 240};
constexpr Vec2 right{1.0F, 0.0F};

Seconds frame_at(int hz) { return Seconds{1.0F / static_cast<float>(hz)}; }

TEST(FeelMotion, SteeringFollowsThePerFrameLoopAtEveryRate) {
    float velocity = 0.0F;
    float expected = 0.0F;
    for (int frame = 0; frame < 30; ++frame) {
        expected += velocity / 60.0F;
        velocity = 100.0F + (velocity - 100.0F) * 0.9F;
    }
    for (const int hz : rates) {
        Motion motion;
        motion.steer(right * 100.0F);
        float distance = 0.0F;
        for (int frame = 0; frame < hz / 2; ++frame) {
            distance += motion.advance(frame_at(hz)).x;
        }
        EXPECT_NEAR(distance, expected, 1e-3F) << hz << " Hz";
        EXPECT_NEAR(motion.base().x, velocity, 1e-3F) << hz << " Hz";
    }
}

TEST(FeelMotion, RapidRecoilStaysWithinTenPixelsASecond) {
    Motion motion;
    for (int shot = 0; shot < 20; ++shot) {
        motion.recoil(right, 1.0F);
    }
    EXPECT_FLOAT_EQ(motion.velocity().x, -10.0F);
}

TEST(FeelMotion, AWallStopsOnlyWhatRunsIntoIt) {
    Motion motion;
    motion.push({50.0F, 20.0F});
    motion.hit({-30.0F, 5.0F});
    motion.block({-2.0F, 0.0F});
    EXPECT_EQ(motion.base(), (Vec2{0.0F, 20.0F}));
    EXPECT_EQ(motion.bump(), (Vec2{-30.0F, 5.0F}));
}

TEST(FeelJumping, EasedGravityGivesTheSameSpeedAtEveryRate) {
    for (const int hz : rates) {
        GravityEase gravity;
        gravity.trigger(110ms);
        float seconds_of_gravity = 0.0F;
        for (int frame = 0; frame < hz / 2; ++frame) {
            seconds_of_gravity += gravity.advance(frame_at(hz)) * frame_at(hz).count();
        }
        EXPECT_NEAR(seconds_of_gravity, 0.5F - 0.45F * 0.11F, 1e-5F) << hz << " Hz";
    }
}

TEST(FeelJumping, CoyoteTimeWaitsOutAStopButEndsAt200Ms) {
    Coyote coyote;
    EXPECT_FALSE(coyote.consume());
    coyote.stand();
    coyote.advance(199ms, 135ms);
    EXPECT_TRUE(coyote.open());
    coyote.advance(1ms, 1ms);
    EXPECT_FALSE(coyote.open());
}

TEST(FeelJumping, AChainOfLocksEndsAt300MsAndKeepsAPress) {
    ControlLock lock;
    InputBuffer buffer;
    lock.lock(200ms);
    lock.advance(50ms);
    buffer.press();
    lock.lock(1s);
    const Seconds frozen = lock.advance(260ms);
    buffer.advance(260ms, frozen);
    EXPECT_FLOAT_EQ(frozen.count(), 0.25F);
    EXPECT_FALSE(lock.locked());
    EXPECT_TRUE(buffer.consume());
    lock.lock(1s);
    EXPECT_FLOAT_EQ(lock.advance(1s).count(), 0.3F);
}

TEST(FeelRig, TurnsPixelsIntoSmallAnglesAndTheFovDecaysLikeTheZoom) {
    Camera camera;
    camera.bump({10.0F, 500.0F});
    camera.punch();
    EXPECT_FLOAT_EQ(camera.pose().yaw, 0.6F);
    EXPECT_FLOAT_EQ(camera.pose().roll, 0.6F);
    EXPECT_EQ(camera.pose().pitch, -2.0F);
    EXPECT_EQ(camera.fov_degrees(), 2.5F);
    camera.advance(frame_at(30));
    camera.punch(0.5F);
    EXPECT_FLOAT_EQ(camera.fov_degrees(), 2.5F * 0.81F);
}

TEST(FeelRig, AnEmissiveFlashHoldsAndKeepsItsHue) {
    EmissiveFlash flash;
    flash.trigger({1.0F, 0.5F, 0.25F, 1.0F});
    flash.advance(60ms);
    EXPECT_EQ(flash.colour().r, 1.0F);
    flash.advance(frame_at(60));
    EXPECT_FLOAT_EQ(flash.colour().r, 0.7F);
    EXPECT_FLOAT_EQ(flash.colour().b, 0.7F / 4.0F);
}

TEST(FeelSound, TheGateLetsOneOfEachThroughSixtyTimesASecondAtMost) {
    for (const int hz : rates) {
        SoundGate gate;
        int played = 0;
        for (int frame = 0; frame < hz; ++frame) {
            gate.advance(frame_at(hz));
            for (const int id : {1, 2, 1, 1, 2}) {
                played += gate.admit(id) ? 1 : 0;
            }
        }
        const int frames_apart = (hz + 59) / 60;
        EXPECT_EQ(played, 2 * hz / frames_apart) << hz << " Hz";
    }
    SoundGate gate;
    for (int id = 0; id < 70; ++id) {
        EXPECT_EQ(gate.admit(id), id < 64);
    }
}

TEST(FeelSound, PanKeepsItsPowerAndReverbGrowsWithDistance) {
    for (const float x : {-9000.0F, -240.0F, 0.0F, 100.0F, 480.0F}) {
        const Pan sides = pan({}, x);
        EXPECT_NEAR(std::hypot(sides.left, sides.right), 1.0F, 1e-6F);
        EXPECT_EQ(sides.right > sides.left, x > 0.0F);
    }
    EXPECT_EQ(pan({}, -240.0F).position, -0.5F);
    EXPECT_EQ(pan({}, 9000.0F).left, 0.0F);
    EXPECT_EQ(reverb({}, 100.0F).wet, 0.0F);
    EXPECT_FLOAT_EQ(reverb({}, 650.0F).wet, 0.4F);
    EXPECT_FLOAT_EQ(reverb({}, 9000.0F).dry, 0.3F);
}

TEST(FeelSound, VolumeApproachesExponentiallyAtEveryRate) {
    for (const int hz : rates) {
        Volume volume;
        volume.set_target(0.2F);
        EXPECT_FLOAT_EQ(volume.value(), 1.0F);
        for (int frame = 0; frame < hz / 6; ++frame) {
            volume.advance(frame_at(hz));
        }
        EXPECT_NEAR(volume.value(), 0.2F + 0.8F * std::exp(-20.0F / 6.0F), 1e-5F) << hz << " Hz";
    }
}

TEST(FeelTouch, ASmallButtonIsHitWithin44PixelsAndAnswersAtOnce) {
    constexpr Rect drawn{.centre = {100.0F, 100.0F}, .size = {80.0F, 20.0F}};
    Button button;
    EXPECT_FALSE(button.pointer_down(drawn, {100.0F, 123.0F}));
    EXPECT_FALSE(button.pointer_down(drawn, {141.0F, 100.0F}));
    EXPECT_EQ(button.scale(), 1.0F);
    EXPECT_TRUE(button.pointer_down(drawn, {139.0F, 122.0F}));
    EXPECT_FLOAT_EQ(button.scale(), 0.92F);
}

TEST(FeelTouch, AnAnswerIsLateFrom50MsAfterTheOldestPress) {
    Response response;
    response.press();
    EXPECT_EQ(response.glow(), 1.0F);
    response.advance(49ms);
    response.answer();
    response.advance(1s);
    EXPECT_FALSE(response.late());
    for (int press = 0; press < 2; ++press) {
        response.press();
        response.advance(25ms);
    }
    EXPECT_TRUE(response.late());
    EXPECT_FLOAT_EQ(response.latency().count(), 0.05F);
}

TEST(FeelTouch, TheStrongerPulseStaysAndIsTakenOnce) {
    Haptics haptics{{.gain = 0.5F}};
    haptics.request({0.8F, 9s});
    haptics.request({0.4F, 100ms});
    const HapticPulse pulse = haptics.take();
    EXPECT_EQ(pulse.strength, 0.4F);
    EXPECT_EQ(pulse.length.count(), 1.0F);
    EXPECT_EQ(haptics.take().strength, 0.0F);
    haptics.advance(999ms);
    EXPECT_EQ(haptics.strength(), 0.4F);
    haptics.advance(1ms);
    EXPECT_EQ(haptics.strength(), 0.0F);

    haptics.request(haptic_pulses::tap);
    haptics.advance(frame_at(30));
    EXPECT_FLOAT_EQ(haptics.take().length.count(), 0.01F) << "a pulse shorter than a frame is not lost";
}

TEST(FeelLaunch, ThePullReleasesOnceAndOnTime) {
    Anticipation pull;
    pull.start(right * 7.0F);
    EXPECT_FALSE(pull.advance(100ms));
    pull.start(right);
    EXPECT_FLOAT_EQ(pull.offset().x, -6.0F * 0.875F);
    EXPECT_TRUE(pull.advance(100ms));
    EXPECT_EQ(pull.offset(), Vec2{});
    EXPECT_FALSE(pull.advance(1s));
    pull.start(right);
    pull.cancel();
    EXPECT_FALSE(pull.advance(1s));
}

TEST(FeelLaunch, AfterimagesLieAlikeAtEveryRate) {
    for (const int hz : {1, 24, 60, 144, 240}) {
        Trail trail;
        for (int frame = 0; frame <= hz; ++frame) {
            trail.advance(frame_at(hz), right * (300.0F * static_cast<float>(frame) / static_cast<float>(hz)));
        }
        ASSERT_EQ(trail.images().size(), 8U) << hz << " Hz";
        float expected = 230.0F;
        for (const Afterimage& image : trail.images()) {
            EXPECT_NEAR(image.position.x, expected, 1e-3F) << hz << " Hz";
            EXPECT_NEAR(image.opacity, 0.6F * (expected - 225.0F) / 75.0F, 1e-4F) << hz << " Hz";
            expected += 10.0F;
        }
    }
}

TEST(FeelLaunch, AFullTrailKeepsTheNewestAndABreakLeavesAGap) {
    Trail trail{{.life = 10s}};
    trail.advance({}, {});
    trail.advance(5s, right * 150.0F);
    ASSERT_EQ(trail.images().size(), Trail::capacity);
    EXPECT_FLOAT_EQ(trail.images().front().position.x, 119.0F);
    trail.advance({});
    trail.advance(1s, right * 900.0F);
    EXPECT_FLOAT_EQ(trail.images()[Trail::capacity - 2].position.x, 150.0F);
    EXPECT_EQ(trail.images().back().position.x, 900.0F);
}

TEST(FeelRhythm, TheCountInBeatsOnTimeAtEveryRate) {
    for (const int hz : rates) {
        CountIn count_in;
        count_in.start();
        EXPECT_EQ(count_in.count(), 3);
        int beats = 0;
        for (int frame = 1; frame <= 2 * hz; ++frame) {
            if (count_in.advance(frame_at(hz))) {
                ++beats;
                EXPECT_EQ(frame, beats * hz / 2);
                EXPECT_EQ(count_in.count(), 3 - beats);
            }
        }
        EXPECT_EQ(beats, 3);
    }
}

TEST(FeelRhythm, GradesAreAlikeEarlyAndLate) {
    for (const float side : {-1.0F, 1.0F}) {
        EXPECT_EQ(judge({}, side * 35ms).grade, Grade::perfect);
        EXPECT_EQ(judge({}, side * 36ms).grade, Grade::great);
        EXPECT_EQ(judge({}, side * 120ms).grade, Grade::good);
        EXPECT_EQ(judge({}, side * 121ms).grade, Grade::miss);
        EXPECT_EQ(judge({}, side * 50ms).early, side < 0.0F);
    }
    EXPECT_EQ(judge({}, 0s).emphasis, 1.0F);
    EXPECT_EQ(judge({.gain = 0.0F}, 0s).grade, Grade::perfect);
    EXPECT_EQ(judge({}, Seconds{std::numeric_limits<float>::quiet_NaN()}).grade, Grade::miss);
}

TEST(FeelNarration, ADipCoversWhollyOnceHoweverLongTheFrame) {
    for (const Seconds step : {frame_at(144), Seconds{0.3F}, Seconds{9.0F}}) {
        Fade fade;
        fade.dip();
        int changes = 0;
        for (int frame = 0; frame < 200; ++frame) {
            if (fade.advance(step)) {
                ++changes;
                EXPECT_EQ(fade.opacity(), 1.0F);
            }
        }
        EXPECT_EQ(changes, 1);
        EXPECT_EQ(fade.opacity(), 0.0F);
    }
}

TEST(FeelNarration, AFadeTurnsBackFromWhereItIs) {
    Fade fade;
    fade.cover();
    fade.advance(250ms);
    fade.reveal();
    EXPECT_FLOAT_EQ(fade.opacity(), 0.875F);
    EXPECT_FALSE(fade.advance(1s));
}

TEST(FeelNarration, TextPausesAtMarksAndNeverSplitsALetter) {
    constexpr std::string_view line = "귀문, 3.5. 끝";
    const auto shown_at = [&](Seconds time) {
        TimedText text{{.letter = 10ms, .clause_pause = 100ms, .sentence_pause = 1s}};
        text.advance(time);
        return text.shown(line);
    };
    EXPECT_EQ(shown_at(9ms), "귀");
    EXPECT_EQ(shown_at(129ms), "귀문,");
    EXPECT_EQ(shown_at(170ms), "귀문, 3.5.");
    EXPECT_EQ(shown_at(1179ms), "귀문, 3.5.");
    EXPECT_EQ(shown_at(1190ms), line);

    TimedText text;
    EXPECT_TRUE(text.done(""));
    EXPECT_EQ(text.shown("\xEA\xB7"), "\xEA\xB7") << "a cut-off letter is not read past";
    text.skip();
    EXPECT_TRUE(text.done(line));
}

}  // namespace
}  // namespace feel
