#include "field/toads.hpp"

#include <gtest/gtest.h>

#include "rules/arena.hpp"

namespace gwimun::test {
namespace {

using namespace field;

const content::ToadDef& toad() { return shipped().bestiary.toad; }

/// She has no weapon, so only the toads hurt anything.
class Toads : public testing::Test, protected Arena {
protected:
    Toads() { world.build.weapons.clear(); }

    Id add_sitting(Vec2 offset) {
        def(toad().breed).stats.speed = 0;
        return add("toad", offset);
    }
    void kill(Id id) { world.horde.health[row(id)] = 0; }
};

TEST_F(Toads, OneHopsUpSwellsAndBurstsWithoutCountingAsAKill) {
    const Id id = add("toad", {500, 0});
    run(9);
    ASSERT_EQ(all<FuseLit>().size(), 1U);
    ASSERT_EQ(all<ToadBurst>().size(), 1U);
    EXPECT_NEAR(distance(all<FuseLit>()[0].who.at, world.player.position), toad().swells_within, 10);
    EXPECT_EQ(all<ToadBurst>()[0].time - all<FuseLit>()[0].time, toad().swells);
    EXPECT_EQ(damage_taken(), 60);
    EXPECT_EQ(world.tally.last_hurt_by, toad().breed);
    EXPECT_FALSE(world.horde.find(id));
    EXPECT_TRUE(world.fuses.empty());
    EXPECT_EQ(world.tally.kills, 0);
}

TEST_F(Toads, ItsTouchIsHarmlessAndWalkingAwayIsEnough) {
    add("toad", {10, 0});
    run(0.4);
    run(2, {.move = {-1, 0}});
    EXPECT_EQ(all<ToadBurst>().size(), 1U);
    EXPECT_EQ(damage_taken(), 0);
}

TEST_F(Toads, AKilledOneGoesOffAfterAWarningAndHurtsOnlyWithinItsRing) {
    kill(add_sitting({toad().blast_radius + 2, 0}));
    run(2);
    ASSERT_EQ(all<ToadBurst>().size(), 1U);
    EXPECT_EQ(all<ToadBurst>()[0].time - all<MonsterDied>().at(0).time, toad().swells / 2);
    EXPECT_EQ(damage_taken(), 0);
    EXPECT_EQ(world.tally.kills, 1);

    kill(add_sitting({toad().blast_radius - 2, 0}));
    run(2);
    EXPECT_EQ(damage_taken(), 60);
}

TEST_F(Toads, KillingASwellingOneBurstsItOnceAndNoLater) {
    const Id id = add_sitting({60, 0});
    run(1);
    kill(id);
    run(3);
    ASSERT_EQ(all<ToadBurst>().size(), 1U);
    EXPECT_EQ(all<ToadBurst>()[0].time - all<FuseLit>().at(0).time, toad().swells);
    EXPECT_EQ(all<MonsterDied>().size(), 1U);
}

TEST_F(Toads, TheBlastHurtsMonstersInItsRingAndChains) {
    const Id near = add_post({500, 120});
    const Id far = add_post({500, -260});
    const Id first = add_sitting({500, 0});
    add_sitting({640, -60});
    add_sitting({780, -60});
    kill(first);
    run(4);
    EXPECT_EQ(all<ToadBurst>().size(), 3U);
    EXPECT_EQ(world.tally.kills, 3);
    EXPECT_EQ(hits_on(near), 1);
    EXPECT_EQ(hits_on(far), 0);
    EXPECT_EQ(all<MonsterHurt>().at(0).amount, 300);
    EXPECT_EQ(all<MonsterHurt>().at(0).source, first);
}

TEST(ToadWaves, TheyComeAFewMinutesInAndHurtNoMonsterInAnUnarmedRun) {
    Content village = shipped();
    village.bestiary.named.spawn_times.clear();
    village.field.surges.clear();
    Arena arena(peaceful, village);
    const auto toads_seen = [&] {
        return std::ranges::count(arena.all<Spawned>(), toad().breed, [](const auto& one) { return one.who.breed; });
    };
    arena.skip_to(190);
    arena.run(19);
    EXPECT_EQ(toads_seen(), 0);
    arena.skip_to(540);
    arena.run(12);
    EXPECT_EQ(toads_seen(), 2);
    arena.add("toad", {40, 0});
    arena.run(2);
    EXPECT_FALSE(arena.all<ToadBurst>().empty());
    EXPECT_TRUE(arena.all<MonsterHurt>().empty());
}

}  // namespace
}  // namespace gwimun::test
