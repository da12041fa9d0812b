#include <array>
#include <atomic>
#include <limits>
#include <set>
#include <thread>

#include <feel/settings.hpp>
#include "listening.hpp"

namespace audio::test {
namespace {

Samples hear_alone(const Cue& cue) {
    Listener listener;
    listener.mixer.play(cue);
    return listener.listen(0.2F);
}

// Each knock replaces the last, and is loud enough to drown the reverb.
float knock_hz(Listener& listener, Cue cue) {
    cue.name = "moktak";
    cue.max_voices = 1;
    listener.mixer.play(cue);
    listener.listen(frame_seconds);
    const float hz = pitch_hz(channel(listener.listen(2 * frame_seconds), 0));
    listener.listen(0.4F);
    return hz;
}

// Silent and slowed down, so that they outlast the test and hide nothing.
void occupy_voices(Listener& listener, int count, int priority) {
    for (int i = 0; i < count; ++i) {
        ASSERT_TRUE(listener.mixer.play(
            {.name = "defeat", .gain = 0.0F, .pitch = 0.25F, .priority = priority, .max_voices = voice_count}));
        listener.mixer.update(frame_seconds);
    }
}

TEST(AudioEffects, NothingPlayedIsSilence) { EXPECT_LT(peak(Listener().listen(0.2F)), 1e-6F); }

TEST(AudioEffects, PanMovesTheSound) {
    const auto right_over_left = [](float pan) {
        const Samples heard = hear_alone({.name = "hit", .pan = pan});
        return rms(channel(heard, 1)) / rms(channel(heard, 0));
    };
    EXPECT_LT(right_over_left(-1.0F), 0.3F);
    EXPECT_NEAR(right_over_left(0.0F), 1.0F, 0.1F);
    EXPECT_GT(right_over_left(0.4F), 1.3F);
    EXPECT_GT(right_over_left(1.0F), 1.5F * right_over_left(0.4F));
}

TEST(AudioEffects, GainAboveOneStillCounts) {
    const float quiet = rms(hear_alone({.name = "tiger_roar", .gain = 0.5F}));
    EXPECT_NEAR(rms(hear_alone({.name = "tiger_roar", .gain = 1.5F})) / quiet, 3.0F, 0.1F);
}

TEST(AudioEffects, EachSoundStartsOncePerFrame) {
    Listener listener;
    EXPECT_TRUE(listener.mixer.play({.name = "hit"}));
    for (int i = 0; i < 50; ++i) {
        EXPECT_FALSE(listener.mixer.play({.name = "hit"}));
    }
    EXPECT_EQ(listener.listen(0.2F), hear_alone({.name = "hit"}));
}

TEST(AudioEffects, GapsAreMeasuredInTimeAndNotInFrames) {
    const auto starts_in_a_second = [](float gap) {
        Listener listener;
        int starts = 0;
        for (int i = 0; i < 240; ++i) {
            starts += listener.mixer.play({.name = "hit", .min_gap_seconds = gap}) ? 1 : 0;
            listener.mixer.update(1.0F / 240.0F);
        }
        return starts;
    };
    EXPECT_EQ(starts_in_a_second(0.0F), 60);
    EXPECT_EQ(starts_in_a_second(0.25F), 4);
}

TEST(AudioEffects, PitchVariesByEightPercentUnlessTurnedOff) {
    const ScratchAssets scratch;
    scratch.add("sounds/moktak_1.ogg", "sounds/moktak_1.ogg");
    Listener listener(scratch.path());
    const float plain = knock_hz(listener, {.vary_pitch = false});
    EXPECT_NEAR(plain, 587.3F, 12.0F) << "the moktak is tuned to the music's D";
    EXPECT_NEAR(knock_hz(listener, {.vary_pitch = false}) / plain, 1.0F, 0.005F);
    EXPECT_NEAR(knock_hz(listener, {.pitch = 0.75F, .vary_pitch = false}) / plain, 0.75F, 0.01F);

    std::array<float, 40> ratios{};
    std::ranges::generate(ratios, [&] { return knock_hz(listener, {}) / plain; });
    EXPECT_NEAR(std::ranges::min(ratios), 0.925F, 0.012F);
    EXPECT_NEAR(std::ranges::max(ratios), 1.075F, 0.012F);
}

TEST(AudioEffects, WithFeelOffPitchIsSteadyCopiesPlayAndVolumeJumps) {
    const ScratchAssets scratch;
    scratch.add("sounds/moktak_1.ogg", "sounds/moktak_1.ogg");
    Listener listener(scratch.path());
    listener.mixer.set_feel(feel::all_off({}));
    const float plain = knock_hz(listener, {.vary_pitch = false});
    for (int i = 0; i < 5; ++i) {
        EXPECT_NEAR(knock_hz(listener, {}) / plain, 1.0F, 0.005F);
    }
    listener.mixer.set_volumes(0.0F, 0.0F);
    listener.listen(0.1F);
    EXPECT_TRUE(listener.mixer.play({.name = "moktak"}));
    EXPECT_TRUE(listener.mixer.play({.name = "moktak"}));
    EXPECT_LT(peak(listener.listen(0.1F)), 1e-3F);
}

TEST(AudioEffects, VariantsAllPlayAndNeverTwiceRunning) {
    const ScratchAssets scratch;
    scratch.add("sounds/heartbeat_1.ogg", "sounds/mixed_1.ogg");
    scratch.add("sounds/moktak_1.ogg", "sounds/mixed_2.ogg");
    scratch.add("sounds/step_grass_1.ogg", "sounds/mixed_3.ogg");
    Listener listener(scratch.path());
    std::vector<int> heard;
    for (int i = 0; i < 16; ++i) {
        listener.mixer.play({.name = "mixed", .vary_pitch = false});
        const Samples left = channel(listener.listen(0.6F), 0);
        const float brightness = rms(steps(left)) / rms(left);
        heard.push_back(static_cast<int>(brightness > 0.04F) + static_cast<int>(brightness > 0.18F));
    }
    EXPECT_EQ(std::ranges::adjacent_find(heard), heard.end());
    EXPECT_EQ(std::set(heard.begin(), heard.end()).size(), 3U);
}

TEST(AudioEffects, AFullPoolRefusesLowerPriority) {
    Listener listener;
    occupy_voices(listener, voice_count, 5);
    EXPECT_FALSE(listener.mixer.play({.name = "hit", .priority = 4}));
    EXPECT_LT(peak(listener.listen(0.1F)), 1e-6F);
    EXPECT_TRUE(listener.mixer.play({.name = "hit", .priority = 5}));
    EXPECT_GT(peak(listener.listen(0.1F)), 0.1F);
}

TEST(AudioEffects, TheLowestPriorityIsStolenFirst) {
    const auto growl_after_theft = [](int growl_priority) {
        Listener listener;
        occupy_voices(listener, voice_count / 2, 5);
        listener.mixer.play({.name = "tiger_growl", .priority = growl_priority});
        occupy_voices(listener, voice_count / 2, 5);
        return rms(listener.listen(0.5F));
    };
    EXPECT_LT(growl_after_theft(4), 1e-6F);
    EXPECT_GT(growl_after_theft(6), 0.01F);
}

TEST(AudioEffects, ASoundAtItsVoiceLimitReplacesItsOldest) {
    Listener listener;
    for (const float gain : {1.0F, 0.0F, 0.0F}) {
        EXPECT_TRUE(listener.mixer.play({.name = "tiger_growl", .gain = gain, .max_voices = 2}));
        listener.mixer.update(frame_seconds);
    }
    EXPECT_LT(peak(listener.listen(0.5F)), 1e-6F);
}

TEST(AudioEffects, EverythingAtOnceDoesNotClip) {
    Listener listener;
    listener.mixer.play_music("boss");
    listener.mixer.set_intensity(1.0F);
    listener.listen(1.0F);
    for (const auto& entry : std::filesystem::directory_iterator(assets() / "sounds")) {
        const std::string stem = entry.path().stem().string();
        listener.mixer.play({.name = stem.substr(0, stem.rfind('_')), .gain = 2.0F});
    }
    const Samples heard = listener.listen(1.0F);
    EXPECT_GT(rms(heard), 0.1F);
    EXPECT_LT(peak(heard), 0.99F);
}

TEST(AudioEffects, NonsenseNumbersDoNotPoisonTheMix) {
    constexpr float nan = std::numeric_limits<float>::quiet_NaN();
    Listener listener;
    listener.mixer.play_music("title");
    listener.mixer.set_intensity(nan);
    listener.mixer.set_music_rate(nan);
    listener.mixer.update(nan);
    listener.mixer.play({.name = "hit", .gain = nan, .pan = nan, .pitch = -1.0F, .min_gap_seconds = nan});
    EXPECT_FALSE(listener.mixer.play({.name = "gem", .max_voices = 0}));
    EXPECT_GT(rms(listener.listen(1.0F)), 0.005F);
}

TEST(AudioEffects, RendersOnAnotherThreadWhileTheGamePlays) {
    Listener listener;
    std::atomic<int> blocks = 0;
    float loudest = 0.0F;
    std::thread platform([&] {
        for (Samples block(1024); blocks < 100; ++blocks) {
            listener.mixer.render(block);
            loudest = std::max(loudest, peak(block));
        }
    });
    for (int frame = 0; blocks < 100; ++frame) {
        listener.mixer.play({.name = "hit"});
        listener.mixer.play_music(frame % 40 < 20 ? "field" : "boss");
        listener.mixer.update(frame_seconds);
    }
    platform.join();
    EXPECT_LT(loudest, 1.0F);
}

}  // namespace
}  // namespace audio::test
