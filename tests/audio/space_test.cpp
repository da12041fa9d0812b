#include <array>
#include <feel/settings.hpp>
#include <limits>

#include "listening.hpp"

namespace audio::test {
namespace {

// The listener stands at the origin and faces east, so south is on her right.
constexpr Point ahead{.x = 3.0F};
constexpr Point behind{.x = -3.0F};
constexpr Point on_left{.z = -3.0F};
constexpr Point on_right{.z = 3.0F};

/// A listener in a world with a steady hiss, a click and a tone, one variant of each.
struct Visitor {
    ScratchAssets scratch;
    Listener listener{stocked(scratch)};
    Mixer& mixer = listener.mixer;

    static const std::filesystem::path& stocked(const ScratchAssets& scratch) {
        scratch.add("sounds/chill_1.ogg", "sounds/hiss_1.ogg");
        scratch.add("sounds/hit_1.ogg", "sounds/click_1.ogg");
        scratch.add("sounds/moktak_1.ogg", "sounds/tone_1.ogg");
        return scratch.path();
    }

    explicit Visitor(const Hearing& hearing = {}) {
        mixer.set_hearing(hearing);
        mixer.update(60.0F);
    }

    Handle play(const std::string& name, const std::optional<Place>& place, bool loop = false) {
        return mixer.play({.name = name, .vary_pitch = false, .in_world = true, .place = place, .loop = loop});
    }

