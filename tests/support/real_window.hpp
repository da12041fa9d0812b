#pragma once

#include <gtest/gtest.h>

#include "support/json_lines.hpp"
#include "support/process.hpp"

namespace gwimun::test {

/// The real executable in a real window, worked by real key and mouse events, and watched through its event log.
class RealWindow : public testing::Test {
protected:
    static constexpr int stage_units_per_pixel = 6;

    /// `scene` is a mod.
    void open(const std::string& scene, const Words& flags) {
        Words arguments{"--size",   "320x180", "--seed", "5",
                        "--events", "log",     "--mod",  folder.write("scene.toml", scene)};
        arguments.insert(arguments.end(), flags.begin(), flags.end());
        launch(arguments);
    }

    void launch(const Words& arguments) {
        ASSERT_TRUE(eventually([&] { return server.out().ends_with('\n') || !server.running(); }));
        ASSERT_TRUE(server.running()) << server.wait().err;
        display = "DISPLAY=:" + std::to_string(std::stoi(server.out()));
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

    TempFolder folder;
    Process server{folder, {"Xvfb", "-displayfd", "1", "-screen", "0", "320x180x24", "-nolisten", "tcp", "-noreset"}};
    std::string display;
    std::optional<Process> game;
};

}  // namespace gwimun::test
