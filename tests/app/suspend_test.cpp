#include <gmock/gmock.h>

#include "app/runs/recording.hpp"
#include "app/saves/columns.hpp"
#include "app/saves/suspended_run.hpp"
#include "app/screens/deeds/run_deeds.hpp"
#include "bots/station_bot.hpp"
#include "core/files.hpp"
#include "replay/format.hpp"
#include "replay/player.hpp"
#include "support/process.hpp"
#include "support/station_rig.hpp"
#include "tools/simulate.hpp"

namespace gwimun::test {
namespace {

using app::Next;
using app::RunKind;
using app::Shelf;
using app::SuspendedRun;
using platform::Action;
using Showing = app::RunScreen::Showing;
using testing::HasSubstr;

SuspendedRun through_a_file(const SuspendedRun& run) { return app::decode_run(app::encode(run)); }

field::State restored(const field::World& world) {
    return through_a_file({.field = {world.config, static_cast<const field::State&>(world)}}).field.state;
}

station::State restored(const station::World& world) {
    return through_a_file({.station = {{static_cast<const station::State&>(world)}}}).station.at(0).state;
}

/// The unbroken run lends its inputs to one that is stored and loaded into a new world, again and again.
template <class World, class Bot>
void expect_breaks_to_leave_no_trace(const content::Content& content, const decltype(World::config)& config) {
    World whole(content, config);
    std::optional<World> broken(std::in_place, content, config);
    Bot bot(tools::find_bot(content, "skilled"), config.seed);
    int breaks = 0;
    int steps = 0;
    while (whole.now() < 200 * one_second) {
        ASSERT_FALSE(whole.over());
        if (std::abs(whole.now() - 180 * one_second) <= 3 * one_tick || ++steps % 700 == 0) {
            const auto state = restored(*broken);
            static_cast<std::remove_const_t<decltype(state)>&>(broken.emplace(content, config)) = state;
            ++breaks;
        }
        const auto input = bot.decide(whole);
        step(whole, input);
        step(*broken, input);
    }
    EXPECT_GE(breaks, 20);
    EXPECT_EQ(hash(*broken), hash(whole));
}

TEST(Faults, SavingAndResumingAroundAWaveGivesTheHashOfAnUnbrokenRun) {
    const content::Content content = load_content();
    expect_breaks_to_leave_no_trace<field::World, bots::FieldBot>(content, {.seed = 3, .invulnerable = true});
    expect_breaks_to_leave_no_trace<station::World, bots::StationBot>(content, {.seed = 3, .invulnerable = true});
}

struct Older {
    int kept = 0;
    float dropped = 0;
    std::array<int, 2> grown{};
    GWIMUN_STATE(kept, dropped, grown)
};
struct Newer {
    Time added = 77;
    std::array<int, 3> grown{0, 0, 9};
    int kept = 0;
    GWIMUN_STATE(added, grown, kept)
};

TEST(Columns, MembersAreKnownByNameSoThatOneMayComeGoMoveOrGrow) {
    std::vector<Newer> read;
    app::saves::from_bytes(app::saves::to_bytes(std::vector<Older>{{-5, 1.5F, {1, 2}}, {6, 2, {3, 4}}}), read);
    ASSERT_EQ(read.size(), 2U);
    EXPECT_EQ(read[0].kept, -5);
    EXPECT_EQ(read[1].kept, 6);
    EXPECT_EQ(read[1].added, 77);
    EXPECT_EQ(read[1].grown, (std::array{3, 4, 9}));
    Older shrunk;
    EXPECT_THROW(app::saves::from_bytes(app::saves::to_bytes(Newer{}), shrunk), BadInput);
}

TEST(Columns, MutatedBytesAreRefusedOrRead) {
    const content::Content content = load_content();
    const std::string whole = app::saves::to_bytes<station::State>(station::World(content, {}));
    Random random{4};
    int refused = 0;
    for (int trial = 0; trial < 300; ++trial) {
        std::string bytes = whole;
        const std::size_t place = random.below(bytes.size());
        bytes[place] = static_cast<char>(random.bits());
        try {
            station::State state;
            app::saves::from_bytes(bytes, state);
        } catch (const BadInput&) {
            ++refused;
        }
    }
    EXPECT_GT(refused, 30);
}

class Suspending : public testing::Test {
protected:
    Suspending() {
        rig.context.shelf = &shelf;
        rig.plan.replays = &replays;
    }
    ~Suspending() override { rig.game.go(Next::title); }

