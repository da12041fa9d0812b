#include <gmock/gmock.h>

#include "app/runs/station_session.hpp"
#include "app/screens/replays/replays_screen.hpp"
#include "core/files.hpp"
#include "replay/format.hpp"
#include "replay/player.hpp"
#include "replay/rules_version.hpp"
#include "support/device_rig.hpp"
#include "support/real_window.hpp"
#include "tools/simulate.hpp"

namespace gwimun::test {
namespace {

using app::ReplaysScreen;
using app::Transport;
using testing::HasSubstr;

constexpr const char* old_sample = "tests/replay/samples/format-1.gwr";

replay::Replay read_replay(const std::filesystem::path& file) {
    return replay::decode(read_file(file, replay::most_bytes));
}

class ReplayCommand : public testing::Test {
protected:
    Ended run(const std::string& line) const {
        std::istringstream stream(line);
        return run_game(folder, {std::istream_iterator<std::string>(stream), {}});
    }

    TempFolder folder;
};

TEST_F(ReplayCommand, EveryModeVerifiesToItsOwnSummaryAndLogAfterItsModIsGone) {
    for (const std::string mode : {"field --hero hunter --ground marsh --unlocked --difficulty hard",
                                   "parade --monsters 300", "station", "endless", "field --practice fox"}) {
        folder.write("mod.toml", "ranks.low.health = 33");
        const std::string sim = "sim " + mode + " --until 8 --mod mod.toml";
        const Ended recorded = run(sim + " --events then --record a.gwr");
        ASSERT_EQ(recorded.code, 0) << recorded.err;
        EXPECT_EQ(recorded.out, run(sim).out);
        std::filesystem::remove(folder.path() / "mod.toml");
        const Ended verified = run("replay a.gwr --verify --events now");
        EXPECT_EQ(verified.code, 0) << verified.err;
        EXPECT_EQ(verified.out, recorded.out);
        EXPECT_EQ(folder.read("now"), folder.read("then"));
    }
    EXPECT_FALSE(folder.has("home"));
}

TEST_F(ReplayCommand, AShotIsRecordedAndAMomentOfTheReplayCanBeSavedAsAPicture) {
    const Ended shot = run("shot field --at 6 --size 96x64 --out a.png --record a.gwr");
    EXPECT_EQ(run("replay a.gwr --verify").out, shot.out);
    const Ended moment = run("replay a.gwr --at 3 --size 96x64 --out b.png");
    EXPECT_EQ(moment.out, run("sim field --until 3").out) << moment.err;
    EXPECT_TRUE(folder.has("b.png"));
    EXPECT_FALSE(folder.has("home/gwimun"));
}

TEST_F(ReplayCommand, ADivergenceAndOtherRulesExitWith1AndABadFileOrFlagWith2) {
    const Ended recorded = run("sim field --until 12 --record a.gwr");
    replay::Replay changed = read_replay(folder.path() / "a.gwr");
    changed.body.hashes.at(2) ^= 1U;
    folder.write("b.gwr", replay::encode(changed));
    const Ended diverged = run("replay b.gwr --verify");
    EXPECT_EQ(diverged.code, 1);
    EXPECT_EQ(diverged.out, recorded.out);
    EXPECT_THAT(diverged.err, testing::ContainsRegex("b.gwr: diverges .* between [45]\\... s and (9|10)\\... s"));

    folder.write("old.gwr", read_file(old_sample, replay::most_bytes));
    const Ended old = run("replay old.gwr --verify");
    EXPECT_EQ(old.code, 1);
    EXPECT_EQ(old.out, read_replay(old_sample).head.summary + "\n");
    EXPECT_THAT(old.err, HasSubstr("old.gwr: cannot be played: it was recorded under rules version 0"));

    const std::string whole = folder.read("a.gwr");
    folder.write("cut.gwr", whole.substr(0, whole.size() / 2));
    folder.write("empty.gwr", "");
    for (const auto& [line, cause] : {std::pair{"replay cut.gwr --verify", "cut.gwr: is damaged: it is cut off"},
                                      {"replay empty.gwr", "empty.gwr: is not a Gwimun replay"},
                                      {"replay none.gwr --verify", "none.gwr: cannot be read"},
                                      {"replay a.gwr --verify --events a.gwr", "would be overwritten"},
                                      {"replay a.gwr --verify --at 3", "--at"},
                                      {"sim field --record no/a.gwr", "--record"},
                                      {"sim field --record x --events x", "--record"},
                                      {"play lab --record a.gwr", "--record"}}) {
        const Ended ended = run(line);
        EXPECT_EQ(ended.code, 2) << line;
        EXPECT_EQ(ended.out, "") << line;
        EXPECT_THAT(ended.err, HasSubstr(cause));
    }
    EXPECT_EQ(folder.read("a.gwr"), whole);
}

/// Sessions that record into a folder.
struct Studio {
    TempFolder folder;
    content::Node data = content::merge_data("data");
    content::Content content = content::read_content(data);
    app::Replays replays{{.data = data, .game_folder = game_folder(), .folder = folder.path() / "replays"}};

