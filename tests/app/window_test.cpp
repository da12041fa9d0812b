#include "support/real_window.hpp"

namespace gwimun::test {
namespace {

/// One level-up comes at once. After it nothing happens until the player walks into a deadly ring around the view.
/// The weapon fires all the time, so the log grows exactly while the clock runs.
constexpr const char* scene = R"(
feel.ending_seconds = 0.2
ranks.low = { health = 1, damage = 0, speed = 600 }
ranks.high = { health = 1000000, damage = 10000, speed = 0, radius = 60, push_taken = 0 }
weapons.moktak.levels = [{ damage = 1, cooldown = 0.05, amount = 1, radius = 400 }]
[field]
player = { weapon = "moktak", pickup_range = 5000, dash_speed = 1, dash_cooldown = 0.1, dash_seconds = 0.02 }
growth = { xp_to_next = [1, 10000000], weapon_slots = 1 }
waves = [{ from = 0, per_second = 0, most_alive = 0, families = ["dokkaebi"], ranks = [1, 0, 0] }]
surges = [
  { at = 0, shape = "wall", family = "maiden", rank = "low", count = 1 },
  { at = 1.5, shape = "ring", family = "maiden", rank = "high", count = 70 },
]
)";

class FieldWindow : public RealWindow {
protected:
    /// Dashes, which move nobody in this scene, until one tells that the player has gone `way` along x.
    testing::AssertionResult until_walked(double way, const Words& dash) {
        const double from = events("dash").back().at("x");
        return until([&] { return (events("dash").back().at("x").get<double>() - from) * way > 20; }, dash);
    }
};

TEST_F(FieldWindow, KeysPlayFromTheTitleThroughALevelUpAPauseAndDeathToARetry) {
    ASSERT_NO_FATAL_FAILURE(open(scene, {"--user-dir", "내 설정"}));
    EXPECT_EQ(folder.read("log"), "");
    xdotool({"key", "Return", "Return"});
    ASSERT_TRUE(until([&] { return !events("level_up").empty(); }));
    ASSERT_TRUE(until_logged("pick", {"key", "2"}));
    EXPECT_EQ(events("pick").at(0).at("t"), events("level_up").at(0).at("t"));
    const std::string first_run = folder.read("log");

    ASSERT_TRUE(until_logged("dash", {"key", "space"}));
    for (const auto& [key, way] : {std::pair{"d", 1}, std::pair{"Left", -1}}) {
        xdotool({"keydown", key});
        ASSERT_TRUE(until_walked(way, {"key", "space"}));
        xdotool({"keyup", key});
    }

    // Only the pause menu leads to the settings, and each press there takes a frame.
    xdotool({"key", "Escape", "Down", "Down", "Return", "Down", "Left"});
    ASSERT_TRUE(until_stored("effects_volume", 0.7, "내 설정/settings.json"));
    const std::string at_the_pause = folder.read("log");
    xdotool({"key", "--delay", "60", "Left", "Left", "Left"});
    ASSERT_TRUE(until_stored("effects_volume", 0.4, "내 설정/settings.json"));
    EXPECT_EQ(folder.read("log").size(), at_the_pause.size());
    ASSERT_TRUE(xdotool({"key", "Escape", "Escape"}).code == 0 && until_logged("fire"));

    ASSERT_TRUE(until([&] { return events("spawn").size() > 1; }));
    xdotool({"keydown", "s"});
    ASSERT_TRUE(until([&] { return events("death").back().at("id") == 0; }));
    xdotool({"keyup", "s"});
    const std::size_t second_run_at = folder.read("log").size();
    ASSERT_TRUE(until_logged("level_up", {"key", "Return"}));
    const std::size_t before_the_pick = first_run.find("level_up");
    EXPECT_EQ(folder.read("log").substr(second_run_at, before_the_pick), first_run.substr(0, before_the_pick));
    EXPECT_FALSE(folder.has("home/gwimun"));
}

TEST_F(FieldWindow, TheMouseAloneChangesASettingStartsARunPicksACardAndSteers) {
    const std::string file = "home/gwimun/settings.json";
    folder.write(file, R"({"version": 1, "lang)");
    ASSERT_NO_FATAL_FAILURE(open(scene, {"--lang", "ko"}));
    // SDL drops the clicks that come with the focus. Each of these two misses everything on the other's screen.
    ASSERT_TRUE(until([&] {
        click(530, 936);
        click(1160, 460);
        return folder.read(file).ends_with("}\n");
    }));
    ASSERT_TRUE(until_stored("music_volume", 0.5, file));
    EXPECT_EQ(Json::parse(folder.read(file)).at("language"), "en") << "--lang is for one launch";
    EXPECT_TRUE(folder.has("home/gwimun/settings.damaged-1.json"));

    click(640, 888);
    click(272, 612);
    click(1020, 908);
    ASSERT_TRUE(until([&] { return !events("level_up").empty(); }));
    point(960, 545);  // On the middle card, and so near the player that it steers her nowhere.
    ASSERT_TRUE(until_logged("pick", {"click", "1"}));

    ASSERT_TRUE(until_logged("dash", {"click", "3"}));
    point(500, 540);
    xdotool({"mousedown", "1"});
    ASSERT_TRUE(until_walked(-1, {"click", "--delay", "0", "3"}));
    xdotool({"mouseup", "1", "click", "2"});
    click(950, 630);
    click(1180, 724);
    ASSERT_TRUE(until_stored("damage_numbers", false, file));
    EXPECT_NE(game->stop().err.find("settings.json: is not a JSON object"), std::string::npos);
}

}  // namespace
}  // namespace gwimun::test