    Samples hear(const Place& place) {
        play("hiss", place);
        return listener.listen(0.6F);
    }
};

/// The time to fall 60 dB, from the slope of the tail between 0.25 and 0.65 s after a click.
float reverb_seconds(Visitor& visitor) {
    visitor.play("click", std::nullopt);
    visitor.listener.listen(0.25F);
    const float early = rms(visitor.listener.listen(0.2F));
    return 0.2F * 60.0F / decibels(early / rms(visitor.listener.listen(0.2F)));
}

TEST(AudioSpace, ASoundIsLouderInTheNearerEar) {
    for (const bool headphones : {true, false}) {
        const auto lean = [&](Point at) {
            Visitor visitor;
            visitor.mixer.set_headphones(headphones);
            return lean_right(visitor.hear({at}));
        };
        EXPECT_LT(lean(on_left), -5.0F);
        EXPECT_GT(lean(on_right), 5.0F);
        EXPECT_NEAR(lean(ahead), 0.0F, 1.0F);
    }
}

TEST(AudioSpace, WithFeelOffASoundIsCentredAndDry) {
    const auto lean_and_tail = [](const feel::Settings& settings) {
        Visitor visitor({.reverb = Reverb::tiled_hall});
        visitor.mixer.set_feel(settings);
        visitor.play("click", Place{.at = {.x = 1.0F, .z = 3.0F}});
        const float lean = lean_right(visitor.listener.listen(0.5F));
        return std::pair(lean, rms(visitor.listener.listen(0.2F)));
    };
    const auto [lean, tail] = lean_and_tail({});
    const auto [flat_lean, flat_tail] = lean_and_tail(feel::all_off({}));
    EXPECT_GT(lean, 3.0F);
    EXPECT_NEAR(flat_lean, 0.0F, 1.0F);
    EXPECT_LT(flat_tail, 0.1F * tail);
}

TEST(AudioSpace, OnHeadphonesTheFarEarHearsLater) {
    const Samples heard = Visitor().hear({on_left});
    const Samples left = channel(heard, 0);
    const Samples right = channel(heard, 1);
    std::array<double, 60> match{};
    for (std::ptrdiff_t lag = 0; double& sum : match) {
        sum = std::inner_product(right.begin() + lag++, right.end(), left.begin(), 0.0);
    }
    const auto lag = static_cast<float>(std::ranges::max_element(match) - match.begin());
    EXPECT_NEAR(1000.0F * lag / sample_rate, 0.7F, 0.25F) << "milliseconds, for a human head";
}

TEST(AudioSpace, TurningTowardsASoundCentresIt) {
    EXPECT_NEAR(lean_right(Visitor({.yaw = 90.0F}).hear({on_right})), 0.0F, 1.0F);
    EXPECT_LT(lean_right(Visitor({.yaw = 90.0F}).hear({ahead})), -5.0F);
    EXPECT_LT(lean_right(Visitor({.at = {.z = 6.0F}}).hear({on_right})), -5.0F);
}

TEST(AudioSpace, BehindIsDullerThanAhead) {
    EXPECT_LT(decibels(treble(Visitor().hear({behind})) / treble(Visitor().hear({ahead}))), -5.0F);
}

TEST(AudioSpace, DistanceTakesLevelAndLeavesReverberation) {
    const float near = rms(Visitor().hear({ahead}));
    const float far = rms(Visitor().hear({.at = {.x = 12.0F}}));
    EXPECT_NEAR(decibels(far / near), -13.0F, 2.0F);
    EXPECT_NEAR(rms(Visitor().hear({.at = ahead, .detour = 9.0F})) / far, 1.0F, 0.01F);

    const auto tail_share = [](float metres) {
        Visitor visitor({.reverb = Reverb::tiled_hall});
        visitor.play("click", Place{.at = {.x = metres}});
        const float attack = peak(visitor.listener.listen(0.2F));
        return rms(visitor.listener.listen(0.3F)) / attack;
    };
    EXPECT_GT(tail_share(12.0F), 1.6F * tail_share(3.0F));
    EXPECT_FALSE(Visitor().play("hiss", Place{.at = {.x = 31.0F}})) << "beyond its reach";
}

TEST(AudioSpace, MufflingTakesTrebleFirst) {
    const Samples clear = Visitor().hear({ahead});
    const Samples muffled = Visitor().hear({.at = ahead, .muffle = 0.5F});
    const float loss = decibels(rms(muffled) / rms(clear));
    EXPECT_LT(loss, -6.0F);
    EXPECT_GT(loss, -20.0F);
    EXPECT_LT(decibels(treble(muffled) / treble(clear)), loss - 5.0F);
}

TEST(AudioSpace, EachRoomRingsForItsOwnTime) {
    const auto seconds = [](Reverb reverb) {
        Visitor visitor({.reverb = reverb});
        return reverb_seconds(visitor);
    };
    EXPECT_NEAR(seconds(Reverb::small_room), 0.5F, 0.15F);
    EXPECT_NEAR(seconds(Reverb::steel_corridor), 1.3F, 0.3F);
    EXPECT_NEAR(seconds(Reverb::tiled_hall), 1.9F, 0.4F);
    EXPECT_NEAR(seconds(Reverb::concrete_garage), 3.4F, 0.9F);
}

TEST(AudioSpace, ANewRoomFadesTheOldTailAndTakesOver) {
    Visitor visitor({.reverb = Reverb::concrete_garage});
    visitor.play("click", std::nullopt);
    visitor.listener.listen(0.3F);
    const float before = rms(visitor.listener.listen(0.1F));
    visitor.mixer.set_hearing(Hearing{.reverb = Reverb::tiled_hall});
    EXPECT_GT(rms(visitor.listener.listen(0.1F)), 0.4F * before);
    visitor.mixer.set_hearing(Hearing{.reverb = Reverb::small_room});
    visitor.listener.listen(2.5F);
    EXPECT_NEAR(reverb_seconds(visitor), 0.5F, 0.15F);
}

TEST(AudioSpace, ALoopFollowsItsSourceUntilItIsStopped) {
    Visitor visitor({.reverb = Reverb::small_room});
    const Handle loop = visitor.play("hiss", Place{on_left}, true);
    visitor.listener.listen(2.0F);
    EXPECT_LT(lean_right(visitor.listener.listen(0.8F)), -5.0F);
    visitor.mixer.move(loop, {on_right});
    visitor.listener.listen(0.3F);
    EXPECT_GT(lean_right(visitor.listener.listen(0.8F)), 5.0F);

    visitor.mixer.stop(loop, 0.05F);
    EXPECT_FALSE(visitor.mixer.playing(loop));
    visitor.listener.listen(0.8F);
    EXPECT_LT(peak(visitor.listener.listen(0.8F)), 1e-4F);
}

TEST(AudioSpace, AnOldHandleLeavesTheNextSoundAlone) {
    Visitor visitor;
    const Handle old = visitor.play("click", std::nullopt);
    visitor.listener.listen(0.5F);
    const Handle next = visitor.play("hiss", std::nullopt);
    visitor.mixer.stop(old, 0.0F);
    EXPECT_TRUE(visitor.mixer.playing(next));
}

TEST(AudioSpace, TheWorldSlowsDownAndCuesDoNot) {
    const auto hz = [](float rate, bool in_world) {
        Visitor visitor({.rate = rate});
        visitor.mixer.play({.name = "tone", .vary_pitch = false, .in_world = in_world});
        visitor.listener.listen(2 * frame_seconds);
        return pitch_hz(channel(visitor.listener.listen(2 * frame_seconds), 0));
    };
    EXPECT_NEAR(hz(0.5F, true) / hz(1.0F, true), 0.5F, 0.02F);
    EXPECT_NEAR(hz(0.5F, false) / hz(1.0F, true), 1.0F, 0.02F);
}

TEST(AudioSpace, AMenuHoldsTheWorldAndLeavingEndsIt) {
    Visitor visitor({.reverb = Reverb::small_room});
    const Handle hiss = visitor.play("hiss", Place{ahead});
    visitor.mixer.set_ducked(true);
    visitor.listener.listen(2.0F);
    EXPECT_LT(peak(visitor.listener.listen(0.1F)), 1e-4F);
    visitor.mixer.set_ducked(false);
    EXPECT_GT(peak(visitor.listener.listen(0.2F)), 0.02F);
    EXPECT_TRUE(visitor.mixer.playing(hiss));

    const Handle loop = visitor.play("tone", Place{ahead}, true);
    visitor.mixer.set_hearing(std::nullopt);
    EXPECT_FALSE(visitor.mixer.playing(loop));
}

TEST(AudioSpace, MusicPlaysOnIntoAWorldAndOutOfIt) {
    Listener listener;
    listener.mixer.play_music("boss");
    listener.listen(1.0F);
    for (const auto& hearing : {std::optional(Hearing{}), std::optional<Hearing>()}) {
        listener.mixer.set_hearing(hearing);
        EXPECT_GT(rms(listener.listen(0.5F)), 0.01F);
    }
}

TEST(AudioSpace, NonsensePlacesDoNotPoisonTheMix) {
    constexpr float nan = std::numeric_limits<float>::quiet_NaN();
    Visitor visitor({.yaw = nan, .rate = nan});
    const Handle loop = visitor.play("hiss", Place{.at = {.x = nan}, .detour = nan, .muffle = nan}, true);
    visitor.listener.listen(0.2F);
    visitor.mixer.set_hearing(Hearing{});
    visitor.mixer.move(loop, {});
    EXPECT_GT(rms(visitor.listener.listen(1.0F)), 0.005F);
}

}  // namespace
}  // namespace audio::test
