#include <fstream>
#include <functional>
#include <utility>

#include "listening.hpp"

namespace audio::test {
namespace {

using std::filesystem::directory_iterator;

void expect_error(const std::function<void()>& action, const std::string& words) {
    try {
        action();
        ADD_FAILURE() << "nothing was thrown; expected: " << words;
    } catch (const std::runtime_error& error) {
        EXPECT_NE(std::string(error.what()).find(words), std::string::npos) << error.what();
    }
}

void expect_no_seam(Samples mono) {
    constexpr std::ptrdiff_t reach = 320;
    std::ranges::rotate(mono, mono.end() - reach);
    mono.resize(2 * reach);
    Samples around = steps(mono);
    const float seam = std::exchange(around[reach], 0.0F);
    constexpr float codec_noise = 0.001F;
    EXPECT_LT(std::abs(seam), std::max(1.5F * peak(around), codec_noise));
    EXPECT_GT(rms(std::span(mono).first(reach)), 0.001F) << "the loop ends in a gap";
}

TEST(AudioFiles, EveryEffectIsAudibleUnclippedAndLoopsOrEndsInSilence) {
    for (const auto& entry : directory_iterator(assets() / "sounds")) {
        SCOPED_TRACE(entry.path().filename().string());
        OggFile file(entry.path());
        const Samples samples = decode(file);
        EXPECT_EQ(file.channels(), 1);
        EXPECT_GT(rms(samples), 0.02F);
        EXPECT_LT(peak(samples), 1.0F);
        if (entry.path().stem().string().find("_loop_") != std::string::npos) {
            expect_no_seam(samples);
        } else {
            EXPECT_LT(peak(std::span(samples).last(8)), 0.01F);
        }
    }
}

TEST(AudioFiles, EveryLayerIsAudibleUnclippedAndSeamless) {
    for (const auto& entry : directory_iterator(assets() / "music")) {
        SCOPED_TRACE(entry.path().filename().string());
        OggFile file(entry.path());
        const Samples samples = decode(file);
        EXPECT_GT(rms(samples), entry.path().stem() == "station_1" ? 0.003F : 0.02F);
        EXPECT_LT(peak(samples), 1.0F);
        expect_no_seam(channel(samples, 0));
        expect_no_seam(channel(samples, 1));
    }
}

TEST(AudioFiles, AllOfThemFitInThirteenMegabytes) {
    std::uintmax_t bytes = 0;
    for (const char* folder : {"sounds", "music"}) {
        for (const auto& entry : directory_iterator(assets() / folder)) {
            bytes += entry.file_size();
        }
    }
    EXPECT_LT(bytes, 13'000'000U);
}

TEST(AudioFiles, WhatIsMissingIsNamed) {
    Listener listener;
    EXPECT_TRUE(listener.mixer.has("hit"));
    EXPECT_FALSE(listener.mixer.has("hit_1"));
    expect_error([&] { listener.mixer.play({.name = "whistle"}); }, "sounds/whistle_1.ogg is missing");
    expect_error([&] { listener.mixer.play_music("waltz"); }, "music/waltz_1.ogg is missing");
    expect_error([&] { listener.mixer.load(assets() / "nowhere"); }, "nowhere/sounds cannot be read");
}

TEST(AudioFiles, AGapInTheNumbersIsNamed) {
    const ScratchAssets scratch;
    scratch.add("sounds/hit_1.ogg", "sounds/hit_1.ogg");
    scratch.add("sounds/hit_1.ogg", "sounds/hit_3.ogg");
    expect_error([&] { Mixer().load(scratch.path()); }, "hit_2.ogg is missing");
}

TEST(AudioFiles, AFileWithNoNumberIsNamed) {
    const ScratchAssets scratch;
    scratch.add("sounds/hit_1.ogg", "sounds/hit_hard.ogg");
    expect_error([&] { Mixer().load(scratch.path()); }, "hit_hard.ogg must end in _1.ogg");
}

TEST(AudioFiles, AFileCutShortAnywhereIsNamedAtLoad) {
    const ScratchAssets scratch;
    scratch.add("sounds/victory_1.ogg", "sounds/cut_1.ogg");
    const auto path = scratch.path() / "sounds/cut_1.ogg";
    for (const std::uintmax_t size : {std::filesystem::file_size(path) - 1, std::uintmax_t{5000}, std::uintmax_t{58},
                                      std::uintmax_t{27}, std::uintmax_t{0}}) {
        std::filesystem::resize_file(path, size);
        expect_error([&] { Mixer().load(scratch.path()); }, "cut_1.ogg is cut short");
    }
}

TEST(AudioFiles, ADamagedHeaderIsNamedBeforeTheSoundIsWanted) {
    const ScratchAssets scratch;
    scratch.add("sounds/hit_1.ogg", "sounds/bad_1.ogg");
    std::fstream(scratch.path() / "sounds/bad_1.ogg", std::ios::in | std::ios::out | std::ios::binary).seekp(29)
        << "mildew";
    expect_error([&] { Listener(scratch.path()).listen(frame_seconds); }, "bad_1.ogg is damaged");
}

TEST(AudioFiles, TheWrongShapeIsNamed) {
    const ScratchAssets scratch;
    scratch.add("music/boss_1.ogg", "sounds/wide_1.ogg");
    scratch.add("sounds/hit_1.ogg", "music/narrow_1.ogg");
    scratch.add("music/boss_1.ogg", "music/uneven_1.ogg");
    scratch.add("music/title_1.ogg", "music/uneven_2.ogg");
    Listener listener(scratch.path());
    expect_error([&] { listener.mixer.play({.name = "wide"}); }, "wide_1.ogg must be mono");
    expect_error([&] { listener.mixer.play_music("narrow"); }, "narrow_1.ogg must be stereo");
    expect_error([&] { listener.mixer.play_music("uneven"); }, "uneven_2.ogg must be as long");
}

}  // namespace
}  // namespace audio::test