    app::RunPlan plan(const app::RunPlan::Config& config = {}) {
        app::RunPlan made{config, &tools::find_bot(content, "skilled")};
        made.replays = &replays;
        return made;
    }

    void record_field(const app::RunPlan::Config& config, Time length) {
        app::Session session(content, plan(config));
        while (session.world().now() < length) {
            session.answer(session.bot_choice().value_or(field::Input{}));
            session.tick();
        }
    }

    /// The summary that playing the newest gives.
    template <class World>
    std::string play_newest() const {
        const replay::Playable playable(read_file(replays.list().at(0).file, replay::most_bytes), data);
        replay::Player<World> player(playable);
        while (!player.ended()) {
            player.step();
        }
        EXPECT_FALSE(player.divergence());
        return tools::summary(player.world());
    }
};

TEST(Recordings, EachRetryIsAWholeRunThatLeavesOutTheAttemptThatFailed) {
    Studio studio;
    const app::RunPlan plan = studio.plan({.invulnerable = true});
    app::Checkpoint checkpoint;
    for (std::uint32_t attempt = 0; attempt < 3; ++attempt) {
        std::string summary;
        {
            app::StationSession session(studio.content, plan, checkpoint);
            while (!session.checkpoint() && session.world().now() < 600 * one_second) {
                session.tick();
            }
            for (std::uint32_t tick = 0; tick < 400 - attempt * 150; ++tick) {
                session.tick();
            }
            checkpoint = session.checkpoint();
            summary = tools::summary(session.world());
        }
        ASSERT_TRUE(checkpoint);
        ASSERT_EQ(studio.replays.list().size(), attempt + 1);
        const replay::Replay newest = read_replay(studio.replays.list().at(0).file);
        EXPECT_EQ(newest.head.retries, attempt > 0 ? 1U : 0U);
        const auto kind = attempt > 0 ? replay::Moment::Kind::retry : replay::Moment::Kind::mission;
        EXPECT_THAT(newest.body.moments, testing::Contains(replay::Moment{kind, checkpoint->clocks.world.now}));
        EXPECT_EQ(attempt == 2 ? studio.play_newest<station::World>() : newest.head.summary, summary);
    }
    studio.data.children.pop_back();
    app::StationSession(studio.content, plan, checkpoint).tick();
    EXPECT_EQ(studio.replays.list().size(), 3U) << "a retry under other data would not replay";
}

TEST(Recordings, StopJustBeforeADesignersChangeAndSaySo) {
    Studio studio;
    std::string before;
    {
        app::Session session(studio.content, studio.plan());
        for (int tick = 0; tick < 200; ++tick) {
            if (tick == 90) {
                before = tools::summary(session.world());
                session.intervene([](field::World& world) { world.player.health = 1; });
            }
            session.tick();
        }
    }
    ASSERT_EQ(studio.replays.list().size(), 1U);
    EXPECT_EQ(studio.replays.list()[0].head->ending, replay::Ending::at_a_change);
    EXPECT_EQ(studio.play_newest<field::World>(), before);
}

TEST(Recordings, TheFolderHoldsTheNewestAndWhateverWasKeptOrPutThere) {
    Studio studio;
    studio.record_field({}, 0);
    EXPECT_TRUE(studio.replays.list().empty());
    const replay::Replay small = read_replay("tests/fuzz/seeds/file");
    studio.replays.store(small);
    app::Replays::Entry first = studio.replays.list().at(0);
    ASSERT_TRUE(studio.replays.toggle_pin(first));
    const std::array others{"replays/run-1.gwr", "replays/run-000001.gwr.txt", "replays/친구.gwr"};
    for (const char* name : others) {
        studio.folder.write(name, "not the game's");
    }
    for (std::size_t run = 0; run < app::newest_replays_kept + 2; ++run) {
        studio.replays.store(small);
    }
    EXPECT_EQ(studio.replays.list().size(), app::newest_replays_kept + 3);
    EXPECT_EQ(studio.replays.list().at(0).file.filename(), "run-000053.gwr");
    EXPECT_TRUE(studio.folder.has("replays/kept-000001.gwr") && studio.folder.has("replays/run-000004.gwr"));
    EXPECT_FALSE(studio.folder.has("replays/run-000003.gwr"));
    EXPECT_TRUE(std::ranges::all_of(others, [&](const char* name) { return studio.folder.has(name); }));
    EXPECT_EQ(studio.replays.take_problem(), "");
}

TEST(Recordings, OneThatCannotBeWrittenIsToldAndTheOtherPlaceStillGetsIt) {
    Studio studio;
    studio.replays.setup.record = studio.folder.path() / "gone" / "a.gwr";
    studio.record_field({}, one_tick);
    EXPECT_THAT(studio.replays.take_problem(), HasSubstr("a.gwr: cannot be written"));
    EXPECT_THROW(studio.replays.check(), std::runtime_error);
    EXPECT_EQ(studio.replays.list().size(), 1U);

    studio.replays.setup.record = studio.folder.path() / "a.gwr";
    studio.replays.setup.folder = studio.folder.write("a file", "");
    studio.record_field({}, one_tick);
    EXPECT_THAT(studio.replays.take_problem(), HasSubstr("The replay was not saved"));
    EXPECT_NO_THROW(studio.replays.check());
    EXPECT_TRUE(studio.folder.has("a.gwr"));
}

class ReplayScreens : public DeviceRig {
protected:
    ReplayScreens() { rig.context.replays = &studio.replays; }
    void TearDown() override { rig.game.go(app::Next::title); }

