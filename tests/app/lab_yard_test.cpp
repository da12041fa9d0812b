#include <gmock/gmock.h>

#include <map>
#include <ranges>

#include "content/feel_effects.hpp"
#include "core/error.hpp"
#include "core/files.hpp"
#include "support/process.hpp"
#include "support/rig.hpp"
#include "view/lab/curves.hpp"
#include "view/lab/playground.hpp"
#include "view/lab/tuning.hpp"

namespace gwimun::test {
namespace {

using feel::Effect;
using feel::Symptom;
using view::lab::frame_rates;
using view::lab::Input;
using view::lab::Mistake;
using view::lab::Playground;
using Kind = view::lab::Event::Kind;

const feel::Parameter& parameter(std::string_view key) { return *feel::find_parameter(key); }

std::vector<Effect> all_effects() {
    std::vector<Effect> effects(feel::effect_count);
    std::ranges::generate(effects, [next = 0]() mutable { return static_cast<Effect>(next++); });
    return effects;
}

class LabYard : public testing::Test {
protected:
    void open(const feel::Settings& settings, int rate = 60) {
        lab.emplace(rules, sound, settings);
        lab->set_frame_rate(rate);
        seen.clear();
        top = 0;
    }

    /// A frame is one step. Presses are made on the first.
    void play(float seconds, Input input = {}) {
        const auto rate = static_cast<float>(lab->frame_rate());
        for (auto steps = std::max(1L, std::lround(seconds * rate)); steps > 0; --steps) {
            lab->update(std::exchange(input, {input.run, input.fire}), 1 / rate);
            for (const view::lab::Event& event : lab->yard().events()) {
                ++seen[event.kind];
            }
            top = std::min(top, hero().feet.y);
        }
    }

    void play_until(const std::function<bool()>& done, const Input& input = {}) {
        for (int steps = 0; !done(); ++steps) {
            ASSERT_LT(steps, 2000);
            play(0, input);
        }
    }

    void stand_at(Vec2 feet) {
        rules.demos[0] = {feet, false, {}};
        lab->demonstrate(Effect{});
    }
    const view::lab::Hero& hero() const { return lab->yard().hero(); }

    feel::Settings with(std::initializer_list<std::pair<const char*, float>> changes) const {
        feel::Settings settings = game;
        for (const auto& [key, value] : changes) {
            EXPECT_EQ(feel::set(settings, parameter(key), value), feel::Verdict::accepted) << key;
        }
        return settings;
    }