    void press(std::initializer_list<Action> actions) {
        for (const Action action : actions) {
            rig.press(action);
        }
    }
    void walk(float seconds) {
        for (auto frames = std::lround(seconds * 60); frames > 0; --frames) {
            rig.frame({.move = {0.6F, -0.8F}});
        }
    }
    void save_and_leave() { press({Action::pause, Action::up, Action::up, Action::confirm}); }
    /// From the title.
    void choose(RunKind kind) {
        rig.game.go(Next::title);
        rig.click(
            std::array<Vec2, 4>{{{272, 598}, {528, 598}, {400, 654}, {400, 710}}}.at(static_cast<std::size_t>(kind)));
    }
    void resume(RunKind kind) {
        choose(kind);
        rig.press(Action::confirm);
        rig.frame();
    }
    void change_data(const std::string& mod) {
        const std::array files{folder.write("mod.toml", mod)};
        rig.game.go(Next::title);
        data = content::merge_data("data", files);
        rig.content = content::read_content(data);
    }
    template <class World>
    void expect_the_replay_to_verify() {
        const replay::Playable playable(folder.read("last.gwr"), data);
        replay::Player<World> player(playable, 0);
        while (!player.ended()) {
            player.step();
        }
        EXPECT_FALSE(player.divergence());
        EXPECT_GT(player.world().now(), 3 * one_second) << "it must span the break";
    }

