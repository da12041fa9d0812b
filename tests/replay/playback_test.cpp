#include <gmock/gmock.h>

#include <set>

#include "bots/field_bot.hpp"
#include "bots/station_bot.hpp"
#include "combat/bout.hpp"
#include "core/files.hpp"
#include "replay/format.hpp"
#include "replay/player.hpp"
#include "replay/recorder.hpp"
#include "replay/rules_version.hpp"
#include "station/checkpoint.hpp"
#include "tools/simulate.hpp"

namespace gwimun::replay {
namespace {

using content::Node;
using testing::HasSubstr;
using testing::ThrowsMessage;

const Node& shipped() {
    static const Node data = content::merge_data("data");
    return data;
}

Node& at(Node& table, std::initializer_list<const char*> path) {
    Node* node = &table;
    for (const char* key : path) {
        node = &*std::ranges::find(node->children, key, &Node::key);
    }
    return *node;
}

struct Recorded {
    Replay replay;
    std::map<Time, std::uint64_t> hashes;  ///< At the first step of each whole second, or just after.
};

template <class World>
Recorded record(const decltype(World::config)& config, int seconds, const Node& data = shipped()) {
    using Bot = std::conditional_t<std::is_same_v<World, field::World>, bots::FieldBot, bots::StationBot>;
    const content::Content content = content::read_content(data);
    World world(content, config);
    Bot bot(tools::find_bot(content, "skilled"), config.seed);
    Recorder recorder({}, pack_data(data), world);
    Recorded recorded{.hashes = {{0, hash(world)}}};
    while (!world.over() && world.now() < seconds * one_second) {
        const auto input = bot.decide(world);
        step(world, input);
        recorder.add(world, row_of(input));
        if (const Time second = world.now() / one_second * one_second; !recorded.hashes.contains(second)) {
            recorded.hashes[second] = hash(world);
        }
    }
    recorded.replay = recorder.finish(world);
    return recorded;
}

struct Played {
    std::string summary;
    std::optional<Divergence> divergence;
};

template <class World>
Played play_out(const Playable& playable) {
    Player<World> player(playable);
    while (!player.ended()) {
        player.step();
    }
    return {tools::summary(player.world()), player.divergence()};
}

Played play_out(const Playable& playable) {
    return playable.replay.head.facts.in_station() ? play_out<station::World>(playable)
                                                   : play_out<field::World>(playable);
}

Played play_out(const Replay& replay, const Node& today = shipped()) {
    return play_out(Playable(encode(replay), today));
}

/// Any order of seeks must land on the states of the run itself, and play on from there.
template <class World>
void seek_about(const Recorded& recorded, std::size_t budget) {
    const Playable playable(encode(recorded.replay), shipped());
    Player<World> player(playable, budget);
    const auto last_second = static_cast<std::size_t>(playable.replay.head.facts.length / one_second);
    Random random{3};
    for (int jump = 0; jump < 10; ++jump) {
        const Time target = jump == 5 ? 0 : static_cast<Time>(random.below(last_second - 1)) * one_second;
        const std::uint64_t shown = hash(player.world());
        player.seek(playable.replay.head.facts.length);
        player.pursue();
        EXPECT_EQ(hash(player.world()), shown) << "while a seek is on its way";
        for (player.seek(target); !player.pursue();) {
        }
        ASSERT_EQ(hash(player.world()), recorded.hashes.at(target)) << exact_seconds(target);
        while (player.world().now() < target + one_second) {
            player.step();
        }
        ASSERT_EQ(hash(player.world()), recorded.hashes.at(target + one_second)) << exact_seconds(target);
        EXPECT_LE(player.snapshot_bytes(), budget);
    }
    for (player.seek(playable.replay.head.facts.length); !player.pursue();) {
    }
    EXPECT_TRUE(player.ended());
    EXPECT_FALSE(player.divergence());
    EXPECT_EQ(tools::summary(player.world()), recorded.replay.head.summary);
    EXPECT_GT(player.snapshot_bytes(), 0U);
}

TEST(Playback, SeeksBothWaysLandOnTheRunsOwnStatesWithinAnyBudget) {
    for (Index hero = 0; hero < 4; ++hero) {
        seek_about<field::World>(record<field::World>({.seed = 5, .invulnerable = true, .hero = hero}, 70),
                                 hero % 2 == 0 ? snapshot_budget : 30'000);
    }
    seek_about<field::World>(record<field::World>({.invulnerable = true, .parade = true, .monsters = 600}, 12),
                             snapshot_budget);
    seek_about<station::World>(record<station::World>({.seed = 5, .invulnerable = true}, 60), snapshot_budget);
    seek_about<station::World>(record<station::World>({.invulnerable = true, .endless = true}, 40), 60'000);
}

TEST(Playback, GoingBackReplaysNoMoreThanTheWayFromASnapshot) {
    const Playable playable(encode(record<field::World>({.invulnerable = true}, 60).replay), shipped());
    Player<field::World> player(playable);
    const auto steps_to = [&](int second) {
        std::uint32_t steps = 0;
        for (player.seek(second * one_second); !player.pursue();) {
            ++steps;
        }
        return steps;
    };
    EXPECT_GE(steps_to(55), 55U * ticks_per_second);
    EXPECT_LE(steps_to(42), steps_between_hashes);
    EXPECT_LE(steps_to(54), steps_between_hashes);
}

TEST(Playback, UsesTheDataThatItCarriesAndTakesOnlyMissingTextsFromTodays) {
    Node then = shipped();
    at(then, {"ranks", "low", "health"}).number += 7;
    at(then, {"text", "en", "title", "quit"}).text = "Flee";
    for (const char* language : {"en", "ko"}) {
        std::erase_if(at(then, {"text", language, "menu"}).children, [](const Node& one) { return one.key == "back"; });
    }
    const Replay replay = record<field::World>({}, 20, then).replay;
    EXPECT_NE(replay.head.summary, record<field::World>({}, 20).replay.head.summary);

    const Playable playable(encode(replay), shipped());
    const Played played = play_out(playable);
    EXPECT_EQ(played.summary, replay.head.summary);
    EXPECT_FALSE(played.divergence);
    EXPECT_EQ(playable.content.texts.in(content::Language::english)["title.quit"], "Flee");
    EXPECT_EQ(playable.content.texts.in(content::Language::english)["menu.back"], "Back");
}

TEST(Playback, AChangedInputIsFoundAtTheNextHashOrAtTheEnd) {
    const Replay sound = record<station::World>({.invulnerable = true}, 18).replay;
    for (const std::uint32_t changed_step : {400U, sound.body.steps}) {
        Replay replay = sound;
        replay.body.tape.clear();
        Row last{};
        for (Cursor cursor(sound.body.tape); !cursor.at_end();) {
            Row row = cursor.next();
            row[5] |= cursor.steps() == changed_step ? station::Actions::bit(station::Action::jump) : 0;
            put_row(replay.body.tape, std::exchange(last, row), row);
        }
        const std::optional<Divergence> found = play_out(replay).divergence;
        ASSERT_TRUE(found);
        EXPECT_NEAR(exact_seconds(found->after), changed_step == 400 ? 5 : 15, 0.2);
        EXPECT_NEAR(exact_seconds(found->by), changed_step == 400 ? 10 : 18, 0.2);
    }
}

TEST(Playback, ARetryGivesBackTheSameHealth) {
    const content::Content content = content::read_content(shipped());
    station::World world(content, {.practice = combat::parse_bout(content.bestiary, "dokkaebi", 0)});
    Recorder recorder({}, pack_data(shipped()), world);
    while (world.player.health.points * 2 >= world.player.health.most && !recorder.full()) {
        step(world, {});
        recorder.add(world, row_of(station::Input{}));
    }
    const std::uint64_t wounded = hash(world);
    station::take_up_checkpoint(world);
    recorder.add(world, retry_row());
    ASSERT_NE(hash(world), wounded);
    EXPECT_EQ(play_out(recorder.finish(world)).summary, tools::summary(world));
}

TEST(Playback, SaysWhetherRulesFormatOrDataStandInTheWay) {
    const Replay sound = record<field::World>({}, 1).replay;
    Replay replay = sound;
    replay.head.rules = rules_version + 1;
    EXPECT_THAT([&] { play_out(replay); }, ThrowsMessage<Unplayable>(HasSubstr("under rules version")));
    replay = sound;
    replay.head.format = format_version + 1;
    EXPECT_THAT([&] { play_out(replay); }, ThrowsMessage<Unplayable>(HasSubstr("a newer Gwimun")));
    replay = sound;
    Node data = shipped();
    at(data, {"named", "per_wave"}).number = -4;
    replay.body.data = pack_data(data);
    EXPECT_THAT([&] { play_out(replay); }, ThrowsMessage<Unplayable>(testing::ContainsRegex("its data.*per_wave")));
}

/// Such a file passes every checksum, so the rules themselves meet it.
template <class World>
void play_nonsense(Random& random) {
    Playable playable(encode(record<World>({}, 1).replay), shipped());
    Body& body = playable.replay.body;
    const std::vector<std::uint64_t> sound = body.config;
    constexpr std::array<std::uint32_t, 9> odd{0, 1, 2, 5, 200, no_index, 0x7FC00000, 0x7F800000, 0x7F7FFFFF};
    int refused = 0;
    for (std::size_t attempt = 0; attempt < sound.size() * 3; ++attempt) {
        body = {.config = sound, .steps = 100, .hashes = {0}};
        body.config.at(attempt / 3) = odd.at(1 + random.below(odd.size() - 1));
        Row last{};
        for (std::uint32_t step = 0; step < body.steps; ++step) {
            Row row{};
            std::generate_n(row.begin(), 11,
                            [&] { return random.chance(0.5F) ? odd.at(random.below(odd.size())) : 0; });
            put_row(body.tape, std::exchange(last, row), row);
        }
        try {
            EXPECT_TRUE(play_out<World>(playable).divergence);
        } catch (const BadInput& error) {
            EXPECT_THAT(error.what(), HasSubstr("settings make no run"));
            ++refused;
        }
    }
    EXPECT_GT(refused, 3);
    EXPECT_LT(refused, sound.size() * 3 - 3);
}

TEST(Playback, AnySettingsAndInputsAreRefusedOrPlayedAsADivergence) {
    Random random{11};
    play_nonsense<field::World>(random);
    play_nonsense<station::World>(random);
}

// Each carries its own data, so tuning cannot fail this. Only the code can.
TEST(Rules, HaveNotChangedUnlessTheirVersionWasRaised) {
    constexpr const char* advice =
        "\nPlayers' replays would break in the same way. If the change is meant, run scripts/raise-rules.";
    std::set<std::string> modes;
    for (const auto& file : std::filesystem::directory_iterator("tests/replay/guard")) {
        try {
            const Playable playable(read_file(file, most_bytes), shipped());
            modes.insert(playable.replay.head.facts.mode);
            if (const std::optional<Divergence> found = play_out(playable).divergence) {
                ADD_FAILURE() << file.path() << " diverges by " << exact_seconds(found->by) << " s." << advice;
            }
        } catch (const std::runtime_error& error) {
            ADD_FAILURE() << file.path() << ' ' << error.what() << advice;
        }
    }
    EXPECT_THAT(modes, testing::ElementsAre("endless", "field", "parade", "station"));
}

}  // namespace
}  // namespace gwimun::replay
