// Toggles, gains, the table of parameters and the genres.

#include <cmath>
#include <limits>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "busy_scene.hpp"
#include "dice.hpp"

namespace feel {
namespace {

using Ids = std::set<std::string_view>;
constexpr float nan = std::numeric_limits<float>::quiet_NaN();

template <typename Test>
Ids effects_where(Test holds) {
    Ids ids;
    for (std::size_t index = 0; index < effect_count; ++index) {
        if (const auto effect = static_cast<Effect>(index); holds(effect)) {
            ids.insert(id_of(effect));
        }
    }
    return ids;
}

Ids all_but(const Ids& left_out) {
    return effects_where([&](Effect effect) { return !left_out.contains(id_of(effect)); });
}

/// The effects that do something in a few frames of the busy scene.
Ids live_effects(const Settings& settings) {
    const auto scene = std::make_unique<BusyScene>(settings);
    Ids live;
    for (int frame = 0; frame < 4; ++frame) {
        scene->play(Seconds{1.0F / 60.0F});
        live.merge(effects_where([&](Effect effect) { return scene->reading(effect) != 0.0F; }));
    }
    return live;
}

std::vector<float> values_of(const Settings& settings) {
    std::vector<float> values;
    for (const Parameter& parameter : parameters()) {
        values.push_back(parameter.get(settings));
    }
    return values;
}

TEST(FeelToggles, EachToggleAndEachGainStopsItsOwnEffectAndNoOther) {
    ASSERT_EQ(live_effects({}).size(), effect_count);
    for (const std::string_view id : all_but({})) {
        for (const char* name : {".on", ".gain"}) {
            Settings settings;
            const Parameter* parameter = find_parameter(std::string(id) + name);
            ASSERT_NE(parameter, nullptr) << id << name;
            ASSERT_EQ(set(settings, *parameter, 0.0F), Verdict::accepted);
            EXPECT_EQ(live_effects(settings), all_but({id})) << id << name;
        }
    }
}

TEST(FeelToggles, AllOffDoesNothingAndKeepsTheFigures) {
    Settings settings;
    settings.shake.def.gain = 0.5F;
    Settings off = all_off(settings);
    EXPECT_EQ(live_effects(off), Ids{});
    EXPECT_TRUE(turn(off, Effect::shake, true));
    EXPECT_EQ(camera_def(off).shake.gain, 0.5F);
}

TEST(FeelParameters, EachHasItsOwnKeyAndItsOwnMember) {
    Ids keys;
    std::size_t index = 0;
    for (const Parameter& parameter : parameters()) {
        EXPECT_TRUE(keys.insert(parameter.key).second) << parameter.key;
        EXPECT_EQ(parameter.key, std::string(id_of(parameter.effect)) + '.' + std::string(parameter.name()));
        EXPECT_FALSE(id_of(parameter.unit).empty());
        EXPECT_TRUE(parameter.min <= parameter.default_value && parameter.default_value <= parameter.max)
            << parameter.key;

        Settings settings;
        std::vector<float> expected = values_of(settings);
        EXPECT_EQ(expected[index], parameter.default_value) << parameter.key;
        expected[index] = parameter.default_value == parameter.max ? parameter.min : parameter.max;
        parameter.put(settings, expected[index++]);
        EXPECT_EQ(values_of(settings), expected) << parameter.key;
    }
    EXPECT_EQ(find_parameter("shake"), nullptr);
}

TEST(FeelParameters, NoMemberOfTheSettingsIsLeftOut) {
    // Each member takes four bytes with its padding, but the genre shares those of `pixel_art`.
    EXPECT_EQ(parameters().size() * 4, sizeof(Settings));
}

TEST(FeelParameters, EachEffectBeginsWithItsToggleAndGain) {
    for (const std::string_view id : all_but({})) {
        const std::span<const Parameter> own = parameters(find_effect(id).value());
        ASSERT_GE(own.size(), 2U);
        EXPECT_EQ(own[0].key, std::string(id) + ".on");
        EXPECT_EQ(own[1].key, std::string(id) + ".gain");
    }
}

TEST(FeelParameters, SetRefusesBadValuesAndPutMendsThem) {
    const Parameter& amplitude = *find_parameter("shake.amplitude_px");
    const Parameter& beats = *find_parameter("count_in.beats");
    Settings settings;
    for (const float bad : {-1.0F, 1e9F, nan}) {
        EXPECT_EQ(set(settings, amplitude, bad), Verdict::out_of_range);
    }
    EXPECT_EQ(set(settings, beats, 2.5F), Verdict::out_of_range);
    EXPECT_EQ(values_of(settings), values_of({}));

    amplitude.put(settings, 1e9F);
    EXPECT_EQ(settings.shake.def.amplitude_px, amplitude.max);
    amplitude.put(settings, nan);
    EXPECT_EQ(settings.shake.def.amplitude_px, 2.5F);
    beats.put(settings, 3.6F);
    EXPECT_EQ(settings.count_in.def.beats, 4);
}

TEST(FeelParameters, AnySettingsSurviveExportAndImport) {
    Dice dice(11, true);
    for (int round = 0; round < 27; ++round) {
        Settings tuned{.genre = static_cast<Genre>(round % 9)};
        for (const Parameter& parameter : parameters()) {
            parameter.put(tuned, dice.number(parameter.max));
        }
        tuned = sanitised(tuned);
        Settings loaded = with_genre({}, find_genre(id_of(tuned.genre)).value());
        for (const Parameter& parameter : parameters()) {
            ASSERT_EQ(set(loaded, parameter, parameter.get(tuned)), Verdict::accepted) << parameter.key;
        }
        ASSERT_EQ(values_of(loaded), values_of(tuned));
    }
}

TEST(FeelParameters, SanitisingMendsWhatWasWrittenDirectly) {
    Settings settings{.genre = static_cast<Genre>(200)};
    settings.presets.squash_hit = nan;
    settings.coyote.def.window = Seconds{-3.0F};
    settings.tween.def.curve = static_cast<Ease>(99);
    settings = sanitised(settings);
    EXPECT_EQ(settings.genre, Genre::any);
    EXPECT_EQ(settings.presets.squash_hit, 0.6F);
    EXPECT_EQ(settings.coyote.def.window.count(), 0.0F);
    EXPECT_EQ(id_of(settings.tween.def.curve), "smoothstep");
    EXPECT_FALSE(turn(settings, static_cast<Effect>(200), true));
    EXPECT_EQ(find_ease("out_back"), Ease::out_back);
    EXPECT_FALSE(find_effect("shaek") || find_genre("") || find_ease("bounce"));
}

struct Expected {
    Genre genre;
    Ids first;
    Ids forbidden;
};

std::vector<Expected> genres() {
    return {
        {Genre::action, {"hit_stop", "camera_bump", "blink"}, {}},
        {Genre::physics, {"anticipation", "trail", "slow_motion"}, {}},
        {Genre::idle, {"tween", "pop", "button"}, {"shake", "hit_stop"}},
        {Genre::explore_3d, {"shake", "rig", "emissive", "fov_bump"}, {}},
        {Genre::party, {"response", "timing_grade", "count_in"}, {"control_lock", "hit_stop"}},
        {Genre::audio, {"pitch", "pan", "reverb"}, {"blink", "emissive", "particles", "trail", "camera_bump"}},
        {Genre::narrative, {"tween", "fade", "timed_text"}, {"particles", "shake"}},
        {Genre::xr, {"response", "haptics", "pan"}, {"shake", "fov_bump", "zoom_bump"}},
    };
}

TEST(FeelGenres, EachStartsWithItsFirstThreeAlone) {
    ASSERT_EQ(genres().size() + 1, genre_count);
    for (const Expected& expected : genres()) {
        EXPECT_EQ(live_effects(starting_settings(expected.genre)), expected.first) << id_of(expected.genre);
    }
}

TEST(FeelGenres, EachRefusesWhatItForbids) {
    for (const Expected& expected : genres()) {
        SCOPED_TRACE(id_of(expected.genre));
        Settings settings = with_genre({}, expected.genre);
        EXPECT_EQ(effects_where([&](Effect effect) { return !turn(settings, effect, true); }), expected.forbidden);
        EXPECT_EQ(effects_where(
                      [&](Effect effect) { return set(settings, parameters(effect)[0], 1.0F) == Verdict::forbidden; }),
                  expected.forbidden);
        EXPECT_EQ(live_effects(settings), all_but(expected.forbidden));
    }
}

TEST(FeelGenres, ActionAllowsNoBigShakeAndNoStopOnRapidFire) {
    Settings settings;
    const Parameter& rapid = *find_parameter("hit_stop.rapid");
    EXPECT_EQ(set(settings, rapid, 0.02F), Verdict::accepted);
    settings = with_genre(settings, Genre::action);
    EXPECT_EQ(settings.presets.hit_stop_rapid.count(), 0.0F);
    EXPECT_EQ(set(settings, rapid, 0.02F), Verdict::forbidden);

    Camera camera{camera_def(settings)};
    camera.shake(40.0F);
    EXPECT_NEAR(camera.offset().x, 9.9F, 1e-4F);
}

TEST(FeelGenres, PhysicsHoldsTheCameraStillInFlight) {
    Camera camera{camera_def(with_genre({}, Genre::physics))};
    camera.shake(1.0F);
    camera.set_in_flight(true);
    camera.shake(3.0F);
    EXPECT_EQ(camera.offset(), Vec2{});
    camera.set_in_flight(false);
    EXPECT_EQ(camera.shake_px(), 2.5F);

    camera.configure(camera_def({}));
    camera.set_in_flight(true);
    EXPECT_EQ(camera.shake_px(), 2.5F);
}

TEST(FeelGenres, ModelsSquashByAThirdAndNeverBelow85Percent) {
    Picture model{picture_def(with_genre({}, Genre::explore_3d))};
    model.squash(squash_x::dash);
    EXPECT_FLOAT_EQ(model.scale().x, 1.1F);
    model.squash(0.1F);
    EXPECT_FLOAT_EQ(model.scale().x, 0.85F);
    EXPECT_FLOAT_EQ(model.scale().y, 1.15F);
}

TEST(FeelGenres, PixelArtRefusesTheZoom) {
    Settings settings{.pixel_art = true};
    EXPECT_FALSE(turn(settings, Effect::zoom_bump, true));
    EXPECT_EQ(live_effects(settings), all_but({"zoom_bump"}));
}

TEST(FeelPresets, RollsSpanTheirRanges) {
    const Presets presets;
    EXPECT_EQ(particle_life(presets, Lifetime::flash, 0.0F).count(), 0.03F);
    EXPECT_EQ(particle_life(presets, Lifetime::debris, 1.0F).count(), 2.0F);
    EXPECT_EQ(particle_life(presets, Lifetime::trace, 0.5F).count(), 8.5F);
    EXPECT_FLOAT_EQ(knockback_impulse(presets, 0.5F), 48.0F);
    EXPECT_FLOAT_EQ(staggered(presets, tweens::pop_in, 3).delay.count(), 0.12F);
    EXPECT_EQ(player_picture_def({}).blink.hold.count(), 0.1F);
}

}  // namespace
}  // namespace feel
