// The real executable in a real window, worked by real key and mouse events, and watched through its event log.
#include <gtest/gtest.h>

#include "support/json_lines.hpp"
#include "support/process.hpp"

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

class RealWindow : public testing::Test {
protected:
    static constexpr int stage_units_per_pixel = 6;

    void open(const Words& flags = {}) {
        ASSERT_TRUE(eventually([&] { return server.out().ends_with('\n') || !server.running(); }));
        ASSERT_TRUE(server.running()) << server.wait().err;
        display = "DISPLAY=:" + std::to_string(std::stoi(server.out()));
        Words arguments{"--size",   "320x180", "--seed", "5",
                        "--events", "log",     "--mod",  folder.write("scene.toml", scene)};
        arguments.insert(arguments.end(), flags.begin(), flags.end());
        game.emplace(folder, game_command(arguments, {display}));
        // Whatever is sent once it has the focus waits in its queue while it loads.
        ASSERT_TRUE(until([&] { return xdotool({"getwindowfocus", "-f", "getwindowpid"}).code == 0; }));
    }

    void TearDown() override {
        if (game) {
            const Ended ended = game->stop();
            EXPECT_EQ(ended.code, 0) << ended.err;
        }
        server.stop();
    }

    Ended xdotool(Words words) const {
        words.insert(words.begin(), {display, "xdotool"});
        return Process(folder, words).wait();
    }

    /// `x` and `y` are on the stage.
    void point(int x, int y) const {
        xdotool({"mousemove", std::to_string(x / stage_units_per_pixel), std::to_string(y / stage_units_per_pixel)});
    }

    void click(int x, int y) const {
        point(x, y);
        xdotool({"click", "--delay", "0", "1"});
    }

    /// Repeats `action` while it waits, for a screen that is deaf at first or has not yet come.
    testing::AssertionResult until(const std::function<bool()>& happened, const Words& action = {}) {
        const bool in_time = eventually([&] {
            if (!game->running() || happened()) {
                return true;
            }
            if (!action.empty()) {
                xdotool(action);
            }
            return false;
        });
        if (!game->running()) {
            return testing::AssertionFailure() << "the game closed: " << game->wait().err;
        }
        return testing::AssertionResult(in_time);
    }

    std::vector<Json> events(const std::string& type) const { return events_in(folder.read("log"), type); }

    testing::AssertionResult until_logged(const std::string& type, const Words& action = {}) {
        return until([&, before = events(type).size()] { return events(type).size() > before; }, action);
    }

    testing::AssertionResult until_stored(const std::string& key, const Json& value, const std::string& file) {
        return until([&] { return folder.has(file) && Json::parse(folder.read(file)).at(key) == value; });
    }

    /// Dashes, which move nobody in this scene, until one tells that the player has gone `way` along x.
    testing::AssertionResult until_walked(double way, const Words& dash) {
        const double from = events("dash").back().at("x");
        return until([&] { return (events("dash").back().at("x").get<double>() - from) * way > 20; }, dash);
    }

    TempFolder folder;
    Process server{folder, {"Xvfb", "-displayfd", "1", "-screen", "0", "320x180x24", "-nolisten", "tcp", "-noreset"}};
    std::string display;
    std::optional<Process> game;
};

TEST_F(RealWindow, KeysPlayFromTheTitleThroughALevelUpAPauseAndDeathToARetry) {
    ASSERT_NO_FATAL_FAILURE(open({"--user-dir", "내 설정"}));
    EXPECT_EQ(folder.read("log"), "");
    xdotool({"key", "Return"});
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

TEST_F(RealWindow, TheMouseAloneChangesASettingStartsARunPicksACardAndSteers) {
    const std::string file = "home/gwimun/settings.json";
    folder.write(file, R"({"version": 1, "lang)");
    ASSERT_NO_FATAL_FAILURE(open({"--lang", "ko"}));
    // SDL drops the clicks that come with the focus. Each of these two misses everything on the other's screen.
    ASSERT_TRUE(until([&] {
        click(400, 782);
        click(1130, 436);
        return folder.read(file).ends_with("}\n");
    }));
    ASSERT_TRUE(until_stored("music_volume", 0.5, file));
    EXPECT_EQ(Json::parse(folder.read(file)).at("language"), "en") << "--lang is for one launch";
    EXPECT_TRUE(folder.has("home/gwimun/settings.damaged-1.json"));

    click(950, 868);
    click(400, 630);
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
