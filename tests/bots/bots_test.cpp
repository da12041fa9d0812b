#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>

#include "bots/field_bot.hpp"
#include "field/spawns.hpp"
#include "rules/arena.hpp"
#include "tools/simulate.hpp"

namespace gwimun {
namespace {

using field::Outcome;
using field::World;
using test::shipped;
using testing::AllOf;
using testing::Ge;
using testing::Le;

const content::BotDef& bot(const char* name) { return tools::find_bot(shipped(), name); }

World played_by(const char* name, std::uint64_t seed) {
    World world(shipped(), {.seed = seed});
    tools::simulate(world, bot(name));
    return world;
}

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values.at(values.size() / 2);
}

/// What a few runs came to. docs/balance.md has the same figures over more seeds.
struct Sample {
    std::map<int, std::vector<double>> levels;  ///< By minute.
    std::map<int, std::vector<double>> weapons;
    std::vector<double> first_level_at;
    std::vector<double> boss_damage_per_second;
    std::vector<double> evolved_in_a_win;
    int named_slain = 0;
    int slain_after_a_signature = 0;
    std::set<std::pair<std::uint64_t, Id>> showed_a_signature;  ///< By seed.

    void watch_the_named(const World& world) {
        for (const field::Event& event : world.events) {
            if (const auto* attack = std::get_if<field::Attacked>(&event);
                attack != nullptr && world.breed(attack->who.breed).moves[attack->move].signature &&
                world.view().contains(attack->who.at)) {
                showed_a_signature.emplace(world.config.seed, attack->who.id);
            }
            if (const auto* death = std::get_if<field::MonsterDied>(&event);
                death != nullptr && world.breed(death->who.breed).rank == content::Rank::named) {
                ++named_slain;
                slain_after_a_signature += showed_a_signature.contains({world.config.seed, death->who.id}) ? 1 : 0;
            }
        }
    }

    void watch(const World& world) {
        watch_the_named(world);
        if (world.now() % (60 * one_second) == 0 && world.build.offer.empty()) {
            const auto minute = static_cast<int>(world.now() / (60 * one_second));
            levels[minute].push_back(world.build.level);
            weapons[minute].push_back(static_cast<double>(world.build.weapons.size()));
        }
        if (world.build.level == 2 && !world.build.offer.empty()) {
            first_level_at.push_back(exact_seconds(world.now()));
        }
        if (world.tally.outcome == Outcome::cleared) {
            boss_damage_per_second.push_back(225'000 / (exact_seconds(world.now()) - 600));
            evolved_in_a_win.push_back(
                static_cast<double>(std::ranges::count_if(world.build.weapons, [&](const field::WeaponSlot& slot) {
                    return world.content.arsenal.is_evolved(slot.weapon, slot.level);
                })));
        }
    }
};

TEST(Bots, TheSkilledOneClearsRunsAtTheBriefsLevels) {
    Sample sample;
    for (std::uint64_t seed = 1; seed <= 7; ++seed) {
        World world(shipped(), {.seed = seed});
        tools::simulate(world, bot("skilled"), tools::default_time_limit, [&](const World& now) { sample.watch(now); });
    }
    ASSERT_GE(sample.boss_damage_per_second.size(), 3U) << "too few runs were cleared";
    EXPECT_LE(median(sample.first_level_at), 25);
    EXPECT_THAT(median(sample.levels[3]), AllOf(Ge(3), Le(5)));
    EXPECT_THAT(median(sample.levels[6]), AllOf(Ge(8), Le(12)));
    EXPECT_THAT(median(sample.levels[9]), AllOf(Ge(15), Le(20)));
    EXPECT_THAT(median(sample.weapons[3]), AllOf(Ge(1), Le(2)));
    EXPECT_THAT(median(sample.weapons[6]), AllOf(Ge(3), Le(4)));
    EXPECT_THAT(median(sample.weapons[9]), AllOf(Ge(5), Le(6)));
    EXPECT_THAT(median(sample.boss_damage_per_second), AllOf(Ge(800), Le(1200)));
    EXPECT_THAT(median(sample.evolved_in_a_win), AllOf(Ge(1), Le(3)));
    EXPECT_GE(sample.slain_after_a_signature * 5, sample.named_slain * 4);
}

TEST(Bots, TheIdleOneIsDeadByFourMinutes) {
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
        const World world = played_by("idle", seed);
        EXPECT_EQ(world.tally.outcome, Outcome::died) << "seed " << seed;
        EXPECT_LT(world.now(), 240 * one_second) << "seed " << seed;
        EXPECT_EQ(world.player.position, shipped().village().start);
    }
}

TEST(Bots, OneThatOnlyFleesOutlastsTheIdleOneAndStillDies) {
    std::vector<double> seconds_gained;
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        const World world = played_by("fleeing", seed);
        EXPECT_EQ(world.tally.outcome, Outcome::died) << "seed " << seed;
        seconds_gained.push_back(exact_seconds(world.now() - played_by("idle", seed).now()));
    }
    EXPECT_GT(median(seconds_gained), 60);
}

