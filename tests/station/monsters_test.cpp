// What ordinary monsters sense and do, and the shaman.
#include <gtest/gtest.h>

#include "station/director.hpp"
#include "station/hearing.hpp"
#include "station/hit_zones.hpp"
#include "station/precinct.hpp"
#include "station/senses.hpp"

namespace gwimun::test {
namespace {

Vec3 lane(float metres) { return in("garage", 2 + metres, 7); }

class StationMonsters : public testing::Test, public Precinct {
protected:
    StationMonsters() {
        stand(lane(0));
        toughen();
    }

    /// One that stands and stares one way until it has a reason not to.
    Id add_sentry(Vec3 at, float turned_by = 0) {
        world.actors.resize(1);
        const Id id = add_post(at);
        actor(id).yaw += turned_by;
        actor(id).doing = Doing::recovering;
        actor(id).spell.ends = never;
        return id;
    }

    bool is_noticed_from(float metres, const Input& input = {}, float turned_by = 0) {
        const Id id = add_sentry(lane(metres), turned_by);
        return run_until(3, [&] { return actor(id).senses.alert == Alert::hunting; }, input);
    }

    void expect_seen_up_to(float metres, const Input& input = {}) {
        EXPECT_TRUE(is_noticed_from(metres - 0.2F, input)) << metres;
        EXPECT_FALSE(is_noticed_from(metres + 0.2F, input)) << metres;
    }
};

TEST_F(StationMonsters, SeeFurtherInLightAndLessFarWhenSheCrouches) {
    const content::SenseRules& senses = rules.senses;
    expect_seen_up_to(senses.sight_dark);
    player.flashlight = true;
    expect_seen_up_to(senses.sight_flashlight);
    power_up();
    expect_seen_up_to(senses.sight_lit);
    expect_seen_up_to(senses.sight_lit * senses.crouched_factor, holding({Action::crouch}));
}

TEST_F(StationMonsters, SeeOnlyAheadAndTakeAMomentToNotice) {
    EXPECT_FALSE(is_noticed_from(3, {}, rules.senses.cone_degrees / 2 + 3));
    const Time start = world.now();
    EXPECT_TRUE(is_noticed_from(3, {}, rules.senses.cone_degrees / 2 - 3));
    EXPECT_GE(world.now() - start, rules.senses.notices_in);
    EXPECT_LE(world.now() - start, rules.senses.notices_in + one_second / 5);
    EXPECT_EQ(count<Noticed>(), 1);
}

TEST_F(StationMonsters, ALightSwitchNeedsPowerAndHidesHerInItsOwnRoom) {
    const Vec3 handle = fixture(content::FixtureDef::Kind::light_switch, "garage").handle;
    EXPECT_FALSE(use(handle));
    EXPECT_EQ(count<Refused>(), 1);
    power_up();
    for (const bool lit : {false, true}) {
        ASSERT_TRUE(use(handle));
        stand(lane(0));
        EXPECT_EQ(is_noticed_from(rules.senses.sight_lit - 1), lit);
        EXPECT_TRUE(world.lit(room_named("hall_b1")));
    }
}

TEST_F(StationMonsters, HearAlongPathsAndLessThroughAShutDoor) {
    const Index door = opening_between("restroom", "hall_1f");
    const content::OpeningDef& opening = world.building.openings[door];
    const Vec3 source = raised(beside(opening, 1, 2), 1.15F);
    const auto hears = [&](Vec3 at, float metres) {
        const Id id = add_sentry(at);
        make_noise(world, source, metres);
        return actor(id).senses.alert == Alert::searching;
    };
    EXPECT_FALSE(hears(beside(opening, 0, 3), 4.8F + rules.senses.door_cost));
    EXPECT_TRUE(hears(beside(opening, 0, 3), 5.2F + rules.senses.door_cost));
    open_wide(door);
    EXPECT_FALSE(hears(beside(opening, 0, 3), 4.8F));
    EXPECT_TRUE(hears(beside(opening, 0, 3), 5.2F));
    EXPECT_FALSE(hears(beside(opening, 1, 2) - Vec3{0, content::storey, 0}, 20))
        << "the floor below is far by any path";
    EXPECT_EQ(Earshot(world, source).at(raised(beside(opening, 0, 3), 1)).seems_at, opening.middle());
}

TEST_F(StationMonsters, HearAWalkThatACrouchWouldHaveHidden) {
    for (const bool crouches : {true, false}) {
        stand(lane(0));
        const Id id = add_sentry(lane(1) + Vec3{0, 0, 3}, 180);
        run(2, crouches ? holding({Action::crouch}, {0, 1}) : forward);
        EXPECT_EQ(actor(id).senses.alert, crouches ? Alert::unaware : Alert::searching);
    }
}

TEST_F(StationMonsters, GoToWhereSheLastWasThenSearchThenGiveUp) {
    const Id id = add_hunter("dokkaebi_low", lane(6));
    stand(in("armoury", 5, 4));
    EXPECT_TRUE(run_until(4, [&] { return within(actor(id).body.at, lane(0), 1); }));
    ASSERT_TRUE(run_until(600, [&] { return actor(id).senses.alert == Alert::searching; }));
    EXPECT_NEAR(to_seconds(world.now()), to_seconds(rules.senses.loses_after), 0.05);
    const float walked = actor(id).body.walked;
    ASSERT_TRUE(run_until(600, [&] { return actor(id).senses.alert == Alert::unaware; }));
    EXPECT_NEAR(to_seconds(world.now()), to_seconds(rules.senses.loses_after + rules.senses.searches_for), 0.05);
    EXPECT_GT(actor(id).body.walked, walked + 2);
}

TEST_F(StationMonsters, EachWindsUpForItsRanksTimeBeforeItHurts) {
    for (const content::Breed& kind : shipped().bestiary.breeds) {
        if (kind.rank > content::Rank::high) {
            continue;
        }
        SCOPED_TRACE(kind.sprite);
        world.actors.resize(1);
        run(1);
        forget_events();
        add_hunter(kind.sprite, lane(4));
        ASSERT_TRUE(run_until(6, [&] { return count<PlayerHurt>() > 0; }));
        ASSERT_EQ(count<WoundUp>(), 1);
        EXPECT_NEAR(to_seconds(all<Attacked>().at(0).time - all<WoundUp>()[0].time),
                    to_seconds(rules.monsters.of(kind.rank).windup), 0.02);
        EXPECT_EQ(damage_to(Id::player), kind.stats.damage * 100 / (100 + rules.player.defence));
    }
}

TEST_F(StationMonsters, ABlowMissesIfSheIsOutOfReachOrBehindADoorByThen) {
    const Index door = opening_between("restroom", "hall_1f");
    const content::OpeningDef& opening = world.building.openings[door];
    enum class Escape : std::uint8_t { none, distance, shut_door };
    for (const Escape escape : {Escape::none, Escape::distance, Escape::shut_door}) {
        restart();
        open_wide(door);
        stand(beside(opening, 0, 0.5F));
        const Id id = add_hunter("dokkaebi_low", beside(opening, 1, 0.5F));
        ASSERT_TRUE(run_until(3, [&] { return actor(id).doing == Doing::striking; }));
        if (escape == Escape::distance) {
            stand(beside(opening, 0, 3));
        } else if (escape == Escape::shut_door) {
            world.doors[door] = {};
        }
        run(exact_seconds(rules.monsters.strike));
        EXPECT_EQ(count<PlayerHurt>(), escape == Escape::none ? 1 : 0);
    }
}

TEST_F(StationMonsters, BackingAwayDoesNotWin) {
    stand(lane(20));
    add_hunter("dokkaebi_low", lane(22));
    EXPECT_TRUE(run_until(4, [&] { return count<PlayerHurt>() > 0; }, {.move = {0, -1}}));
}

TEST_F(StationMonsters, OnlySoManyAttackAtOnceAndTheRestSpreadAroundHer) {
    stand(in("atrium", 8, 7));
    for (int index = 0; index < 8; ++index) {
        add_hunter("dokkaebi_low", body.at + Vec3{4, 0, static_cast<float>(index - 4) * 0.5F});
    }
    std::ptrdiff_t most = 0;
    run_until(15, [&] {
        most = std::max(most, std::ranges::count_if(world.actors, [](const Actor& one) {
                            return one.doing == Doing::winding_up || one.doing == Doing::striking;
                        }));
        return false;
    });
    EXPECT_EQ(most, attack_tokens(world));
    EXPECT_TRUE(std::ranges::any_of(world.actors, [&](const Actor& one) {
        return one.hostile() && one.body.at.x < body.at.x;
    })) << "some have come round behind";
}

TEST_F(StationMonsters, AFlankerComesInByTheSecondDoor) {
    const auto entry_of = [&](const char* sprite) {
        restart();
        stand(in("detectives", 11, 6));
        const Id id = add_hunter(sprite, in("hall_1f", 22, 1.5F));
        EXPECT_TRUE(run_until(30, [&] {
            provoke(world, actor(id), Id::player);
            return actor(id).body.room == body.room;
        })) << sprite;
        return actor(id).body.at;
    };
    const Vec3 direct = entry_of("dokkaebi_low");
    EXPECT_LT(entry_of("fox_low").x, direct.x - 5);
}

TEST_F(StationMonsters, TheShamanFightsThemAndTheyHer) {
    rules.ally = shipped().station->ally;
    stand(lane(-1), 180);
    const Id shaman = bring_shaman(lane(1.5F)).id;
    const Id monster = add_hunter("dokkaebi_high", lane(5));
    provoke(world, actor(monster), shaman);
    EXPECT_TRUE(run_until(10, [&] { return damage_to(monster) > 0 && damage_to(shaman) > 0; }));
    EXPECT_GT(world.tally.damage.at(static_cast<std::size_t>(Weapon::talisman)), 0);
}

TEST_F(StationMonsters, BulletsPassTheShamanAndTheCrosshairKnowsHer) {
    const Id shaman = bring_shaman(lane(2)).id;
    const Id post = add_post(lane(6));
    arm(Gun::pistol);
    look_at(capsule(world, actor(post), trunk_part).middle());
    tick(pressing(Action::fire));
    ASSERT_NE(aimed_at(world), nullptr);
    EXPECT_EQ(aimed_at(world)->faction, Faction::living);
    EXPECT_EQ(damage_to(shaman), 0);
    EXPECT_GT(damage_to(post), 0);
}

TEST_F(StationMonsters, TheShamanIsDownedButNeverKilled) {
    const Id shaman = bring_shaman(lane(2)).id;
    for (const bool helped : {false, true}) {
        run(1);
        ASSERT_TRUE(hurt(shaman, 1e6F));
        const Time fell = world.now();
        EXPECT_EQ(actor(shaman).doing, Doing::downed);
        EXPECT_TRUE(!helped || use(raised(actor(shaman).body.at, 0.6F)));
        ASSERT_TRUE(run_until(3600, [&] { return actor(shaman).health.alive(); }));
        EXPECT_EQ(world.now() - fell < rules.ally.gets_up_after, helped);
    }
    EXPECT_EQ(world.tally.kills, 0);
}

TEST(StationShaman, FollowsThroughDoorsAndDownTheStairs) {
    Precinct rig({.furnished = true});
    const Id shaman = rig.bring_shaman(rig.body.at).id;
    rig.stand(in("hall_b1", 20, 1.5F));
    EXPECT_TRUE(rig.run_until(60, [&] { return within(rig.actor(shaman).body.at, rig.body.at, 3); }));
}

}  // namespace
}  // namespace gwimun::test
