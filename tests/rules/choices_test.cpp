// Reroll, skip and banish; chests, jars and shrines.
#include <gtest/gtest.h>

#include "field/finds.hpp"
#include "field/growth.hpp"
#include "rules/arena.hpp"

namespace gwimun::test {
namespace {

using namespace field;
using Kind = Find::Kind;

class Choices : public testing::Test {
protected:
    Choices() {
        build.picks_owed = 50;
        arena.tick();
    }

    Arena arena;
    Build& build = arena.world.build;
};

TEST_F(Choices, ARerollDealsOtherCardsAndCostsNoPick) {
    const std::vector<Card> before = build.offer;
    arena.tick({.verdict = Verdict::reroll});
    EXPECT_EQ(build.offer.size(), 3U);
    EXPECT_EQ(std::ranges::find_first_of(build.offer, before), build.offer.end());
    EXPECT_EQ(build.picks_owed, 50);
}

TEST_F(Choices, ASkipGivesUpThePickForAShareOfALevel) {
    arena.tick({.verdict = Verdict::skip});
    EXPECT_EQ(build.picks_owed, 49);
    EXPECT_FLOAT_EQ(build.xp, 0.4F * xp_to_next(arena.content.field.growth, 1));
    EXPECT_TRUE(arena.all<CardPicked>().empty());
}

TEST_F(Choices, ABanishedCardIsReplacedWhereItLay) {
    const std::vector<Card> before = build.offer;
    arena.tick({.pick = 1, .verdict = Verdict::banish});
    EXPECT_EQ(build.offer.at(0), before[0]);
    EXPECT_NE(build.offer.at(1), before[1]);
    EXPECT_EQ(build.offer.at(2), before[2]);
    EXPECT_EQ(build.picks_owed, 50);
}

TEST_F(Choices, EachRunsOutAfterThree) {
    for (const Verdict verdict : {Verdict::reroll, Verdict::skip, Verdict::banish}) {
        for (int use = 0; use < 4; ++use) {
            const std::uint64_t before = hash(arena.world);
            arena.tick({.pick = 0, .verdict = verdict});
            EXPECT_EQ(hash(arena.world) != before, use < 3);
        }
    }
}

void expect_legal(const World& world, const Card& card) {
    const Build& build = world.build;
    const content::Arsenal& arsenal = world.content.arsenal;
    const auto same = [&](const Card& other) { return other.kind == card.kind && other.item == card.item; };
    EXPECT_EQ(std::ranges::count_if(build.offer, same), 1);
    EXPECT_EQ(std::ranges::count_if(build.banished, same), 0);
    if (card.kind != Card::Kind::meal) {
        EXPECT_EQ(card.level, held_level(build, card.kind, card.item) + 1);
        EXPECT_LE(card.level, card.kind == Card::Kind::weapon ? std::ssize(arsenal.weapons[card.item].levels)
                                                              : std::ssize(arsenal.charms[card.item].levels));
    }
}

void expect_within_limits(const World& world) {
    EXPECT_FALSE(world.build.offer.empty());
    EXPECT_LE(world.build.offer.size(), 3U);
    EXPECT_LE(std::max(world.build.weapons.size(), world.build.charms.size()), 6U);
    for (const Verdict verdict : {Verdict::reroll, Verdict::skip, Verdict::banish}) {
        EXPECT_GE(uses_left(world, verdict), 0);
    }
}

TEST_F(Choices, AnyRunOfAnswersAndChestsLeavesALegalOffer) {
    for (std::uint64_t seed = 0; seed < 40 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        Random random{scramble(seed)};
        arena.restart(arena.content.village().start);
        arena.content.arsenal.choices = {.rerolls = 20, .skips = 3, .banishes = static_cast<int>(seed)};
        arena.world.dice.cards = Random{scramble(random.bits())};
        build.picks_owed = 1000;
        arena.tick();
        for (int turn = 0; turn < 160; ++turn) {
            const std::size_t place = random.below(4);
            arena.tick({.pick = place, .verdict = static_cast<Verdict>(random.below(4))});
            if (random.chance(0.05F)) {
                build.offer.clear();
                add_find(arena.world, Kind::chest, arena.world.player.position);
                arena.tick();
            }
            expect_within_limits(arena.world);
            for (const Card& card : build.offer) {
                expect_legal(arena.world, card);
            }
        }
    }
}

TEST(Finds, OnlyANamedLeavesAChestWhichRaisesWhatSheHoldsOnce) {
    Arena arena(peaceful);
    for (const char* sprite : {"fox_high", "gomokjang"}) {
        const Id id = arena.add(sprite, {300, 24});
        arena.world.horde.health[arena.row(id)] = 0;
    }
    arena.run(1);
    EXPECT_EQ(arena.world.drops.finds.size(), 1U);
    EXPECT_EQ(arena.world.build.weapons[0].level, 1);
    arena.run(5, {.move = {1, 0}});
    EXPECT_EQ(arena.world.build.weapons[0].level, 2);
    EXPECT_TRUE(arena.world.drops.finds.empty());
}

TEST(Finds, AJarBreaksAtATouchOrABlowAndGivesWhatItHeld) {
    Arena arena;
    World& world = arena.world;
    const auto smash = [&](std::size_t spoil, Vec2 offset) {
        arena.content.arsenal.finds.spoils = {};
        arena.content.arsenal.finds.spoils.at(spoil) = 1;
        add_find(world, Kind::jar, world.player.position + offset);
        arena.run(2.5);
    };
    smash(3, {20, 0});
    EXPECT_EQ(uses_left(world, Verdict::reroll), 4);
    smash(0, {225, 0});
    EXPECT_TRUE(world.drops.gems.empty());
    arena.arm("moktak");
    arena.tick();
    EXPECT_EQ(world.drops.gems.size(), 1U);
    smash(1, {0, 150});
    EXPECT_EQ(world.drops.potions.size(), 1U);
    EXPECT_EQ(world.drops.xp_taken, 0);
    smash(2, {20, 0});
    EXPECT_GT(world.drops.xp_taken, 0);
}

TEST(Finds, AShrineBlessesHerForAWhileOnceSheHasStoodThere) {
    Arena arena;
    const content::FindsDef& def = arena.content.arsenal.finds;
    const auto has_boon = [&] { return std::ranges::max(arena.world.build.boons) > 0; };
    add_find(arena.world, Kind::shrine, arena.world.player.position + Vec2{100, 0});
    add_find(arena.world, Kind::shrine, arena.world.player.position + Vec2{def.shrines.reach + 10, 0});
    arena.run(exact_seconds(def.prayer) - 0.1);
    EXPECT_FALSE(has_boon());
    arena.run(exact_seconds(def.blessing_lasts));
    EXPECT_TRUE(has_boon());
    arena.run(0.2);
    EXPECT_FALSE(has_boon());
    EXPECT_EQ(arena.all<Blessed>().size(), 1U);
}

TEST(Finds, JarsAndShrinesAreSetDownOutOfViewAndInReachUpToTheirLimit) {
    Arena arena(peaceful, quiet_village());
    arena.content.arsenal.finds.jars = {one_second, 8, 50};
    arena.content.arsenal.finds.shrines = {one_second, 3, 50};
    arena.run(20);
    const World& world = arena.world;
    EXPECT_EQ(std::ranges::count(world.drops.finds, Kind::jar, &Find::kind), 8);
    EXPECT_EQ(std::ranges::count(world.drops.finds, Kind::shrine, &Find::kind), 3);
    for (const Find& find : world.drops.finds) {
        EXPECT_FALSE(world.view().contains(find.position));
        EXPECT_TRUE(world.terrain.is_reachable(find.position));
    }
}

}  // namespace
}  // namespace gwimun::test
