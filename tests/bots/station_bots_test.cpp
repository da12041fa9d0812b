#include <gtest/gtest.h>

#include "bots/station_bot.hpp"
#include "station/walking.hpp"
#include "tools/simulate.hpp"

namespace gwimun::station {
namespace {

const content::Content& shipped() {
    static const content::Content content = content::read_content(content::merge_data("data"));
    return content;
}

const content::BotDef& bot(const char* name) { return tools::find_bot(shipped(), name); }

World played_by(const char* name, const RunConfig& config) {
    World world(shipped(), config);
    tools::simulate(world, bot(name));
    return world;
}

TEST(StationBots, TheSkilledOneClearsRunsWithAllFiveGunsAndTheBell) {
    int cleared = 0;
    for (std::uint64_t seed = 1; seed <= 30 && cleared < 2; ++seed) {
        const World world = played_by("skilled", {.seed = seed});
        const bool used_all =
            std::ranges::all_of(content::all_guns, [&](Gun gun) { return world.tally.damage.at(slot(gun)) > 0; });
        if (world.tally.outcome == Outcome::cleared) {
            ++cleared;
            EXPECT_TRUE(used_all) << "seed " << seed;
            EXPECT_GT(world.tally.warps, 0) << "seed " << seed;
            EXPECT_EQ(world.missions.finished, mission_count) << "seed " << seed;
        }
    }
    EXPECT_EQ(cleared, 2);
}

TEST(StationBots, TheIdleOneDiesAndSoDoesOneThatOnlyBacksAway) {
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        const World idle = played_by("idle", {.seed = seed});
        const World fleeing = played_by("fleeing", {.seed = seed});
        EXPECT_EQ(idle.tally.outcome, Outcome::died);
        EXPECT_EQ(fleeing.tally.outcome, Outcome::died);
        EXPECT_EQ(fleeing.tally.shots, 0);
        EXPECT_GT(fleeing.player.body.walked, 5);
    }
}

TEST(StationBots, ARunIsNothingButItsInputs) {
    World played(shipped(), {.seed = 3});
    World copy(shipped(), {.seed = 3});
    bots::StationBot player(bot("skilled"), 3);
    std::vector<Input> inputs;
    while (played.now() < 190 * one_second && !played.over()) {
        step(played, inputs.emplace_back(player.decide(played)));
    }
    for (const Input& input : inputs) {
        step(copy, input);
    }
    EXPECT_GT(played.tally.kills, 3);
    EXPECT_EQ(hash(copy), hash(played));
}

/// The tick on which the skilled bot first turns another way than it would have, in a frozen world into which a monster
/// is put on tick 30; or -1.
int first_reaction_to(Vec3 monster) {
    World calm(shipped(), {});
    World haunted(shipped(), {});
    bots::StationBot unaware(bot("skilled"), 1);
    bots::StationBot startled(bot("skilled"), 1);
    for (int tick = 0; tick < 2 * ticks_per_second; ++tick) {
        if (tick == 30) {
            add_monster(haunted, 0, monster);
            haunted.events.clear();
        }
        if (unaware.decide(calm).look.yaw != startled.decide(haunted).look.yaw) {
            return tick;
        }
        for (World* world : {&calm, &haunted}) {
            ++world->ticks;
            world->clocks.tick();
        }
    }
    return -1;
}

TEST(StationBots, TheyNeedTheirReactionTimeAndKnowNothingOfWhatTheyCannotSeeOrHear) {
    const content::Building& building = shipped().station->building;
    const Vec3 ahead = Look{building.start_yaw + 25}.forward();
    EXPECT_GE(first_reaction_to(building.start + ahead * 2.5F), 30 + 12) << "a person needs at least 0.2 s";
    EXPECT_EQ(first_reaction_to(building.start - ahead * 2), -1) << "silent, and behind it";
    EXPECT_EQ(first_reaction_to(raised(building.start + ahead * 4, -content::storey)), -1) << "under the floor";
}

}  // namespace
}  // namespace gwimun::station