    const ReplaysScreen& screen() const { return *rig.game.run<ReplaysScreen>(); }
    const app::Reel& reel() const { return screen().viewer()->reel(); }
    float speed() const { return screen().viewer()->transport().speed(); }

    /// The run clock, once any seek has arrived.
    double seconds() {
        while (reel().scouted()) {
            pump(1);
        }
        return exact_seconds(reel().now());
    }

    void draw_in_both_languages() {
        pump(screen().viewer() == nullptr ? 30 : 0);  // The list fades in.
        rig.context.settings.language = content::Language::korean;
        const gfx::Image korean = rig.picture();
        rig.context.settings.language = content::Language::english;
        EXPECT_FALSE(rig.picture().rgba == korean.rgba);
    }

    Studio studio;
};

TEST_F(ReplayScreens, KeysPauseChangeSpeedAndSeekAndWatchingEarnsNothing) {
    studio.record_field({.invulnerable = true}, 30 * one_second);
    const app::Profile before = rig.context.profile;
    rig.game.go(app::Next::replays);
    draw_in_both_languages();
    type({SDL_SCANCODE_RETURN});
    ASSERT_NE(screen().viewer(), nullptr) << screen().obstacle();
    pump(60);
    type({SDL_SCANCODE_SPACE});
    const double paused_at = seconds();
    EXPECT_NEAR(paused_at, 1, 0.1);
    pump(30);
    EXPECT_EQ(seconds(), paused_at);
    type({SDL_SCANCODE_RIGHT, SDL_SCANCODE_RIGHT});
    EXPECT_NEAR(seconds(), paused_at + 20, 0.05);
    type({SDL_SCANCODE_LEFT});
    EXPECT_NEAR(seconds(), paused_at + 10, 0.05);
    draw_in_both_languages();

    type({SDL_SCANCODE_Q, SDL_SCANCODE_DOWN, SDL_SCANCODE_SPACE});
    pump(120);
    EXPECT_NEAR(seconds(), 1, 0.1);
    type({SDL_SCANCODE_UP, SDL_SCANCODE_UP, SDL_SCANCODE_UP});
    EXPECT_EQ(speed(), 4);
    int frames = 0;
    for (; !reel().ended() && frames < 1700; ++frames) {
        pump(1);
    }
    EXPECT_TRUE(reel().ended());
    EXPECT_EQ(reel().summary(), screen().entries().at(0).head->summary);
    draw_in_both_languages();
    type({SDL_SCANCODE_SPACE});
    EXPECT_LT(seconds(), 1) << "at the end, play starts again";

    type({SDL_SCANCODE_ESCAPE});
    EXPECT_EQ(screen().viewer(), nullptr);
    type({SDL_SCANCODE_ESCAPE});
    EXPECT_EQ(rig.game.run<ReplaysScreen>(), nullptr);
    EXPECT_EQ(rig.context.profile, before);
    EXPECT_EQ(studio.replays.list().size(), 1U);
}

TEST_F(ReplayScreens, TheMouseAloneAndAPadAloneWorkAStationReplay) {
    {
        app::StationSession session(studio.content, studio.plan());
        while (session.world().now() < 20 * one_second) {
            session.tick();
        }
    }
    rig.game.go(app::Next::replays);
    click(screen().place(ReplaysScreen::keep).centre());
    EXPECT_TRUE(studio.folder.has("replays/kept-000001.gwr"));
    click(ReplaysScreen::line_place(0).centre());
    ASSERT_NE(screen().viewer(), nullptr) << screen().obstacle();
    click(Transport::place(Transport::Button::toggle).centre());
    const Rect line = Transport::timeline();
    for (const float share : {0.75F, 0.25F}) {
        click(line.corner + Vec2{line.size.x * share, 0});
        EXPECT_NEAR(seconds(), 20 * share, 0.2);
    }
    click(Transport::place(Transport::Button::faster).centre());
    EXPECT_EQ(speed(), 2);
    draw_in_both_languages();
    click(Transport::place(Transport::Button::leave).centre());
    ASSERT_EQ(screen().viewer(), nullptr);

    ASSERT_NO_FATAL_FAILURE(plug_in());
    tap(SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    tap(SDL_CONTROLLER_BUTTON_A);
    ASSERT_NE(screen().viewer(), nullptr);
    tap(SDL_CONTROLLER_BUTTON_START);
    tap(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    EXPECT_THAT(seconds(), testing::AllOf(testing::Gt(1), testing::Lt(19))) << "the first mission";
    tap(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    EXPECT_NEAR(seconds(), 20, 0.05);
    tap(SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    EXPECT_NEAR(seconds(), 10, 0.05);
    tap(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    EXPECT_EQ(speed(), 0.5F);
    draw_in_both_languages();
    tap(SDL_CONTROLLER_BUTTON_B);
    EXPECT_EQ(screen().viewer(), nullptr);
    SDL_JoystickDetachVirtual(slot);
}

TEST_F(ReplayScreens, WhatCannotBePlayedIsListedWithItsSummaryAndTheReason) {
    rig.game.go(app::Next::replays);
    draw_in_both_languages();
    replay::Replay unread = read_replay("tests/fuzz/seeds/file");
    unread.head.rules = replay::rules_version;
    studio.replays.store(unread);
    studio.folder.write("replays/old.gwr", read_file(old_sample, replay::most_bytes));
    studio.folder.write("replays/junk.gwr", "junk");
    rig.game.go(app::Next::replays);
    for (const char* reason : {"does not read its data", "under version 0 of the rules", "junk.gwr: is not a Gwimun"}) {
        type({SDL_SCANCODE_RETURN});
        EXPECT_EQ(screen().viewer(), nullptr);
        EXPECT_THAT(screen().obstacle(), HasSubstr(reason));
        draw_in_both_languages();
        type({SDL_SCANCODE_DOWN});
    }
    EXPECT_EQ(screen().entries().at(1).head->facts.length, 12 * one_second);
}

using ReplayWindow = RealWindow;

TEST_F(ReplayWindow, ARunThatIsQuitMidwayIsKeptAndVerifies) {
    ASSERT_NO_FATAL_FAILURE(launch({"play", "field", "--size", "320x180", "--events", "log", "--record", "a.gwr"}));
    xdotool({"keydown", "d"});
    ASSERT_TRUE(until_logged("dash", {"key", "space"}));
    xdotool({"keyup", "d"});
    ASSERT_EQ(game->stop().code, 0);
    EXPECT_EQ(folder.read("a.gwr"), folder.read("home/gwimun/replays/run-000001.gwr"));
    const Ended verified = run_game(folder, {"replay", "a.gwr", "--verify", "--events", "again"});
    EXPECT_EQ(verified.code, 0) << verified.err;
    EXPECT_EQ(folder.read("again"), folder.read("log"));
}

}  // namespace
}  // namespace gwimun::test
