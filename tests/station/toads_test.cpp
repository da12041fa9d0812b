// The exploding toad, and the blasts that it shares with grenades and gas.
#include "station/toads.hpp"

#include <gtest/gtest.h>

#include "station/barriers.hpp"
#include "station/hit_zones.hpp"
#include "station/nav_mesh.hpp"
#include "station/precinct.hpp"

namespace gwimun::test {
namespace {

Vec3 east(float metres) { return {metres, 0, 0}; }

/// She stands in the long corridor, facing east along it.
class StationToads : public testing::Test, protected Precinct {
protected:
    StationToads() {
        stand(start);
        look_at(world.eye() + east(1));
    }

    Id add_sitting(Vec3 at) {
        breed("toad").stats.speed = 0;
        return add("toad", at);
    }
    bool swells(Id id) {
        return run_until(10, [&] { return actor(id).doing == Doing::swelling; });
    }
    bool bursts(const Input& input = {}) {
        return run_until(10, [&] { return count<Exploded>() > 0; }, input);
    }
    void shoot_dead(Id id, std::size_t part) {
        arm(Gun::pistol);
        for (int shot = 0; shot < 6 && actor(id).present(); ++shot) {
            run(0.7, holding({Action::aim}));
            look_at(capsule(world, actor(id), part).middle() + Vec3{0, part == head_part ? 0 : 0.33F, 0});
            Input input = pressing(Action::fire);
            input.held.set(Action::aim);
            tick(input);
        }
    }
    std::ptrdiff_t glands() const {
        return std::ranges::count_if(world.pickups, [](const auto& one) { return one.stack.item == Item::gland; });
    }

