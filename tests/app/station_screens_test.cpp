#include <gtest/gtest.h>

#include "support/process.hpp"
#include "support/station_rig.hpp"

namespace gwimun::test {
namespace {

using content::Language;
using platform::Action;
using Showing = app::RunScreen::Showing;

/// Something finds whoever stands still and makes a noise, and one blow kills.
constexpr const char* deadly = R"(
station.director.quiet_start = 1
named = { spawn_times = [1], low = { damage = 1000, projectile_damage = 1000 } }
ranks.low.damage = 1000
)";

void play_until_killed(Rig& rig) {
    while (rig.showing() != Showing::report) {
        ASSERT_LT(rig.game.run()->now(), 300 * one_second);
        rig.frame({.presses = platform::Controls::bit(Action::jump)});
    }
    ASSERT_EQ(station_world(rig).tally.outcome, station::Outcome::died);
}

void finish_objectives(Rig& rig, station::Objective last) {
    std::fill_n(station_world(rig).missions.done.begin(), static_cast<int>(last) + 1, true);
    rig.wait(0.05F);
}

TEST(StationScreens, RetryStartsACleanRun) {
    Rig rig({deadly});
    start_station(rig, {.seed = 3});
    const gfx::Image first_frame = rig.picture();
    const auto play_out = [&] {
        rig.frame({.turn = {300, 40}, .presses = platform::Controls::bit(Action::fire)});
        play_until_killed(rig);
        return station::hash(station_world(rig));
    };
    const std::uint64_t first_run = play_out();
    rig.press(Action::confirm);
    ASSERT_EQ(rig.showing(), Showing::report) << "a last jump must not dismiss the report";
    rig.wait(0.5F);
    rig.press(Action::confirm);
    ASSERT_EQ(rig.showing(), Showing::play);
    EXPECT_TRUE(rig.picture().rgba == first_frame.rgba);
    EXPECT_EQ(play_out(), first_run);
}

TEST(StationScreens, APromptIsDrawnForAPersonOnceALaunchAndNotForABotOrWhenTurnedOff) {
    Rig rig;
    const auto first_prompt = [&](const std::string& bot) {
        start_station(rig, {.invulnerable = true}, bot);
        rig.wait(1.5F);
        return station_run(rig).prompt();
    };
    EXPECT_EQ(first_prompt("idle"), std::nullopt);
    rig.context.settings.view.prompts = false;
    EXPECT_EQ(first_prompt(""), std::nullopt);
    rig.context.settings.view.prompts = true;
    EXPECT_EQ(first_prompt(""), view::indoors::Lesson::move);
    rig.picture();
    EXPECT_EQ(first_prompt(""), view::indoors::Lesson::look);
}

TEST(StationScreens, ADeathGoesBackToTheLastMissionWithAtLeastHalfHealthUntilTheRunIsStartedOver) {
    Rig rig({deadly});
    std::optional<station::State> at_the_mission;
    rig.watch_station = [&](const station::World& world) {
        if (count_of<station::MissionDone>(world) > 0) {
            at_the_mission = world;
        }
    };
    for (const int health : {3, 80}) {
        start_station(rig, {.seed = 3});
        rig.frame({.turn = {300, 40}, .presses = platform::Controls::bit(Action::fire)}, 0.2F);
        finish_objectives(rig, station::Objective::lobby_locker);
        rig.wait(0.5F);
        station_world(rig).player.health.points = health;
        finish_objectives(rig, station::Objective::rifle);
        station::World expected(rig.content, {});
        static_cast<station::State&>(expected) = at_the_mission.value_or(station::State{});
        ASSERT_EQ(expected.missions.finished, 2);
        expected.player.health.points = std::max(50, health);

        rig.plan.config.seed = 99;  // A window draws a new seed for each run.
        for (int death = 0; death < 2; ++death) {
            ASSERT_NO_FATAL_FAILURE(play_until_killed(rig));
            rig.wait(0.5F);
            rig.press(Action::confirm);
            ASSERT_EQ(rig.showing(), Showing::play);
            EXPECT_EQ(station::hash(station_world(rig)), station::hash(expected));
            EXPECT_EQ(station_run(rig).look().yaw, expected.player.look.yaw);
        }
    }
    ASSERT_NO_FATAL_FAILURE(play_until_killed(rig));
    rig.wait(0.5F);
    rig.press(Action::right);
    rig.press(Action::confirm);
    EXPECT_EQ(station::hash(station_world(rig)), station::hash(station::World(rig.content, {.seed = 99})));
    EXPECT_EQ(station_run(rig).session().checkpoint(), nullptr);
}

/// A missing text or sprite throws, and a screen that ignores the language shows.
void draw_in_both_languages(Rig& rig) {
    std::vector<gfx::Image> pictures;
    for (const auto device : {platform::Device::keyboard, platform::Device::pad}) {
        for (const Language language : {Language::english, Language::korean}) {
            rig.context.settings.language = language;
            rig.context.device = device;
            pictures.push_back(rig.picture());
        }
    }
    EXPECT_TRUE(pictures[0].rgba != pictures[1].rgba);
}

TEST(StationScreens, AllDrawInBothLanguagesFromTheTitleToAClearAndTheFieldStillDrawsAfterwards) {
    Rig rig({deadly, no_horde});
    const auto field_picture = [&] {
        rig.context.settings = {};
        rig.start({});
        rig.wait(1);
        return rig.picture().rgba;
    };
    const auto field_before = field_picture();
    rig.game.go(app::Next::title);
    const auto press_and_see = [&](std::initializer_list<Action> actions, Showing expected) {
        for (const Action action : actions) {
            rig.press(action);
        }
        rig.wait(0.6F);
        EXPECT_EQ(rig.showing(), expected);
        draw_in_both_languages(rig);
    };
    press_and_see({Action::down, Action::confirm}, Showing::opening);
    press_and_see({Action::confirm}, Showing::opening);
    EXPECT_EQ(rig.game.run()->now(), 0);
    press_and_see({Action::confirm}, Showing::play);
    press_and_see({Action::pause}, Showing::pause);
    for (const app::Next overlay : {app::Next::guide, app::Next::settings, app::Next::controls}) {
        rig.game.go(overlay);
        for (int page = 0; page < 3; ++page) {
            press_and_see({Action::next_page}, Showing::pause);
        }
        rig.press(Action::back);
    }
    press_and_see({Action::up, Action::confirm}, Showing::report);
    press_and_see({Action::confirm}, Showing::play);

    ASSERT_NO_FATAL_FAILURE(play_until_killed(rig));
    press_and_see({}, Showing::report);
    press_and_see({Action::confirm}, Showing::play);

    station_world(rig).tally.damage.fill(100);
    finish_objectives(rig, station::Objective::leave);
    rig.wait(rig.content.feel.ending_seconds);
    press_and_see({Action::confirm}, Showing::ending);
    press_and_see({Action::confirm}, Showing::report);
    EXPECT_EQ(station_world(rig).tally.outcome, station::Outcome::cleared);
    rig.press(Action::back);
    EXPECT_EQ(rig.game.run(), nullptr);
    EXPECT_TRUE(field_picture() == field_before);
}

TEST(StationScreens, AHeldKeyRunsASliderToItsEndAndEveryValueOnTheWayLoadsAgain) {
    Rig rig;
    const float& sensitivity = rig.context.settings.mouse_sensitivity;
    rig.game.go(app::Next::settings);
    for (const Action action : {Action::next_page, Action::down, Action::right}) {
        rig.press(action);
    }
    EXPECT_EQ(sensitivity, 1.05F);
    const TempFolder folder;
    app::SettingsFile file(folder.path());
    for (int frame = 0; frame < 80; ++frame) {
        rig.frame({.holds = platform::Controls::bit(Action::right)}, 0.1F);
        ASSERT_TRUE(file.save(rig.context.settings));
        ASSERT_EQ(file.load({}), rig.context.settings);
    }
    EXPECT_EQ(sensitivity, app::sensitivity_range.most);
}

}  // namespace
}  // namespace gwimun::test
