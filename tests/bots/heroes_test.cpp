#include <gtest/gtest.h>

#include "rules/arena.hpp"
#include "tools/simulate.hpp"

namespace gwimun {
namespace {

using content::Difficulty;
using field::Outcome;
using field::World;
using test::shipped;

World played_by(const char* bot, const field::RunConfig& config) {
    World world(shipped(), config);
    tools::simulate(world, tools::find_bot(shipped(), bot));
    return world;
}

TEST(HeroBots, TheSkilledOneWinsWithEachOtherHeroAndUsesTheirGift) {
    for (Index hero = 1; hero < shipped().heroes.size(); ++hero) {
        bool won = false;
        int wakings = 0;
        for (std::uint64_t seed = 1; seed <= 6 && !won; ++seed) {
            World world(shipped(), {.seed = seed, .hero = hero, .unlocks = content::whole_arsenal});
            wakings = 0;
            tools::simulate(world, tools::find_bot(shipped(), "skilled"), tools::default_time_limit,
                            [&](const World& now) {
                                for (const field::Event& event : now.events) {
                                    wakings += std::holds_alternative<field::GiftWoke>(event) ? 1 : 0;
                                }
                            });
            won = world.tally.outcome == Outcome::cleared;
        }
        const content::HeroDef& def = shipped().heroes[hero];
        EXPECT_TRUE(won) << def.id;
        EXPECT_EQ(wakings >= 3, def.gift != content::Gift::learning) << def.id;
    }
}

TEST(HeroBots, NoHeroOutlastsFourIdleMinutes) {
    for (Index hero = 0; hero < shipped().heroes.size(); ++hero) {
        for (std::uint64_t seed = 1; seed <= 3; ++seed) {
            EXPECT_LT(played_by("idle", {.seed = seed, .hero = hero}).now(), 240 * one_second)
                << shipped().heroes[hero].id << ", seed " << seed;
        }
    }
}

TEST(HeroBots, TheNoviceLastsFarLongerOnEasy) {
    const auto time_lasted = [](Difficulty difficulty) {
        Time total = 0;
        for (std::uint64_t seed = 1; seed <= 6; ++seed) {
            total += played_by("novice", {.seed = seed, .difficulty = difficulty}).now();
        }
        return total;
    };
    // On both of the others, the first pair of named ends most of its runs.
    EXPECT_GT(time_lasted(Difficulty::easy),
              std::max(time_lasted(Difficulty::normal), time_lasted(Difficulty::hard)) * 3 / 2);
}

}  // namespace
}  // namespace gwimun