    Vec3 start = in("hall_1f", 16, 1.5F);
};

TEST_F(StationToads, OneSwellsWhenNearHopsOnceMoreAndBursts) {
    const Id toad = add_hunter("toad", start + east(8));
    EXPECT_EQ(actor(toad).health.points, 60);
    ASSERT_TRUE(swells(toad));
    const Time began = world.now();
    EXPECT_NEAR(distance(actor(toad).body.at, start), 2.45F, 0.15F);
    ASSERT_TRUE(bursts());
    EXPECT_EQ(world.now() - began, from_seconds(1.2));
    EXPECT_LT(distance(flat(all<Exploded>()[0].at), flat(start)), 1.6F);
    EXPECT_EQ(all<Exploded>()[0].radius, 4);
    run(2);
    EXPECT_EQ(count<Exploded>(), 1);
    EXPECT_EQ(count<Attacked>(), 0);
    EXPECT_EQ(damage_to(Id::player), 60);
    EXPECT_EQ(world.find(toad), nullptr);
    EXPECT_EQ(world.tally.kills, 0);
}

TEST_F(StationToads, SheCanOutwalkOneAndWalkOutOfItsBlast) {
    const Id chaser = add_hunter("toad", start + east(3.5F));
    look_at(world.eye() - east(1));
    run(4, forward);
    EXPECT_GT(distance(actor(chaser).body.at, body.at), 5);

    restart();
    stand(start, look.yaw);
    ASSERT_TRUE(swells(add_hunter("toad", start + east(5))));
    run(0.25);
    ASSERT_TRUE(bursts(forward));
    EXPECT_EQ(damage_to(Id::player), 0);
}

TEST_F(StationToads, ItDoesNotSwellAtSomeoneBehindADoorButBreaksIn) {
    const Index index = opening_between("hall_1f", "detectives");
    const content::OpeningDef& door = world.building.openings[index];
    stand(beside(door, 0, 1));
    const Id toad = add_hunter("toad", beside(door, 1, 1));
    ASSERT_TRUE(swells(toad));
    EXPECT_NE(world.doors[index].open, 0);
    EXPECT_EQ(damage_to(Id::player), 0);
}

TEST_F(StationToads, ABodyKillSetsItOffAmongMonstersAndTheShaman) {
    const Id toad = add_sitting(start + east(8));
    const Id near = add_post(start + east(10));
    const Id far = add_post(start + east(12.5F));
    rules.ally.speed = 0;
    const Id shaman = bring_shaman(start + Vec3{5.2F, 0, 1}).id;
    shoot_dead(toad, trunk_part);
    ASSERT_TRUE(bursts());
    EXPECT_FALSE(all<ActorDied>().at(0).head);
    EXPECT_EQ(damage_to(near), 300);
    EXPECT_EQ(damage_to(far), 0);
    EXPECT_EQ(damage_to(shaman), 60);
    EXPECT_EQ(damage_to(Id::player), 0);
    EXPECT_EQ(glands(), 0);
}

TEST_F(StationToads, AHeadKillLeavesAGlandEvenWhileItSwells) {
    const std::ptrdiff_t before = glands();
    shoot_dead(add_sitting(start + east(6)), head_part);
    EXPECT_EQ(glands(), before + 1);

    const Id toad = add_hunter("toad", start + east(2.4F));
    actor(toad).health.points = 1;
    ASSERT_TRUE(swells(toad));
    shoot_dead(toad, head_part);
    run(5);
    EXPECT_EQ(glands(), before + 2);
    EXPECT_EQ(count<Exploded>(), 0);
}

TEST_F(StationToads, ToadsChainOneAfterAnother) {
    const Id first = add_sitting(start + east(6));
    for (const float metres : {9.0F, 12.0F, 15.0F}) {
        add_sitting(start + east(metres));
    }
    const Id apart = add_sitting(start + east(22));
    hurt(first, 100);
    run(2);
    const auto blasts = all<Exploded>();
    ASSERT_EQ(blasts.size(), 4U);
    for (std::size_t blast = 1; blast < blasts.size(); ++blast) {
        EXPECT_GT(blasts[blast].time, blasts[blast - 1].time);
    }
    EXPECT_TRUE(actor(apart).present());
    EXPECT_TRUE(world.blasts.empty());
}

TEST_F(StationToads, AShoveThrowsASwellingOneOutOfRange) {
    const Id toad = add_hunter("toad", start + east(5));
    ASSERT_TRUE(swells(toad));
    const Time due = actor(toad).spell.ends;
    run(0.5);
    ASSERT_TRUE(bursts(pressing(Action::shove)));
    EXPECT_EQ(world.now(), due);
    EXPECT_GT(all<Exploded>()[0].at.x - start.x, 4.5F);
    EXPECT_EQ(damage_to(Id::player), 0);
}

TEST_F(StationToads, DeathByOneIsPutDownToIt) {
    player.health.points = 30;
    add_hunter("toad", start + east(3));
    ASSERT_TRUE(bursts());
    EXPECT_EQ(world.tally.outcome, Outcome::died);
    EXPECT_EQ(world.tally.killed_by, content.bestiary.toad_breed());
}

TEST_F(StationToads, TheShamanSparesOneThatWouldHurtHerOrThePlayer) {
    rules.ally.range = 11;
    rules.ally.speed = 0;
    breed("toad").stats.speed = 0;
    bring_shaman(start + Vec3{-1, 0, 1});
    const Id near = add_hunter("toad", start + east(3.5F));
    run(2);
    EXPECT_EQ(damage_to(near), 0);
    stand(start - east(2));
    run(2);
    EXPECT_GT(damage_to(near), 0);
}

/// When each toad comes, if she waits in one room and every monster vanishes as it arrives.
std::vector<Time> arrivals_in(std::string_view room) {
    Precinct rig({.run = {.seed = 1, .invulnerable = true}, .furnished = true, .directed = true});
    rig.content.bestiary.named.spawn_times.clear();
    rig.content.bestiary.boss.arrives = never;
    rig.stand(rig.world.mesh->nearest(in(room, 16, 1.5F)).at);
    std::vector<Time> times;
    rig.run_until(900, [&] {
        for (const Actor& actor : rig.world.actors) {
            if (rig.world.is_toad(actor)) {
                times.push_back(rig.world.now());
            }
        }
        std::erase_if(rig.world.actors, [](const Actor& actor) { return actor.hostile(); });
        return false;
    });
    return times;
}

TEST(StationDirector, SendsTenToadsFromThreeThirtyAndFasterInTheBasement) {
    const std::vector<Time> lobby = arrivals_in("hall_1f");
    const std::vector<Time> basement = arrivals_in("hall_b1");
    ASSERT_GE(lobby.size(), 6U);
    ASSERT_EQ(basement.size(), 10U);
    EXPECT_GE(std::min(lobby[0], basement[0]), 210 * one_second);
    EXPECT_LT(3 * (basement[5] - basement[0]), 2 * (lobby[5] - lobby[0]));
}

/// The damage to her and to a monster, both pressed to one side of a barrier, from a toad pressed to the other.
std::array<int, 2> damage_across(Precinct& rig, const Barrier& barrier) {
    const auto against = [&](float side, float radius) {
        return barrier.at + at_height(barrier.side * (side * (barrier.half_thickness + radius)), 0);
    };
    rig.restart();
    rig.stand(against(1, rig.body.radius));
    const Id monster = rig.add_post(against(1, 3 * rig.body.radius));
    rig.hurt(rig.add("toad", against(-1, rig.rules.monsters.of(content::Rank::special).radius)), 100);
    EXPECT_TRUE(rig.run_until(1, [&] { return rig.count<Exploded>() > 0; }));
    return {rig.damage_to(Id::player), rig.damage_to(monster)};
}

TEST(StationFaults, NoToadHurtsWhatIsBehindAWallOrDoor) {
    Precinct walled;
    Precinct open({.build = remove_barriers});
    const std::vector<Barrier> barriers = barriers_of(walled.world.building);
    ASSERT_GT(barriers.size(), 100U);
    for (const Barrier& barrier : barriers) {
        SCOPED_TRACE(testing::Message() << barrier.at.x << ", " << barrier.at.y << ", " << barrier.at.z);
        EXPECT_EQ(damage_across(walled, barrier), (std::array{0, 0}));
        EXPECT_EQ(damage_across(open, barrier), (std::array{60, 300}));
    }
}

}  // namespace
}  // namespace gwimun::test
