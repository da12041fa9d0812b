#include "station/endless.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "station/ally.hpp"
#include "station/cameras.hpp"
#include "station/crates.hpp"
#include "station/doors.hpp"
#include "station/harm.hpp"
#include "station/interaction.hpp"
#include "station/missions.hpp"
#include "station/precinct.hpp"
#include "station/scavenging.hpp"
#include "station/supply.hpp"

namespace gwimun::test {
namespace {

using content::Difficulty;
using content::EndlessRules;
using content::Rank;
using Kind = content::FixtureDef::Kind;

constexpr Time a_year = one_second * 86'400 * 365;

/// Nothing comes unless `tune` asks for it.
Staging endless(RunConfig run = {}, const std::function<void(EndlessRules&)>& tune = {}) {
    run.endless = true;
    return {.run = run, .furnished = true, .build = [tune](StationRules& rules) {
                EndlessRules own = *rules.endless;
                own.pressure.quiet_start = own.crates.first = a_year;
                own.named.most_alive = 0;
                if (tune) {
                    tune(own);
                }
                rules.endless = std::make_shared<EndlessRules>(own);
            }};
}

void slay_all(World& world) {
    for (Actor& actor : world.actors) {
        if (actor.hostile()) {
            actor.doing = Doing::going;
            hurt_actor(world, actor, {Id::player, Weapon::pistol, 1e8F, actor.body.chest(), {}});
        }
    }
}

void skip_to_next_round(Precinct& station) {
    station.world.clocks.world.now = next_round_at(station.world) - one_tick;
    station.tick();
}

void skip_to(Precinct& station, Modifier modifier) {
    for (int round = 0; round < 3 && station.world.endless.modifier != modifier; ++round) {
        skip_to_next_round(station);
    }
    ASSERT_EQ(station.world.endless.modifier, modifier);
}

TEST(StationEndless, StartsWithPowerLightAndBellsAndHasNoMissionOrWayOut) {
    Precinct station(endless());
    station.run(1);
    const World& world = station.world;
    EXPECT_TRUE(world.lit(station.body.room));
    EXPECT_TRUE(station.player.inventory.has(Item::flashlight) && station.player.inventory.has(Item::bell));
    EXPECT_TRUE(goals(world).empty());
    EXPECT_EQ(station.count<ObjectiveDone>() + station.count<PowerCameOn>(), 0);
    EXPECT_TRUE(find_path(world, station.body.at, in("balcony", 7, 7)).complete) << "by the stairs";
    for (const Pickup& pickup : world.pickups) {
        EXPECT_TRUE(pickup.stack.item != Item::fuse && pickup.stack.item != Item::duty_key);
    }
    for (Index index = 0; index < world.fixtures.size(); ++index) {
        const Kind kind = world.building.fixtures[index].kind;
        if (kind == Kind::shutter_button || kind == Kind::seal || kind == Kind::generator) {
            EXPECT_FALSE(offer(world, {Target::Kind::fixture, index}));
        }
    }
}

TEST(StationEndless, EmbersBuyEveryGunAndTheShamanAtExactlyTheirPrices) {
    Precinct station(endless());
    const std::vector<Ware> list = wares(station.world);
    ASSERT_EQ(list.size(), 5U);
    for (const Ware& ware : list) {
        station.player.inventory.embers = ware.price - 1;
        EXPECT_FALSE(station.use(ware.at));
        station.player.inventory.embers = ware.price;
        EXPECT_TRUE(station.use(ware.at));
        EXPECT_EQ(station.player.inventory.embers, 0);
        station.run(1);
        EXPECT_TRUE(ware.gun ? station.player.inventory.owns(*ware.gun) : ally(station.world).doing != Doing::caged);
    }
    EXPECT_TRUE(wares(station.world).empty());
    EXPECT_TRUE(wares(Precinct().world).empty()) << "Escape sells none of them";
}

TEST(StationEndless, PressureNeverFallsAndFuryTakesOverWhereTheCountIsCapped) {
    Precinct station(endless());
    World& world = station.world;
    const int cap = station.rules.endless->pressure.most_alive;
    Pressure before = endless_pressure(world);
    float fury_before = fury(world);
    for (int round = 1; round <= 40; ++round) {
        skip_to_next_round(station);
        const Pressure now = endless_pressure(world);
        EXPECT_LE(now.most_alive, cap);
        EXPECT_TRUE(now.most_alive > before.most_alive || (now.most_alive == cap && fury(world) > fury_before));
        EXPECT_TRUE(now.most_alive == cap || fury(world) == 1);
        EXPECT_LT(now.rest, before.rest);
        EXPECT_GE(now.attackers, before.attackers);
        EXPECT_GT(now.mix[1] / now.mix[0], before.mix[1] / before.mix[0]);
        EXPECT_GT(now.mix[2] / now.mix[0], before.mix[2] / before.mix[0]);
        before = now;
        fury_before = fury(world);
    }
}

TEST(StationEndless, FuryMakesMonstersFasterAndTheirBlowsHarderButGivesNoHealth) {
    struct Met {
        float metres = 0;
        int blow = 0;
        int health = 0;
    };
    const auto meet = [](float fury_a_level) {
        Precinct station(endless({}, [&](EndlessRules& rules) {
            rules.pressure.alive = {};
            rules.pressure.fury = fury_a_level;
        }));
        skip_to_next_round(station);
        station.stand(in("hall_1f", 20, 1.5F));
        const Id id = station.add_hunter("dokkaebi_low", in("hall_1f", 8, 1.5F));
        station.run(1);
        const Actor& monster = station.actor(id);
        station.player.health = {1000, 1000};
        hurt_player(station.world, who(monster), 10);
        return Met{monster.body.walked, 1000 - station.player.health.points, monster.health.most};
    };
    const Met calm = meet(0);
    const Met furious = meet(1);
    EXPECT_NEAR(furious.metres / calm.metres, 2, 0.15);
    EXPECT_EQ(furious.blow, 2 * calm.blow);
    EXPECT_EQ(furious.health, calm.health);
}

TEST(StationEndless, WavesOutlastTheBudgetOfEscape) {
    Precinct station(endless({.invulnerable = true}, [](EndlessRules& rules) { rules.pressure.quiet_start = 0; }));
    station.world.director.sent.fill(100'000);
    station.run(13);
    EXPECT_GE(station.count<Spawned>(), 4);
}

TEST(StationEndless, NamedComeAtSeededTimesWithoutRepeatsAtTheTierOfTheRound) {
    std::set<Time> first_times;
    for (const std::uint64_t seed : {1U, 2U, 3U}) {
        Precinct station(endless({.seed = seed, .invulnerable = true}, [](EndlessRules& rules) {
            rules.named.most_alive = 7;
            rules.named.count = {1, 0};
        }));
        World& world = station.world;
        const content::Bestiary& bestiary = world.content.bestiary;
        const Vec2 gap = station.rules.endless->named.gap_seconds;
        first_times.insert(world.endless.named_at);
        std::set<std::string> met;
        for (Index visit = 0; visit < 2 * bestiary.named.roster_size; ++visit) {
            const float wait = to_seconds(world.endless.named_at - world.now());
            EXPECT_TRUE(wait > gap.x - 2 && wait <= gap.y) << wait;
            while (next_round_at(world) <= world.endless.named_at) {
                skip_to_next_round(station);
                slay_all(world);
                std::erase_if(world.actors, [](const Actor& actor) { return actor.doing == Doing::dying; });
            }
            world.clocks.world.now = world.endless.named_at;
            station.forget_events();
            station.run(0.6);
            std::vector<Index> named;
            for (const auto& spawn : station.all<Spawned>()) {
                named.insert(named.end(), world.breed(spawn.who.breed).rank == Rank::named ? 1 : 0, spawn.who.breed);
            }
            ASSERT_EQ(named.size(), 1U);
            EXPECT_EQ((named[0] - bestiary.named_breed(0, 0)) % content::named_tiers, std::min(world.endless.round, 2));
            if (met.size() == bestiary.named.roster_size) {
                met.clear();
            }
            EXPECT_TRUE(met.insert(world.breed(named[0]).kind).second);
            slay_all(world);
        }
    }
    EXPECT_EQ(first_times.size(), 3U);
}

TEST(StationEndless, EachRoundBringsAnotherModifierAndOneTigerAtATime) {
    Precinct station(endless({.invulnerable = true}));
    World& world = station.world;
    const auto tigers = [&] {
        return std::ranges::count_if(world.actors,
                                     [&](const Actor& one) { return world.is_tiger(one) && one.hostile(); });
    };
    std::set<Modifier> met;
    for (int round = 1; round <= 3; ++round) {
        skip_to_next_round(station);
        EXPECT_EQ(world.now(), 600 * one_second * round);
        EXPECT_EQ(station.count<RoundBegan>(), round);
        EXPECT_EQ(tigers(), 1);
        met.insert(world.endless.modifier);
    }
    EXPECT_EQ(met, (std::set{Modifier::blackout, Modifier::flood, Modifier::alarms}));
    for (const int left : {1, 1, 0}) {
        slay_all(world);
        station.run(4);
        EXPECT_EQ(tigers(), left) << "those of the rounds that she sat out are still owed";
    }
    EXPECT_FALSE(world.over());
}

TEST(StationEndless, ABlackoutDarkensAndAFloodSlowsForOneRoundOnly) {
    Precinct station(endless({.invulnerable = true}));
    const World& world = station.world;
    const auto metres_walked = [&](std::string_view room) {
        station.stand(in(room, 8, 1.5F));
        station.run(1, forward);
        return station.body.at.x - in(room, 8, 1.5F).x;
    };
    const float dry = metres_walked("hall_1f");
    ASSERT_NO_FATAL_FAILURE(skip_to(station, Modifier::blackout));
    for (Index room = 0; room < world.building.rooms.size(); ++room) {
        EXPECT_FALSE(world.lit(room));
    }
    EXPECT_FALSE(station.use(station.fixture(Kind::light_switch, "front_desk").handle));
    ASSERT_NO_FATAL_FAILURE(skip_to(station, Modifier::flood));
    EXPECT_TRUE(world.lit(room_named("hall_1f")));
    EXPECT_LT(metres_walked("hall_1f"), dry * 0.9F);
    EXPECT_NEAR(metres_walked("hall_2f"), dry, 0.01);
    skip_to_next_round(station);
    EXPECT_NEAR(metres_walked("hall_1f"), dry, 0.01);
}

TEST(StationEndless, TheAlarmsMendTheCamerasAndTurnThemOnHerForOneRound) {
    Precinct station(endless({.invulnerable = true}));
    World& world = station.world;
    const std::vector<Index> cameras = camera_channels(world);
    EXPECT_EQ(camera_vigil(world, cameras.at(0)), Vigil::friendly);
    world.fixtures[cameras.at(0)].broken_at = 0;
    ASSERT_NO_FATAL_FAILURE(skip_to(station, Modifier::alarms));
    EXPECT_EQ(camera_vigil(world, cameras.at(0)), Vigil::sweeping);
    skip_to_next_round(station);
    EXPECT_EQ(camera_vigil(world, cameras.at(0)), Vigil::friendly);
}

TEST(StationEndless, ARoundRestocksSomeButNotAllOfTheStashesAndBeds) {
    Precinct station(endless());
    World& world = station.world;
    const auto count_unsearched = [&] {
        int count = 0;
        for (Index index = 0; index < world.fixtures.size(); ++index) {
            count += unsearched(world, index) ? 1 : 0;
        }
        return count;
    };
    const int stashes = count_unsearched();
    const auto bed =
        static_cast<Index>(std::ranges::find(world.building.fixtures, Kind::bed, &content::FixtureDef::kind) -
                           world.building.fixtures.begin());
    const int healing = points_left(world, bed);
    std::ranges::fill(world.fixtures, Fixture{.used_at = 0, .uses = healing});
    skip_to_next_round(station);
    EXPECT_TRUE(count_unsearched() > 0 && count_unsearched() < stashes);
    EXPECT_TRUE(points_left(world, bed) > 0 && points_left(world, bed) < healing);
}

TEST(StationEndless, CratesLandOnOpenFloorInAnotherZoneAndCanBeOpened) {
    Precinct station(endless({.invulnerable = true}));
    World& world = station.world;
    const auto zone_at = [&](Vec3 at) { return world.building.rooms[world.building.room_at(raised(at, 0.5F))].zone; };
    std::set<Index> zones;
    for (int drop = 0; drop < 24; ++drop) {
        station.forget_events();
        world.endless.crate_at = world.now();
        ASSERT_TRUE(station.run_until(2, [&] { return station.count<CrateActed>() > 0; }));
        ASSERT_NE(next_crate(world), nullptr);
        const Crate crate = *next_crate(world);
        EXPECT_NE(zone_at(crate.at), zone_at(station.body.at));
        EXPECT_EQ(depth_in_solids(world, {.at = crate.at, .radius = 1.15F, .height = 1}), 0) << "a way round";
        EXPECT_TRUE(find_path(world, station.body.at, crate.at).complete);
        EXPECT_TRUE(waypoint(world));
        zones.insert(zone_at(crate.at));
        ASSERT_TRUE(station.use(lid_of(crate)));
        EXPECT_EQ(next_crate(world), nullptr);
    }
    EXPECT_EQ(zones.size(), 3U);
}

TEST(StationEndless, ACrateStopsHerAndMonstersGetRoundIt) {
    Precinct station;
    const Vec3 at = in("atrium", 8, 7);
    station.world.endless.crates = {{.at = at}};
    station.stand(at - Vec3{2, 0, 0});
    station.run(2, forward);
    EXPECT_NEAR(at.x - station.body.at.x, 0.74, 0.05);

    station.stand(at - Vec3{4, 0, 0});
    const Id id = station.add_hunter("dokkaebi_low", at + Vec3{2, 0, 0});
    EXPECT_TRUE(station.run_until(8, [&] {
        EXPECT_GT(distance(station.actor(id).body.at, at), 0.65F);
        return station.count<PlayerHurt>() > 0;
    }));
}

TEST(StationEndless, ACrateGivesOnceMaterialsABandageAndAmmunitionForOwnedGunsOnly) {
    Precinct station(endless({}, [](EndlessRules& rules) { rules.crates.first = 0; }));
    station.run(2);
    station.player.inventory = {};
    station.arm(Gun::sniper);
    const Vec3 lid = lid_of(station.world.endless.crates.at(0));
    ASSERT_TRUE(station.use(lid));
    EXPECT_FALSE(station.use(lid));
    const content::CrateRules& rules = station.rules.endless->crates;
    const Inventory& carried = station.player.inventory;
    for (const Gun gun : content::all_guns) {
        EXPECT_EQ(carried.reserve(gun), gun == Gun::sniper ? rules.ammunition.at(slot(gun)) : 0);
    }
    int materials = 0;
    for (const Slot& place : carried.bag) {
        materials += is_material(place.item) ? place.count : 0;
    }
    EXPECT_EQ(materials, rules.materials);
    EXPECT_TRUE(carried.has(Item::bandage));
}

TEST(StationEndless, TheScoreCountsKillsByRankAndSecondsByDifficulty) {
    for (const Difficulty difficulty : {Difficulty::easy, Difficulty::normal, Difficulty::hard}) {
        Precinct station(endless({.invulnerable = true, .difficulty = difficulty}));
        const content::ScoreRules& rules = station.rules.endless->score;
        int points = 2 * rules.second;
        for (const char* sprite : {"fox_low", "fox_medium", "fox_high", "gomokjang"}) {
            const Actor& monster = station.actor(station.add(sprite, in("atrium", 8, 7)));
            points += rules.kills.at(static_cast<std::size_t>(station.world.breed(monster.breed).rank));
        }
        station.world.blasts.push_back({.weapon = Weapon::launcher,
                                        .at = raised(in("atrium", 8, 7), 1),
                                        .full_radius = 3,
                                        .radius = 4,
                                        .to_monsters = 1e6F});
        station.run(2.5);
        ASSERT_EQ(station.world.tally.kills, 4);
        const float factor = rules.factors.at(static_cast<std::size_t>(difficulty));
        EXPECT_NEAR(static_cast<double>(station.world.endless.score), static_cast<float>(points) * factor, 3);
    }
}

// Twelve rounds in one minute. In one run everything is killed and nothing picked up; in the other nothing dies.
TEST(StationEndless, NothingGrowsThroughALongRun) {
    for (const bool kills : {true, false}) {
        Precinct station(endless({.invulnerable = true}, [](EndlessRules& rules) {
            rules.round = 5 * one_second;
            rules.pressure.quiet_start = rules.crates.first = 0;
            rules.crates.gap = one_second;
            rules.named = {{1, 2}, {2, 1}, 7};
        }));
        World& world = station.world;
        const std::size_t loot = world.pickups.size();
        for (int second = 0; second < 60; ++second) {
            station.run(1);
            station.forget_events();
            if (kills) {
                slay_all(world);
            }
            const auto alive = std::ranges::count_if(world.actors, &Actor::hostile);
            ASSERT_LE(alive, station.rules.endless->pressure.most_alive + 7 + 1 + 8) << "named, the Tiger and toads";
            ASSERT_LE(world.director.waiting.size(), 32U);
            ASSERT_LE(world.endless.crates.size(), most_crates);
            ASSERT_LE(world.pickups.size(), loot + 80);
        }
        EXPECT_EQ(world.endless.round, 12);
        EXPECT_TRUE(!kills || world.tally.named_slain > 100) << "each left a kit, so there was litter to sweep";
    }
}

TEST(StationDifficulty, ScalesDamageTakenAmmunitionFoundAndHowManyCome) {
    std::array<int, 4> easier{0, 1'000'000, 0, 0};
    for (const Difficulty difficulty : {Difficulty::easy, Difficulty::normal, Difficulty::hard}) {
        Precinct station(endless({.difficulty = difficulty}));
        hurt_player(station.world, {}, 20);
        int rounds = 0;
        for (const Pickup& pickup : station.world.pickups) {
            rounds += is_ammo(pickup.stack.item) ? pickup.stack.count : 0;
        }
        skip_to_next_round(station);

        // With a budget for one rank only, the count of that rank shows it.
        Precinct escape({.run = {.invulnerable = true, .difficulty = difficulty}, .build = [](StationRules& rules) {
                             rules.director.quiet_start = 0;
                             rules.director.budget = {0, 10, 0};
                             rules.director.from = {};
                             rules.director.gap_seconds = {0.1F, 0.1F};
                             rules.director.most_alive = rules.director.wave = {30, 30};
                         }});
        escape.run(2);
        const std::array now{station.player.health.most - station.player.health.points, rounds,
                             endless_pressure(station.world).most_alive, escape.world.director.sent[1]};
        EXPECT_GT(now[0], easier[0]);
        EXPECT_LT(now[1], easier[1]);
        EXPECT_GT(now[2], easier[2]);
        EXPECT_GT(now[3], easier[3]);
        easier = now;
    }
}

}  // namespace
}  // namespace gwimun::test