TEST(Bots, TheNoviceMeetsTheFirstNamedAndSeldomClears) {
    std::vector<double> lasted;
    int cleared = 0;
    for (std::uint64_t seed = 1; seed <= 8; ++seed) {
        const World world = played_by("novice", seed);
        lasted.push_back(exact_seconds(world.now()));
        cleared += world.tally.outcome == Outcome::cleared ? 1 : 0;
    }
    EXPECT_GT(median(lasted), 180);
    EXPECT_LE(cleared, 2);
}

TEST(Bots, ARunIsNothingButItsInputs) {
    World played(shipped(), {.seed = 3});
    World copy(shipped(), {.seed = 3});
    bots::FieldBot player(bot("skilled"), 3);
    std::vector<field::Input> inputs;
    while (played.now() < 200 * one_second && !played.over()) {
        field::step(played, inputs.emplace_back(player.decide(played)));
    }
    for (const field::Input& input : inputs) {
        field::step(copy, input);
    }
    EXPECT_GT(played.build.level, 2);
    EXPECT_EQ(field::hash(copy), field::hash(played));
}

/// The skilled bot's moves over two seconds in a frozen world, into which monsters are put on tick 30.
std::vector<Vec2> moves_when_monsters_appear(std::optional<Vec2> offset) {
    World world(shipped(), {});
    bots::FieldBot player(bot("skilled"), 1);
    std::vector<Vec2> moves;
    for (int tick = 0; tick < 2 * ticks_per_second; ++tick) {
        for (int i = 0; offset && tick == 30 && i < 3; ++i) {
            field::add_monster(world, shipped().bestiary.boss_breed(), world.player.position + *offset);
        }
        moves.push_back(player.decide(world).move);
        world.clocks.tick();
    }
    return moves;
}

TEST(Bots, TheyKnowNothingOfWhatIsOffScreen) {
    EXPECT_EQ(moves_when_monsters_appear(Vec2{0, 550}), moves_when_monsters_appear(std::nullopt));
    EXPECT_NE(moves_when_monsters_appear(Vec2{0, 530}), moves_when_monsters_appear(std::nullopt));
}

TEST(Bots, TheSkilledOneLeavesAToadsRingInTime) {
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        World world(shipped(), {.seed = seed, .unarmed = true});
        bots::FieldBot player(bot("skilled"), seed);
        field::add_monster(world, shipped().bestiary.toad_breed(), world.player.position + Vec2{20, 0});
        field::step(world, player.decide(world));
        while (!world.fuses.empty()) {
            field::step(world, player.decide(world));
        }
        EXPECT_GT(world.now(), one_second);
        EXPECT_EQ(world.player.health, world.max_health()) << seed;
    }
}

TEST(Bots, TheyNeedTheirReactionTime) {
    const std::vector<Vec2> calm = moves_when_monsters_appear(std::nullopt);
    const std::vector<Vec2> startled = moves_when_monsters_appear(Vec2{0, 130});
    const auto first_change = std::ranges::mismatch(calm, startled).in1 - calm.begin();
    EXPECT_LT(first_change, std::ssize(calm));
    EXPECT_GE(first_change - 30, 12) << "a person needs at least 0.2 s";
}

}  // namespace
}  // namespace gwimun
