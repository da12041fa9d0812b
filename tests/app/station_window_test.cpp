#include "support/real_window.hpp"

namespace gwimun::test {
namespace {

/// The duty room's door is out of reach, a quarter turn to the left. Nothing comes to open it first.
constexpr const char* scene = R"(
station.level.start = { room = "front_desk", at = [11.1, 23.5], yaw = 0 }
station.director.quiet_start = 1000
named.spawn_times = [1000]
)";

using StationWindow = RealWindow;

TEST_F(StationWindow, FromTheTitleTheOfficerLooksWalksOpensADoorAndFiresAndARebindingSurvivesARestart) {
    const std::string file = "내 설정/settings.json";
    ASSERT_NO_FATAL_FAILURE(open(scene, {"--user-dir", "내 설정"}));
    xdotool({"key", "Down", "Return", "Return", "Return"});
    ASSERT_TRUE(until_logged("fire", {"click", "1"}));
    EXPECT_EQ(events("fire").at(0).at("weapon"), "pistol");

    // Further than the display is wide, which only a captured mouse can go.
    for (int stroke = 0; stroke < 16; ++stroke) {
        xdotool({"mousemove_relative", "--", "-80", "0"});
    }
    xdotool({"key", "e"});
    ASSERT_TRUE(until([&] { return events("fire").back().at("yaw_deg") < -85; }, {"click", "1"}));
    EXPECT_NEAR(events("fire").back().at("yaw_deg").get<double>(), -16 * 80 * 0.07, 0.1);
    EXPECT_TRUE(events("door").empty());
    xdotool({"keydown", "w"});
    ASSERT_TRUE(until_logged("door", {"key", "e"}));
    xdotool({"keyup", "w"});

    // The pointer is free again in the menus: settings, controls, keys and buttons, fighting, fire.
    xdotool({"key", "Escape"});
    ASSERT_TRUE(until([&] {
        click(950, 630);
        click(1160, 460);
        return folder.has(file);
    }));
    for (const auto& [x, y] : {std::pair{760, 254}, {950, 328}, {1085, 214}, {890, 348}}) {
        click(x, y);
    }
    xdotool({"key", "g"});
    ASSERT_TRUE(until([&] { return Json::parse(folder.read(file)).at("bindings").at("fire").at(0) == "g"; }));

    ASSERT_EQ(game->stop().code, 0);
    folder.write("log", "");
    ASSERT_NO_FATAL_FAILURE(open(scene, {"--user-dir", "내 설정"}));
    xdotool({"key", "Down", "Return", "Return", "Escape"});  // The run that was left, which comes back paused.
    ASSERT_TRUE(until_logged("fire", {"key", "g"}));
    EXPECT_LT(events("fire").back().at("yaw_deg").get<double>(), -85);
}

}  // namespace
}  // namespace gwimun::test
