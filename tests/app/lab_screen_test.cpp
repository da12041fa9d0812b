#include "app/screens/lab/lab_screen.hpp"

#include <gmock/gmock.h>

#include <set>

#include "app/screens/lab/wording.hpp"
#include "content/feel_effects.hpp"
#include "support/device_rig.hpp"
#include "support/real_window.hpp"

namespace gwimun::test {
namespace {

using app::Next;
using app::lab::Switch;
using feel::Effect;
using testing::HasSubstr;

bool has_hangul(const std::string& text) {
    return std::ranges::any_of(text, [](unsigned char byte) { return byte >= 0xEA && byte <= 0xED; });
}

TEST(LabTexts, EveryEffectParameterGenreCurveAndSymptomIsWordedInBothLanguages) {
    const content::Content content = load_content();
    for (const content::Language language : {content::Language::english, content::Language::korean}) {
        const content::Phrases& phrases = content.texts.in(language);
        const auto check = [&](const std::string& text) {
            EXPECT_FALSE(text.empty());
            EXPECT_EQ(has_hangul(text), language == content::Language::korean) << text;
        };
        std::set<std::string> rows;
        for (const feel::Parameter& parameter : feel::parameters()) {
            for (const char* part : {"title", "about", "plot"}) {
                check(app::lab::effect_text(phrases, parameter.effect, part));
            }
            const std::string& name = app::lab::parameter_name(phrases, parameter);
            check(name);
            EXPECT_TRUE(rows.insert(app::lab::effect_text(phrases, parameter.effect, "title") + name).second) << name;
            EXPECT_THAT(app::lab::figure_text(phrases, parameter.unit, parameter.max), testing::Not(HasSubstr("{")));
        }
        for (int curve = 0; curve <= static_cast<int>(feel::Ease::smoothstep); ++curve) {
            check(app::lab::figure_text(phrases, feel::Unit::curve, static_cast<float>(curve)));
        }
        for (std::size_t genre = 0; genre < feel::genre_count; ++genre) {
            check(app::lab::refusal_text(phrases, {.genre = static_cast<feel::Genre>(genre)}, Effect::shake));
        }
        for (std::size_t symptom = 0; symptom < feel::symptom_count; ++symptom) {
            const auto note = app::lab::doctors_note(phrases, {.symptom = static_cast<feel::Symptom>(symptom)});
            for (const std::string& text : {note.symptom, note.evidence, note.cause, note.remedy}) {
                check(text);
            }
        }
    }
    const content::Phrases& english = content.texts.in(content::Language::english);
    EXPECT_EQ(app::lab::figure_text(english, feel::Unit::seconds, 0.067F), "67 ms");
    EXPECT_EQ(app::lab::figure_text(english, feel::Unit::seconds, 1.5F), "1.5 s");
}

class Lab : public DeviceRig {
protected:
    const app::LabScreen* screen() const { return rig.game.run<app::LabScreen>(); }
    const view::lab::Playground& playground() const { return screen()->playground(); }
    const feel::Settings& live() const { return playground().settings(); }
    void flick(Switch which) { click(app::lab::switch_place(static_cast<std::size_t>(which)).centre()); }
    void choose(Effect effect) { click(app::lab::chip_place(static_cast<std::size_t>(effect)).centre()); }
    void click_lamp(Effect effect) { click(app::lab::lamp_place(static_cast<std::size_t>(effect)).centre()); }
    int effects_on() const {
        int count = 0;
        for (std::size_t effect = 0; effect < feel::effect_count; ++effect) {
            count += feel::is_on(live(), static_cast<Effect>(effect)) ? 1 : 0;
        }
        return count;
    }
};

TEST_F(Lab, KeysReachItFromTheTitlePlayTuneCompareAndLeaveWithTheTuningKept) {
    type({SDL_SCANCODE_UP, SDL_SCANCODE_UP, SDL_SCANCODE_UP, SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN});
    ASSERT_NE(screen(), nullptr);
    type({SDL_SCANCODE_E, SDL_SCANCODE_E, SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_RIGHT});
    EXPECT_EQ(live().shake.def.amplitude_px, 3);

    const Vec2 from = playground().yard().hero().feet;
    send_key(SDL_SCANCODE_D);
    type({SDL_SCANCODE_SPACE, SDL_SCANCODE_J});
    pump(20);
    lift_key(SDL_SCANCODE_D);
    EXPECT_GT(playground().yard().hero().feet.x, from.x + 10);
    EXPECT_LT(playground().yard().hero().feet.y, from.y - 10);
    EXPECT_EQ(live().shake.def.amplitude_px, 3) << "the keys of play leave the panel alone";

    type({SDL_SCANCODE_C, SDL_SCANCODE_J});
    EXPECT_EQ(effects_on(), 0);
    EXPECT_FALSE(rig.context.tried_sound->pitch.on);
    pump(60);
    type({SDL_SCANCODE_J});
    EXPECT_EQ(playground().reactions().camera().offset(), feel::Vec2{});
    type({SDL_SCANCODE_C});
    pump(10);
    type({SDL_SCANCODE_J});
    EXPECT_EQ(effects_on(), feel::effect_count);
    EXPECT_NE(playground().reactions().camera().offset(), feel::Vec2{});

    type({SDL_SCANCODE_ESCAPE});
    ASSERT_EQ(screen(), nullptr);
    EXPECT_EQ(rig.context.tried_sound, nullptr);
    rig.game.go(Next::lab);
    EXPECT_EQ(live().shake.def.amplitude_px, 3);
    flick(Switch::reset);
    EXPECT_EQ(live().shake.def.amplitude_px, 2.5);
}

TEST_F(Lab, TheDoctorSpeaksWhenTheMouseDragsASliderTooFarAndStopsWhenItIsRestored) {
    rig.game.go(Next::lab);
    choose(Effect::shake);
    EXPECT_TRUE(playground().diagnosis().healthy());
    click(app::lab::track_place(2).centre());
    EXPECT_NEAR(live().shake.def.amplitude_px, 15, 1.5);
    const feel::Diagnosis diagnosis = playground().diagnosis();
    ASSERT_EQ(diagnosis.findings().size(), 1U);
    const app::lab::DoctorsNote note = app::lab::doctors_note(rig.context.phrases(), diagnosis.findings()[0]);
    EXPECT_THAT(note.symptom, HasSubstr("feel sick"));
    EXPECT_THAT(note.evidence, testing::AllOf(HasSubstr("Amplitude"), HasSubstr("limit 10 px")));
    click(app::lab::row_place(2).centre(), SDL_BUTTON_RIGHT);
    EXPECT_TRUE(playground().diagnosis().healthy());
}

TEST_F(Lab, AGenreTurnsOnItsFirstThreeAndRefusesWhatItForbidsUntilItIsLeft) {
    rig.game.go(Next::lab);
    click_lamp(Effect::pop);
    EXPECT_FALSE(live().pop.on);
    for (std::size_t genre = 1; genre <= feel::genre_count; ++genre) {
        flick(Switch::genre);
        if (live().genre == feel::Genre::idle) {
            EXPECT_TRUE(live().pop.on);
            click_lamp(Effect::shake);
            EXPECT_FALSE(live().shake.on);
            EXPECT_THAT(screen()->desk().notice, testing::ElementsAre(HasSubstr("Idle")));
        }
    }
    EXPECT_EQ(live().genre, feel::Genre::any);
    EXPECT_THAT(screen()->desk().notice, testing::SizeIs(1));
    EXPECT_EQ(effects_on(), feel::effect_count);
}

TEST_F(Lab, APadAlonePlaysTunesAndSwitches) {
    ASSERT_NO_FATAL_FAILURE(plug_in());
    rig.game.go(Next::lab);
    const float from = playground().yard().hero().feet.x;
    tilt(SDL_CONTROLLER_AXIS_LEFTX, 1);
    pump(20);
    tilt(SDL_CONTROLLER_AXIS_LEFTX, 0);
    EXPECT_GT(playground().yard().hero().feet.x, from + 10);
    tap(SDL_CONTROLLER_BUTTON_A);
    EXPECT_FALSE(playground().yard().hero().standing);
    tap(SDL_CONTROLLER_BUTTON_B);
    ASSERT_NE(screen(), nullptr);
    EXPECT_GT(playground().yard().hero().dash_left, 0);
    EXPECT_EQ(screen()->effect(), Effect::hit_stop);

    for (const auto button :
         {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_X,
          SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_X,
          SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_BUTTON_X}) {
        tap(button);
    }
    pump(60);
    EXPECT_FALSE(live().slow_motion.on);
    EXPECT_TRUE(playground().solid());
    EXPECT_EQ(playground().frame_rate(), 144);
    tap(SDL_CONTROLLER_BUTTON_Y);
    EXPECT_EQ(effects_on(), 0);
    tap(SDL_CONTROLLER_BUTTON_START);
    EXPECT_EQ(screen(), nullptr);
}

// A missing text, sprite or model throws.
TEST_F(Lab, EveryPageDrawsWhileItIsShownAndHitboxesChangeThePicture) {
    rig.size = {128, 72};
    rig.game.go(Next::lab);
    rig.wait(1);
    const auto yard_pixels = [&] {
        const gfx::Image picture = rig.picture();
        return std::vector(picture.rgba.begin() + static_cast<std::ptrdiff_t>(picture.offset(0, 8)),
                           picture.rgba.begin() + static_cast<std::ptrdiff_t>(picture.offset(0, 46)));
    };
    const std::vector<std::uint8_t> plain = yard_pixels();
    const Vec2 hitboxes = app::lab::switch_place(static_cast<std::size_t>(Switch::hitboxes)).centre();
    EXPECT_TRUE(yard_pixels() == plain);
    rig.frame({.pointer = hitboxes / 15, .presses = platform::Controls::bit(platform::Action::click)}, 0);
    EXPECT_TRUE(screen()->desk().hitboxes);
    EXPECT_FALSE(yard_pixels() == plain);
    for (std::size_t effect = 0; effect < feel::effect_count; ++effect) {
        rig.context.settings.language = content::other_than(rig.context.settings.language);
        rig.press(platform::Action::lab_show);
        for (int look = 0; look < 2; ++look) {
            rig.wait(1);
            rig.picture();
        }
        rig.press(platform::Action::next_page);
    }
}

TEST_F(Lab, AnExportSaysWhereItWentOrWhyItCouldNot) {
    const TempFolder folder;
    view::lab::Tuning tuning(feel_settings(rig.content));
    const auto notice_of_saving = [&](const std::filesystem::path& mods) {
        app::LabScreen lab(rig.context, tuning, "data", mods);
        const Vec2 at = app::lab::switch_place(static_cast<std::size_t>(Switch::save)).centre();
        lab.update(app::make_frame({.pointer = at, .presses = platform::Controls::bit(platform::Action::click)},
                                   gfx::stage.size, tick_seconds));
        return lab.desk().notice;
    };
    EXPECT_THAT(notice_of_saving(folder.path()),
                testing::ElementsAre(HasSubstr("Saved"), HasSubstr((folder.path() / "feel-1.toml").string())));
    EXPECT_THAT(notice_of_saving(folder.write("a file", "")),
                testing::ElementsAre(HasSubstr("could not be saved"), HasSubstr("a file")));
}

TEST(LabCommand, AShotShowsAnEffectAndWrongFlagsAreNamed) {
    const TempFolder folder;
    const Words shot{"shot", "lab", "--size", "128x72", "--out", "lab.png"};
    const auto run = [&](const Words& more) {
        Words arguments = shot;
        arguments.insert(arguments.end(), more.begin(), more.end());
        return run_game(folder, arguments);
    };
    for (const auto& [flags, complaint] :
         {std::pair{Words{"--page", "wobble"}, "no effect \"wobble\"; it has hit_stop"},
          {Words{"--bot", "idle"}, "--bot: is not for the lab"}}) {
        const Ended ended = run(flags);
        EXPECT_EQ(ended.code, 2);
        EXPECT_THAT(ended.err, HasSubstr(complaint));
    }
    EXPECT_FALSE(folder.has("lab.png"));
    EXPECT_EQ(run({"--page", "rig", "--at", "0.5", "--quality", "low"}).code, 0);
    EXPECT_THAT(folder.read("lab.png"), HasSubstr("PNG"));
}

using LabWindow = RealWindow;

TEST_F(LabWindow, OpensByCommandAndRealKeysTuneAndExportAModThatTheGameLoads) {
    ASSERT_NO_FATAL_FAILURE(launch({"play", "lab", "--size", "320x180", "--user-dir", "내 설정"}));
    xdotool({"key", "d", "space", "j", "e", "e", "Down", "Down", "Down", "Right", "Right", "Up", "Up", "Up", "Up"});
    xdotool({"key", "Left", "Left", "Return", "Return"});
    ASSERT_TRUE(until([&] { return folder.has("내 설정/mods/feel-2.toml"); }));
    const Ended checked = run_game(folder, {"check", "--print", "--mod", "내 설정/mods/feel-1.toml"});
    ASSERT_EQ(checked.code, 0) << checked.err;
    EXPECT_EQ(Json::parse(checked.out).at("feel").at("shake").at("amplitude_px"), 3.5);
}

}  // namespace
}  // namespace gwimun::test
