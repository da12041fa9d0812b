#include <feel/settings.hpp>

#include "listening.hpp"

namespace audio::test {
namespace {

// Lets the volumes arrive while the music stays at its first sample.
void settle(Listener& listener, std::string_view track, float intensity) {
    listener.mixer.play_music(track);
    listener.mixer.set_intensity(intensity);
    listener.mixer.update(60.0F);
}

Samples hear(std::string_view track, float intensity, const std::filesystem::path& folder = assets()) {
    Listener listener(folder);
    settle(listener, track, intensity);
    return listener.listen(2.0F);
}

float distance(Samples from, const Samples& to) {
    std::ranges::transform(from, to, from.begin(), std::minus());
    return rms(from) / rms(to);
}

TEST(AudioMusic, IntensityAddsLayers) {
    for (const char* track : {"field", "boss"}) {
        const float calm = rms(hear(track, 0.0F));
        const float tense = rms(hear(track, 0.5F));
        EXPECT_GT(calm, 0.01F) << track;
        EXPECT_GT(tense, 1.03F * calm) << track;
        EXPECT_GT(rms(hear(track, 1.0F)), 1.03F * tense) << track;
    }
}

// Copies of one layer add up to an exact multiple only if they are in step to the sample.
TEST(AudioMusic, LayersAreInStepAndFollowIntensity) {
    const ScratchAssets scratch;
    for (const char* name : {"music/same_1.ogg", "music/same_2.ogg", "music/same_3.ogg"}) {
        scratch.add("music/field_1.ogg", name);
    }
    const Samples one = hear("same", 0.0F, scratch.path());
    for (const float intensity : {0.25F, 0.5F, 1.0F}) {
        Samples expected = one;
        std::ranges::for_each(expected, [&](float& sample) { sample *= 1.0F + 2.0F * intensity; });
        EXPECT_LT(distance(hear("same", intensity, scratch.path()), expected), 0.01F) << intensity;
    }
}

TEST(AudioMusic, ASecondTimeRoundIsTheSameAsTheFirst) {
    OggFile file(assets() / "music/boss_1.ogg");
    file.open();
    Listener listener;
    // One frame of the file for each frame of output, since OpenAL rounds any other ratio.
    listener.mixer.set_music_rate(static_cast<float>(sample_rate) / static_cast<float>(file.rate()));
    settle(listener, "boss", 0.0F);
    Samples lap(file.frames() * channel_count);
    listener.mixer.render(lap);
    const Samples again = listener.listen(1.0F);

    constexpr std::ptrdiff_t fade_in = sample_rate / 2;
    EXPECT_LT(
        distance({again.begin() + fade_in, again.end()}, {lap.begin() + fade_in, lap.begin() + std::ssize(again)}),
        0.01F);
}

TEST(AudioMusic, AskingForThePresentTrackDoesNotRestartIt) {
    Listener listener;
    settle(listener, "title", 0.0F);
    Samples heard = listener.listen(1.0F);
    listener.mixer.play_music("title");
    std::ranges::copy(listener.listen(1.0F), std::back_inserter(heard));
    EXPECT_EQ(heard, hear("title", 0.0F));
}

TEST(AudioMusic, AChangeOfTrackCrossfades) {
    Listener listener;
    settle(listener, "title", 0.0F);
    const float before = rms(listener.listen(1.0F));
    listener.mixer.play_music("boss");
    for (int i = 0; i < 5; ++i) {
        EXPECT_GT(rms(listener.listen(0.2F)), 0.2F * before);
    }
    listener.listen(4.0F);
    EXPECT_GT(rms(listener.listen(1.0F)), 0.02F);
}

TEST(AudioMusic, StoppingFadesToSilence) {
    Listener listener;
    settle(listener, "boss", 1.0F);
    listener.mixer.stop_music();
    EXPECT_GT(rms(listener.listen(0.3F)), 0.01F);
    listener.listen(4.0F);
    EXPECT_LT(peak(listener.listen(0.2F)), 1e-6F);
}

TEST(AudioMusic, DuckingIsQuieterAndDuller) {
    Listener listener;
    listener.mixer.set_ducked(true);
    settle(listener, "boss", 1.0F);
    const Samples ducked = channel(listener.listen(2.0F), 0);
    const Samples open = channel(hear("boss", 1.0F), 0);
    EXPECT_LT(rms(ducked), 0.55F * rms(open));
    EXPECT_LT(rms(steps(ducked)) / rms(ducked), 0.7F * rms(steps(open)) / rms(open));
}

TEST(AudioMusic, RateChangesHowFarTheMusicGets) {
    const auto loudest_moment = [](float rate) {
        Listener listener;
        listener.mixer.set_music_rate(rate);
        settle(listener, "boss", 0.0F);
        const Samples heard = listener.listen(2.0F / rate);
        return static_cast<float>(std::ranges::max_element(heard) - heard.begin());
    };
    const float normal = loudest_moment(1.0F);
    EXPECT_NEAR(loudest_moment(0.9F) / normal, 1.0F / 0.9F, 0.02F);
    EXPECT_NEAR(loudest_moment(2.0F) / normal, 0.5F, 0.02F);
}

TEST(AudioMusic, VolumesAreSeparateAndApplyFromTheStart) {
    Listener listener;
    listener.mixer.set_volumes(0.0F, 0.5F);
    listener.mixer.play({.name = "tiger_roar"});
    settle(listener, "title", 0.0F);
    EXPECT_NEAR(rms(listener.listen(2.0F)) / rms(hear("title", 0.0F)), 0.5F, 0.01F);
}

TEST(AudioMusic, VolumeApproachesAlikeAtAnyFrameRate) {
    const auto level_after = [](int steps_taken) {
        Listener listener;
        listener.mixer.set_feel({.volume = {{.time_constant = feel::Seconds{0.06F}}}});
        settle(listener, "title", 0.0F);
        listener.mixer.set_volumes(1.0F, 0.0F);
        for (int i = 0; i < steps_taken; ++i) {
            listener.mixer.update(0.06F / static_cast<float>(steps_taken));
        }
        Samples heard(sample_rate);
        listener.mixer.render(heard);
        return rms(heard);
    };
    EXPECT_NEAR(level_after(2) / level_after(0), std::exp(-1.0F), 0.01F);
    EXPECT_NEAR(level_after(15) / level_after(0), std::exp(-1.0F), 0.01F);
}

}  // namespace
}  // namespace audio::test
