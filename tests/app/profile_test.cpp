#include "app/saves/profile.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "core/files.hpp"
#include "support/process.hpp"
#include "support/station_rig.hpp"

namespace gwimun::test {
namespace {

using app::Profile;
using app::ProfileFile;
using content::Difficulty;
using platform::Action;
using Showing = app::RunScreen::Showing;

const Profile sample{Difficulty::hard, {48'210, 5'000'000'000, 0}};

std::string text_of(const std::filesystem::path& file) { return read_file(file, 100'000); }

TEST(Profile, TheFirstVersionLoadsWhole) {
    const TempFolder folder;
    ProfileFile file(folder.write("profile.json", text_of("tests/app/samples/profile-1.json")).parent_path());
    EXPECT_EQ(file.load(), sample);
    EXPECT_FALSE(file.unreadable());
}

TEST(Profile, TheSecondVersionLoadsWholeAndTakesAParadesRecord) {
    const TempFolder folder;
    ProfileFile file(folder.write("profile.json", text_of("tests/app/samples/profile-2.json")).parent_path());
    Profile profile = sample;
    profile.met = {"dokkaebi", "hongkakchu", "toad", "white_tiger"};
    EXPECT_EQ(file.load(), profile);
    for (const app::ParadeRecord& record : {app::ParadeRecord{1754, 20, 100'000}, {60, 81'250, 300}}) {
        profile.parade = record;
        ASSERT_TRUE(file.save(profile));
    }
    profile.parade = {1754, 81'250, 100'000};
    EXPECT_EQ(file.load(), profile);
}

TEST(Profile, TheThirdVersionLoadsWholeAndTheFourthIsWrittenTheSame) {
    const TempFolder folder;
    const std::string third = text_of("tests/app/samples/profile-3.json");
    const std::string stored = text_of("tests/app/samples/profile-4.json");
    Profile profile = sample;
    profile.parade = {1754, 81'250, 100'000};
    profile.met = {"dokkaebi", "hongkakchu", "toad", "white_tiger"};
    EXPECT_EQ(ProfileFile(folder.write("profile.json", third).parent_path()).load(), profile);
    profile.deeds = {"first_watch", "midnight", "pilgrim"};
    profile.records = {{"monk/mountain/easy", {801, 21, 4310}}, {"shaman/village/normal", {0, 9, 977}}};
    profile.choice = {"monk", "mountain", Difficulty::easy};
    EXPECT_EQ(ProfileFile(folder.write("profile.json", stored).parent_path()).load(), profile);
    ASSERT_TRUE(ProfileFile(folder.path() / "새 폴더").save(profile));
    EXPECT_EQ(text_of(folder.path() / "새 폴더" / "profile.json"), stored);
}

TEST(Profile, MeetingsFromAnotherWindowOrAModStayAndNoNumberOfThemSpoilsTheFile) {
    const TempFolder folder;
    ProfileFile file(folder.path());
    ASSERT_TRUE(ProfileFile(folder.path()).save({.met = {"from_a_mod"}}));
    ASSERT_TRUE(file.save({.met = {"fox"}}));
    EXPECT_THAT(file.load().met, testing::ElementsAre("fox", "from_a_mod"));
    Profile crowded = sample;
    for (int number = 0; number < 3000; ++number) {
        crowded.met.insert("modded_" + std::to_string(number));
    }
    ASSERT_TRUE(file.save(crowded));
    EXPECT_EQ(file.load().best_scores, sample.best_scores);
}

TEST(Profile, DeedsAndRecordsFromAnotherWindowOrOfUnknownIdsStay) {
    const TempFolder folder;
    ASSERT_TRUE(ProfileFile(folder.path())
                    .save({.deeds = {"unknown"}, .records = {{"a/b/easy", {700, 9, 50}}, {"c/d/hard", {0, 1, 2}}}}));
    ProfileFile file(folder.path());
    for (const app::FieldRecord& record : {app::FieldRecord{0, 30, 10}, {650, 1, 1}, {900, 2, 2}}) {
        ASSERT_TRUE(file.save({.deeds = {"pilgrim"}, .records = {{"a/b/easy", record}}}));
    }
    EXPECT_EQ(file.load(), (Profile{.deeds = {"pilgrim", "unknown"},
                                    .records = {{"a/b/easy", {650, 30, 50}}, {"c/d/hard", {0, 1, 2}}}}));
}

TEST(Profile, OneTooLargeToReadBackIsNotWritten) {
    const TempFolder folder;
    ProfileFile file(folder.path());
    ASSERT_TRUE(file.save(sample));
    EXPECT_FALSE(file.save({.deeds = {std::string(70'000, 'x')}}));
    EXPECT_THAT(file.problem(), testing::HasSubstr("larger than"));
    EXPECT_EQ(file.load(), sample);
}

TEST(Profile, ABetterScoreFromAnotherWindowStays) {
    const TempFolder folder;
    ProfileFile slower(folder.path());
    EXPECT_EQ(slower.load(), Profile{});
    ASSERT_TRUE(ProfileFile(folder.path()).save({Difficulty::normal, {0, 900, 5}}));
    ASSERT_TRUE(slower.save({Difficulty::easy, {0, 100, 70}}));
    EXPECT_EQ(ProfileFile(folder.path()).load(), (Profile{Difficulty::easy, {0, 900, 70}}));
}

TEST(Profile, ADamagedFileIsExplainedAndSetAside) {
    for (const auto& [text, cause] : std::initializer_list<std::pair<std::string, std::string>>{
             {R"({"version": 1, "best_sco)", "JSON"},
             {R"({"best_scores": {}})", "version"},
             {R"({"version": 1, "difficulty": 2})", "difficulty"},
             {R"({"version": 2, "met": "fox"})", "met"},
             {R"({"version": 4, "deeds": [1]})", "deeds"},
             {R"({"version": 4, "records": []})", "records"},
             {R"({"version": 4, "records": {"a/b/easy": 3}})", "records.a/b/easy"},
             {R"({"version": 4, "records": {"a/b/easy": {"level": 1.5}}})", "records.a/b/easy.level"},
             {R"({"version": 4, "choice": {"hero": 1}})", "choice.hero"},
             {R"({"version": 4, "choice": {"difficulty": "mild"}})", "choice.difficulty"},
             {R"({"version": 3, "parade": 5})", "parade"},
             {R"({"version": 3, "parade": {"kills": -1}})", "parade.kills"},
             {R"({"version": 2, "met": ["fox", 3]})", "met"},
             {R"({"version": 1, "best_scores": [1]})", "best_scores"},
             {R"({"version": 1, "best_scores": {"easy": -1}})", "best_scores.easy"},
             {R"({"version": 1, "best_scores": {"easy": 7, "hard": 18446744073709551615}})", "best_scores.hard"}}) {
        const TempFolder folder;
        ProfileFile file(folder.write("profile.json", text).parent_path());
        EXPECT_EQ(file.load(), Profile{});
        EXPECT_TRUE(file.unreadable());
        EXPECT_THAT(file.problem(), testing::AllOf(testing::HasSubstr("profile.json"), testing::HasSubstr(cause)));
        ASSERT_TRUE(file.save(sample));
        EXPECT_EQ(text_of(folder.path() / "profile.damaged-1.json"), text);
        EXPECT_EQ(ProfileFile(folder.path()).load(), sample);
    }
}

TEST(Profile, ANewerFileIsNeverReplaced) {
    const TempFolder folder;
    const std::filesystem::path path = folder.write("profile.json", R"({"version": 5})");
    ProfileFile file(folder.path());
    EXPECT_FALSE(file.save(sample));
    EXPECT_THAT(file.problem(), testing::HasSubstr("newer"));
    EXPECT_EQ(text_of(path), R"({"version": 5})");
}

void give_up_with(Rig& rig, std::int64_t score) {
    station_world(rig).endless.score = score;
    for (const Action action : {Action::pause, Action::up, Action::confirm}) {
        rig.press(action);
    }
    rig.wait(0.7F);
    EXPECT_EQ(rig.showing(), Showing::report);
}

TEST(EndlessScreens, TheTitleChoosesModeAndDifficultyAndARetryKeepsThemAndTheBest) {
    Rig rig;
    for (const Action action : {Action::down, Action::down, Action::down, Action::right, Action::up, Action::confirm}) {
        rig.press(action);
    }
    rig.frame();
    ASSERT_EQ(rig.showing(), Showing::opening);
    rig.picture();
    rig.press(Action::back);
    for (const auto& [score, best] : {std::pair{500, 500}, std::pair{200, 500}, std::pair{900, 900}}) {
        EXPECT_TRUE(station_world(rig).config.endless);
        EXPECT_EQ(station_world(rig).config.difficulty, Difficulty::hard);
        give_up_with(rig, score);
        EXPECT_EQ(rig.context.profile, (Profile{Difficulty::hard, {0, 0, best}}));
        rig.press(Action::confirm);
        ASSERT_EQ(rig.showing(), Showing::play);
        EXPECT_EQ(rig.context.record.to_beat, best);
    }
    station_world(rig).endless.score = 1200;
    rig.frame({.quit = true});
    EXPECT_EQ(rig.context.profile.best(Difficulty::hard), 1200) << "closing the window ends a run too";
}

TEST(EndlessScreens, BotsModsAndCheatsSetNoRecord) {
    Rig rig;
    for (const app::RunPlan& plan : {app::RunPlan{.config = {.invulnerable = true, .endless = true}},
                                     app::RunPlan{.config = {.unarmed = true, .endless = true}},
                                     app::RunPlan{.config = {.endless = true}, .bot = &rig.content.bots.at("idle")},
                                     app::RunPlan{.config = {.endless = true}, .modded = true}}) {
        rig.plan = plan;
        rig.game.go(app::Next::station);
        give_up_with(rig, 500);
        EXPECT_EQ(rig.context.profile, Profile{});
    }
}

TEST(EndlessScreens, OnlyEscapeOnEasyOrNormalHasCheckpoints) {
    Rig rig;
    for (const bool endless : {false, true}) {
        for (const Difficulty difficulty : {Difficulty::easy, Difficulty::normal, Difficulty::hard}) {
            start_station(rig, {.endless = endless, .difficulty = difficulty});
            std::fill_n(station_world(rig).missions.done.begin(), 3, true);
            rig.wait(0.1F);
            EXPECT_EQ(station_run(rig).session().checkpoint() != nullptr, !endless && difficulty != Difficulty::hard);
        }
    }
}

// A text, sprite or sound that is missing throws.
TEST(EndlessScreens, EveryModifierAndACrateAreShownAndSoundedInBothLanguages) {
    Rig rig({"station.endless = { round = 5, crates = { first = 0 } }"});
    start_station(rig, {.invulnerable = true, .endless = true});
    for (int round = 1; round <= 3; ++round) {
        rig.wait(5.1F);
        ASSERT_EQ(station_world(rig).endless.round, round);
        rig.context.settings.language = content::Language::english;
        const gfx::Image english = rig.picture();
        rig.context.settings.language = content::Language::korean;
        EXPECT_FALSE(rig.picture().rgba == english.rgba);
    }
}

}  // namespace
}  // namespace gwimun::test