    const content::Content content = load_content();
    const feel::Settings game = feel_settings(content);
    content::LabRules rules = content::read_lab("data");
    view::Sound sound{content.sounds, nullptr};
    std::optional<Playground> lab;
    std::map<Kind, int> seen;
    float top = 0;
};

TEST_F(LabYard, AJumpADoubleJumpADashAndTheGunAreAlikeAtEveryFrameRate) {
    std::vector<std::array<float, 4>> results;
    for (const int rate : frame_rates) {
        open(game, rate);
        play(1, {.jump = true});
        const float single = -top;
        play(1.0F / 6, {.jump = true});
        play(1.5F, {.jump = true});
        play(0, {.run = -1});
        play(1);
        const float from = hero().feet.x;
        play(1, {.dash = true});
        const float dash = from - hero().feet.x;
        play(2.95F, {.fire = true});
        results.push_back({single, -top, dash, static_cast<float>(seen[Kind::fired])});
        EXPECT_THAT(results.back(), testing::Pointwise(testing::FloatNear(0.5F), results.front())) << rate;
    }
    EXPECT_GT(results[0][0], 32);
    EXPECT_GT(results[0][1], results[0][0] + 20);
    EXPECT_NEAR(results[0][2], rules.hero.dash_speed * rules.hero.dash_seconds, 0.5);
    EXPECT_GT(results[0][3], 20);
}

TEST_F(LabYard, AJumpJustAfterTheLedgeIsFromTheGroundAndALaterOneIsHerSecond) {
    for (const int rate : frame_rates) {
        for (const auto& [on, late, forgiven] : {std::tuple{1.0F, 0.03F, true}, {1, 0.12F, false}, {0, 0.03F, false}}) {
            open(with({{"coyote.on", on}}), rate);
            stand_at({rules.ledges[0].right, rules.ledges[0].top});
            play_until([&] { return !hero().standing; }, {.run = 1});
            play_until([&, seconds = late] { return lab->yard().air_time() >= seconds; });
            play(0, {.jump = true});
            EXPECT_EQ(seen[Kind::jumped], forgiven ? 1 : 0) << rate << " " << on << " " << late;
            EXPECT_EQ(seen[Kind::double_jumped], forgiven ? 0 : 1);
        }
    }
}

TEST_F(LabYard, APressJustBeforeLandingIsKeptAndAnEarlierOneIsNot) {
    for (const int rate : frame_rates) {
        for (const auto& [on, height, kept] : {std::tuple{1.0F, 24.0F, true}, {1, 200, false}, {0, 24, false}}) {
            open(with({{"input_buffer.on", on}}), rate);
            play(0, {.jump = true});
            play(0.07F);
            play(0, {.jump = true});
            play_until([&, most = height] { return hero().falling > 0 && -hero().feet.y < most; });
            play(0.6F, {.jump = true});
            EXPECT_EQ(seen[Kind::jumped], kept ? 2 : 1) << rate << " " << on << " " << height;
        }
    }
}

TEST_F(LabYard, TheTowerCanBeClimbedWithEverythingOffAndItsDropIsTheHardestLanding) {
    open(feel::all_off(game));
    for (const content::LabRules::Ledge& ledge : rules.ledges | std::views::reverse) {
        const auto toward = [&] { return Input{.run = hero().feet.x > ledge.right - 4 ? -1.0F : 0.0F}; };
        play_until([&] { return hero().feet.x < ledge.right + 52; }, {.run = -1});
        play(0, {.run = -1, .jump = true});
        for (bool again = true; !hero().standing;) {
            Input input = toward();
            input.jump = hero().falling >= 0 && std::exchange(again, false);
            play(0, input);
        }
        ASSERT_EQ(hero().feet.y, ledge.top);
    }
    lab->configure(game);
    play_until([&] { return hero().feet.y == 0; }, {.run = -1});
    EXPECT_EQ(feel::land(game.landing, lab->pulses()[Effect::landing].value * 16).power, 1);
    EXPECT_TRUE(lab->yard().locked());
    play(0.2F, {.jump = true});
    EXPECT_TRUE(hero().standing);
}

TEST_F(LabYard, NoHitboxFollowsAPictureUnlessThatMistakeIsChosen) {
    const auto path = [&](float gain, Mistake mistake) {
        open(with(
            {{"sprite_offset.gain", gain}, {"squash.gain", gain}, {"shake.gain", gain}, {"camera_bump.gain", gain}}));
        lab->set_mistake(mistake);
        std::vector<Vec2> places;
        float farthest = 0;
        Random random;
        for (int i = 0; i < 60; ++i) {
            play(0.1F, {.run = random.between(-0.5F, 1), .fire = true, .jump = i % 7 == 0, .dash = i % 11 == 0});
            places.insert(places.end(), {hero().feet, lab->yard().targets()[0].feet});
            farthest = std::max(farthest, length(lab->reactions().hero_offset()));
        }
        EXPECT_EQ(farthest > 3, gain > 0);
        EXPECT_GT(seen[Kind::shot], 0);
        return places;
    };
    EXPECT_TRUE(path(4, Mistake::none) == path(0, Mistake::none));
    EXPECT_FALSE(path(4, Mistake::offset_in_physics) == path(0, Mistake::none));
}

TEST_F(LabYard, EachEffectsDemonstrationSetsItOffAndLeavesTheDoctorQuietInBothViews) {
    for (const auto& [rate, solid] : {std::pair{30, false}, {60, true}, {240, false}}) {
        for (const Effect effect : all_effects()) {
            open(game, rate);
            lab->set_view(solid);
            lab->demonstrate(effect);
            play(3);
            EXPECT_LT(lab->pulses()[effect].age, 3) << id_of(effect) << " at " << rate;
            EXPECT_FALSE(lab->demonstrating()) << id_of(effect);
            for (const feel::Diagnosis found = lab->diagnosis(); const feel::Finding& finding : found.findings()) {
                ADD_FAILURE() << id_of(effect) << " at " << rate << ": " << finding.evidence;
            }
        }
    }
}

TEST_F(LabYard, EachOfTheTenSymptomsCanBeProvoked) {
    const std::vector<std::pair<Symptom, feel::Settings>> excesses{
        {Symptom::motion_sickness, with({{"shake.amplitude_px", 12}})},
        {Symptom::screen_pumping, with({{"zoom_bump.max_amount", 0.1F}})},
        {Symptom::swampy_controls, with({{"hit_stop.rapid", 0.05F}})},
        {Symptom::feels_like_lag, with({{"input_buffer.on", 0}})},
        {Symptom::hidden_enemies, with({{"blink.hold", 0.5F}})},
        {Symptom::frame_drops, with({{"particles.trace_share", 1}})},
        {Symptom::rubber_doll, with({{"squash.keep_per_frame", 0.95F}})},
        {Symptom::air_jump, with({{"coyote.window", 0.4F}, {"coyote.longest", 0.4F}})}};
    for (const auto& [symptom, settings] : excesses) {
        open(settings);
        EXPECT_TRUE(lab->diagnosis().has(symptom)) << feel::advice_for(symptom).id;
    }
    for (const auto& [symptom, mistake] : {std::pair{Symptom::hitbox_mismatch, Mistake::offset_in_physics},
                                           {Symptom::white_out, Mistake::all_additive}}) {
        open(game);
        lab->set_mistake(mistake);
        play(0.5F, {.fire = true});
        EXPECT_TRUE(lab->diagnosis().has(symptom)) << feel::advice_for(symptom).id;
        lab->set_mistake(Mistake::none);
        play(0.5F, {.fire = true});
        EXPECT_TRUE(lab->diagnosis().healthy());
    }
}

TEST_F(LabYard, AnySettingsAndInputKeepEveryBodyInTheYardAndEveryCurveFinite) {
    Random random;
    for (int round = 0; round < 12; ++round) {
        feel::Settings settings;
        for (const feel::Parameter& each : feel::parameters()) {
            each.put(settings, std::array{each.min, each.max, each.max, each.default_value}.at(random.below(4)));
        }
        open(settings, frame_rates.at(random.below(4)));
        for (int i = 0; i < 80; ++i) {
            const std::uint32_t bits = random.bits();
            play(0.1F,
                 {random.between(-0.8F, 1), (bits & 1U) != 0, (bits & 2U) != 0, (bits & 4U) != 0, (bits & 8U) != 0});
            for (const Vec2 feet : {hero().feet, lab->yard().targets().back().feet}) {
                ASSERT_TRUE(feet.x >= 0 && feet.x <= rules.width && feet.y <= 0) << round;
            }
        }
        for (const Effect effect : all_effects()) {
            for (const auto& line : view::lab::curve_of(effect, settings, 30, "A, b.").lines) {
                EXPECT_TRUE(std::ranges::all_of(line, [](Vec2 at) { return std::isfinite(at.x + at.y); }))
                    << id_of(effect);
            }
        }
    }
}

TEST_F(LabYard, EveryCurveAnswersItsToggleAndShowsTheFigureThatIsSet) {
    for (const Effect effect : all_effects()) {
        feel::Settings off = game;
        feel::turn(off, effect, false);
        EXPECT_FALSE(view::lab::curve_of(effect, game, 60, "A, b.").lines ==
                     view::lab::curve_of(effect, off, 60, "A, b.").lines)
            << id_of(effect);
    }
    const view::lab::Curve bump =
        view::lab::curve_of(Effect::camera_bump, with({{"camera_bump.dash_px", 20}}), 144, "");
    EXPECT_FLOAT_EQ(bump.at(0), 20);
    EXPECT_NEAR(bump.at(0.1F), 20 * std::pow(0.85, 6), 0.05);
}

TEST_F(LabYard, AnExportLoadsBackExactlyAndNeverReplacesAnEarlierOne) {
    const TempFolder folder;
    view::lab::Tuning tuning(game);
    const std::filesystem::path first = tuning.export_to(folder.path() / "mods");
    tuning.set_genre(feel::Genre::xr);
    Random random;
    for (const feel::Parameter& each : feel::parameters()) {
        tuning.set(each, view::lab::on_notch(each, random.between(each.min, each.max)));
    }
    const std::filesystem::path second = tuning.export_to(folder.path() / "mods");
    for (const auto& [file, settings] : {std::pair{first, game}, {second, tuning.settings()}}) {
        const content::Content modded = content::read_content(content::merge_data("data", std::array{file}));
        EXPECT_EQ(feel_settings(modded).genre, settings.genre);
        for (const feel::Parameter& each : feel::parameters()) {
            EXPECT_EQ(each.get(feel_settings(modded)), each.get(settings)) << each.key;
        }
    }
    EXPECT_NE(folder.read("mods/feel-1.toml"), folder.read("mods/feel-2.toml"));
}

TEST_F(LabYard, AYardThatLeavesAnEffectUnshownIsRefusedByName) {
    const TempFolder folder;
    std::string yard = read_file("data/lab/yard.toml", 1U << 20U);
    const std::string shown = "\"fov_bump\", ";
    std::filesystem::create_directory(folder.path() / "lab");
    folder.write("lab/yard.toml", yard.erase(yard.find(shown), shown.size()));
    EXPECT_THAT([&] { content::read_lab(folder.path()); },
                testing::ThrowsMessage<BadInput>(testing::HasSubstr("demos: has none that shows fov_bump")));
}

}  // namespace
}  // namespace gwimun::test