    TempFolder folder;
    content::Node data = content::merge_data("data");
    app::Replays replays{{.data = data, .record = folder.path() / "last.gwr"}};
    Rig rig;
    Shelf shelf{{folder.path(), data, rig.content, game_folder()}};
};

TEST_F(Suspending, AFieldRunComesBackPausedWithItsDeedsAndItsReplayAndGoesWhenItEnds) {
    rig.game.go(Next::field);
    rig.press(Action::dash);
    walk(2.5F);
    const std::uint64_t left_at = hash(rig.world());
    save_and_leave();
    ASSERT_EQ(rig.game.run(), nullptr);
    EXPECT_TRUE(app::decode_run(folder.read("field.run")).field.deeds.dashed);

    resume(RunKind::field);
    ASSERT_EQ(rig.showing(), Showing::pause);
    EXPECT_EQ(hash(rig.world()), left_at);
    EXPECT_TRUE(rig.context.record.at_stake);
    rig.press(Action::confirm);
    walk(1);
    rig.press(Action::pause);
    const SuspendedRun again = app::decode_run(folder.read("field.run"));
    EXPECT_EQ(again.label.clock, rig.world().now()) << "a pause saves";
    EXPECT_TRUE(again.field.deeds.dashed) << "a vow that was broken stays broken";
    press({Action::up, Action::confirm});
    EXPECT_TRUE(folder.has("field.run")) << "giving up asks twice";
    rig.press(Action::confirm);
    EXPECT_EQ(rig.showing(), Showing::report);
    EXPECT_FALSE(folder.has("field.run"));
    rig.game.go(Next::title);
    expect_the_replay_to_verify<field::World>();
}

TEST_F(Suspending, ClosingTheWindowKeepsAStationRunWithItsReplayAndItsCheckpoint) {
    rig.game.go(Next::station);
    walk(2.5F);
    rig.frame({.interrupted = true});
    const std::uint64_t left_at = hash(station_world(rig));
    resume(RunKind::station);
    EXPECT_EQ(hash(station_world(rig)), left_at);
    rig.press(Action::confirm);
    walk(1);
    rig.game.go(Next::title);
    expect_the_replay_to_verify<station::World>();

    SuspendedRun with_checkpoint = app::decode_run(folder.read("station.run"));
    with_checkpoint.station.push_back({with_checkpoint.station.at(0).state});
    with_checkpoint.station.at(1).state.tally.kills = 41;
    ASSERT_TRUE(shelf.store(with_checkpoint));
    resume(RunKind::station);
    rig.frame({.quit = true});
    resume(RunKind::station);
    rig.game.go(Next::checkpoint);
    EXPECT_EQ(station_world(rig).tally.kills, 41);
}

TEST_F(Suspending, EachModeHasItsOwnPlaceWhichOnlyThePlayersWordGivesToAnotherRun) {
    for (const Next mode : {Next::field, Next::station}) {
        rig.game.go(mode);
        walk(1);
        save_and_leave();
    }
    const std::string first = folder.read("field.run");
    rig.game.go(Next::field);  // As `gwimun play field` does.
    walk(0.5F);
    press({Action::pause, Action::up, Action::confirm, Action::confirm});
    ASSERT_EQ(rig.showing(), Showing::report);
    rig.start({}, "skilled");
    walk(0.5F);
    rig.press(Action::pause);
    EXPECT_EQ(folder.read("field.run"), first);

    rig.plan = {};
    choose(RunKind::field);
    press({Action::right, Action::confirm, Action::confirm});
    walk(0.5F);
    EXPECT_EQ(folder.read("field.run"), first);
    rig.press(Action::pause);
    EXPECT_EQ(shelf.look(RunKind::field).label.clock, rig.world().now());
    EXPECT_EQ(shelf.look(RunKind::station).found, Shelf::Found::sound);
}

TEST_F(Suspending, ARunOutlivesAChangeOfRulesAndTheNextRunHasTheNewOnes) {
    rig.game.go(Next::field);
    walk(2);
    const float speed = rig.content.field.player.speed;
    const std::string weapon = rig.world().weapon_in(0).id;
    save_and_leave();

    // The run's own data lacks a key that the game has since come to need, and its replay is of other rules.
    SuspendedRun older = app::decode_run(folder.read("field.run"));
    content::Node carried = replay::unpack_data(older.data);
    const auto table = [](content::Node& node, const char* key) -> content::Node& {
        return *std::ranges::find(node.children, key, &content::Node::key);
    };
    ASSERT_EQ(std::erase_if(table(table(carried, "field"), "player").children,
                            [](const content::Node& key) { return key.key == "radius"; }),
              1U);
    older.data = replay::pack_data(carried);
    older.field.tape.rules = 0;
    folder.write("field.run", app::encode(older));
    change_data(R"(
        field.player.speed = 77
        charms.abacus = { boon = "health", levels = [1, 2, 3] }
        text = { en = { items.abacus = "A", about.abacus = "A" }, ko = { items.abacus = "A", about.abacus = "A" } })");

    resume(RunKind::field);
    ASSERT_NE(rig.game.run(), nullptr) << shelf.take_problem();
    EXPECT_EQ(hash(rig.world()), hash(older.field.state));
    EXPECT_EQ(rig.world().rules.player.speed, speed);
    EXPECT_EQ(rig.world().weapon_in(0).id, weapon);
    rig.press(Action::confirm);
    walk(1);
    rig.picture();
    rig.game.go(Next::field);
    EXPECT_EQ(rig.world().rules.player.speed, 77);
}

TEST_F(Suspending, TheSamplesOfVersion1StillResumeAndPlayOn) {
    for (const char* name : {"field", "station"}) {
        folder.write(std::string(name) + ".run",
                     read_file(std::string("tests/app/samples/") + name + "-1.run", 1U << 20U));
    }
    resume(RunKind::field);
    ASSERT_NE(rig.game.run(), nullptr) << shelf.take_problem();
    EXPECT_EQ(rig.world().now(), 190 * one_second);
    EXPECT_EQ(rig.world().elites.size(), 2U);
    EXPECT_EQ(rig.world().tally.kills, 423);
    rig.press(Action::confirm);
    walk(1);
    EXPECT_GT(rig.world().now(), 190 * one_second);

    resume(RunKind::station);
    ASSERT_NE(rig.game.run(), nullptr) << shelf.take_problem();
    EXPECT_EQ(station_world(rig).now() / one_second, 190);
    EXPECT_EQ(station_world(rig).tally.kills, 16);
    EXPECT_NE(station_run(rig).session().checkpoint(), nullptr);
    rig.press(Action::confirm);
    walk(2);
    EXPECT_GT(station_world(rig).now(), 190 * one_second + one_second / 2);
    rig.picture();
}

TEST_F(Suspending, ADamagedFileIsExplainedAndSetAsideAndANewerOneIsNeverReplaced) {
    rig.game.go(Next::field);
    walk(1);
    save_and_leave();
    const std::string whole = folder.read("field.run");
    std::string changed = whole;
    changed[whole.size() / 2] ^= 1;
    SuspendedRun unfit = app::decode_run(whole);
    unfit.field.state.build.weapons.at(0).weapon = 999;
    for (int number = 1; const std::string& bytes : {std::string(), whole.substr(0, 40),
                                                     whole.substr(0, whole.size() - 1), changed, app::encode(unfit)}) {
        folder.write("field.run", bytes);
        EXPECT_EQ(shelf.take_up(RunKind::field), nullptr);
        EXPECT_THAT(shelf.look(RunKind::field).problem, HasSubstr("field.run: "));
        choose(RunKind::field);
        rig.picture();
        press({Action::confirm, Action::confirm});
        walk(0.2F);
        save_and_leave();
        EXPECT_EQ(folder.read("field.damaged-" + std::to_string(number++) + ".run"), bytes);
        EXPECT_EQ(shelf.look(RunKind::field).found, Shelf::Found::sound);
    }

    std::string newer = whole;
    newer[whole.find('\n') + 1] = app::suspended_run_version + 1;
    folder.write("field.run", newer);
    choose(RunKind::field);
    press({Action::confirm, Action::confirm});
    walk(0.2F);
    save_and_leave();
    ASSERT_NE(rig.game.run(), nullptr) << "a run that could not be saved is not left";
    EXPECT_THAT(shelf.take_problem(), HasSubstr("a newer Gwimun"));
    press({Action::down, Action::confirm, Action::confirm});
    EXPECT_EQ(rig.showing(), Showing::report);
    EXPECT_EQ(folder.read("field.run"), newer);
}

}  // namespace
}  // namespace gwimun::test
