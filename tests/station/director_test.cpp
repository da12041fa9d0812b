// Who comes and when: waves, supply, the named and the Tiger.
#include <gtest/gtest.h>

#include <set>

#include "station/bodies.hpp"
#include "station/director.hpp"
#include "station/doors.hpp"
#include "station/elites.hpp"
#include "station/geometry.hpp"
#include "station/precinct.hpp"
#include "station/walking.hpp"

namespace gwimun::test {
namespace {

using content::Rank;
using Mood = Director::Mood;

Staging real_run(std::uint64_t seed) {
    return {.run = {.seed = seed, .invulnerable = true}, .furnished = true, .directed = true};
}

void slay_all(Precinct& rig) {
    for (const Actor& actor : rig.world.actors) {
        if (actor.hostile()) {
            rig.hurt(actor.id, 1e8F);
        }
    }
}

/// Until the Tiger's hour, killing each monster as it comes.
void mow_down(Precinct& rig, const std::function<void()>& watch = {}) {
    rig.run_until(exact_seconds(rig.content.bestiary.boss.arrives) - 1, [&] {
        slay_all(rig);
        if (watch) {
            watch();
        }
        return false;
    });
}

Actor& tiger_of(Precinct& rig) {
    const auto found = std::ranges::find(rig.world.actors, rig.content.bestiary.boss_breed(), &Actor::breed);
    return rig.actor(found == rig.world.actors.end() ? Id::player : found->id);
}

TEST(StationDirector, RestsBetweenWavesEverMoreBrieflyAndRaisesTheMix) {
    Precinct rig(real_run(1));
    const content::DirectorRules& rules = rig.rules.director;
    std::vector<Spell> rests;
    mow_down(rig, [&] {
        const Director& director = rig.world.director;
        if (director.mood == Mood::rest && director.spell.began == rig.world.now()) {
            rests.push_back(director.spell);
        }
    });
    ASSERT_GE(rests.size(), 3U);
    const auto seconds = [](const Spell& spell) { return to_seconds(spell.ends - spell.began); };
    EXPECT_LE(seconds(rests.front()), rules.rest_seconds.x);
    EXPECT_LT(seconds(rests.back()), seconds(rests.front()));
    EXPECT_GE(seconds(rests.back()), rules.rest_seconds.y);
    std::set<Rank> ranks;
    for (const auto& spawn : rig.all<Spawned>()) {
        if (const content::Breed& breed = rig.world.breed(spawn.who.breed); breed.rank <= Rank::high) {
            ranks.insert(breed.rank);
            EXPECT_GE(spawn.time, std::max(rules.quiet_start, rules.from.at(static_cast<std::size_t>(breed.rank))));
            EXPECT_TRUE(std::ranges::none_of(
                rests, [&](const Spell& rest) { return spawn.time >= rest.began && spawn.time < rest.ends; }));
        }
    }
    EXPECT_EQ(ranks.size(), content::ordinary_ranks);
}

TEST(StationDirector, KeepsToItsLimitOfTheLivingAndEasesOffWhenSheIsHurt) {
    Precinct rig(real_run(2));
    rig.rules.director.most_alive = {3, 3};
    rig.rules.director.wave = {100, 100};
    rig.content.bestiary.named.return_after = never / 4;
    rig.run(exact_seconds(rig.rules.director.quiet_start) + 10 * rig.rules.director.gap_seconds.x);
    EXPECT_EQ(rig.count<Spawned>(), 3);
    EXPECT_EQ(rig.world.director.mood, Mood::build);
    rig.world.config.invulnerable = false;
    rig.toughen();
    rig.add_hunter("dokkaebi_medium", rig.body.at + Vec3{0, 0, 1});
    ASSERT_TRUE(rig.run_until(60, [&] { return rig.world.director.mood == Mood::hold; }));
    EXPECT_GE(static_cast<float>(rig.damage_to(Id::player)), rig.rules.director.peak_damage);
}

TEST(StationDirector, AStrayGoesBackIntoTheBudgetOnlyIfItCameFromThere) {
    for (const bool summoned : {false, true}) {
        Precinct rig(real_run(1));
        Director& director = rig.world.director;
        director.sent[0] = 5;
        summon(rig.world, summoned ? 1 : 0);
        ASSERT_TRUE(rig.run_until(120, [&] { return rig.count<Spawned>() == 1; }));
        director.mood = Mood::rest;
        director.spell.ends = never;
        rig.stand(in("cctv", 4, 4));  // No way leads here yet.
        const Id id = rig.world.actors.back().id;
        ASSERT_TRUE(rig.run_until(30, [&] { return rig.world.find(id) == nullptr; }));
        EXPECT_EQ(director.sent[0], 5) << summoned;
    }
}

TEST(StationFaults, SpawnsAreUnseenFreeAndCanReachHerInEveryRoom) {
    Precinct rig({.run = {.invulnerable = true}, .furnished = true});
    const World& world = rig.world;
    for (const content::RoomDef& room : world.building.rooms) {
        if (room.kind > content::RoomDef::Kind::terrace) {
            continue;
        }
        for (const Vec3 corner : {room.box.low, room.middle(), at_height(flat(room.box.high), room.box.low.y)}) {
            SCOPED_TRACE(room.id);
            rig.restart();
            std::ranges::for_each(rig.world.doors, [](Door& door) { door.locked = false; });
            rig.stand(world.mesh->nearest(mix(corner, room.middle(), 0.05F)).at);
            summon(rig.world, 3);
            ASSERT_TRUE(rig.run_until(2, [&] { return rig.count<Spawned>() == 3; }));
            for (const auto& spawn : rig.all<Spawned>()) {
                Body body = rig.actor(spawn.who.id).body;
                body.at = spawn.who.at;
                EXPECT_FALSE(in_sight(world, world.eye(), body.chest()));
                EXPECT_FALSE(in_sight(world, world.eye(), raised(body.at, body.height)));
                EXPECT_LE(depth_in_solids(world, body), 0);
                for (const Actor& other : world.actors) {
                    EXPECT_TRUE(other.id == spawn.who.id || overlap(body, other.body) == Vec2{});
                }
                const Path path = find_path(world, body.at, rig.body.at);
                EXPECT_TRUE(path.complete);
                EXPECT_GE(path.length, rig.rules.director.nearest - 0.1F);
            }
        }
    }
}

TEST(StationSupply, AKillDropsPistolRoundsOnlyForTheNearlyDry) {
    Precinct rig;
    rig.stand(in("atrium", 8, 7));
    const auto rounds_after_a_kill = [&] {
        rig.world.pickups.clear();
        rig.hurt(rig.add("dokkaebi_low", rig.body.at + Vec3{1, 0, 0}), 1e6F);
        return rig.world.pickups.size();
    };
    rig.arm(Gun::pistol, rig.rules.director.nearly_dry);
    EXPECT_EQ(rounds_after_a_kill(), 0U);
    rig.player.inventory[Item::ammo_pistol] = 0;
    rig.player.combat.magazines = {};
    rig.player.inventory[Item::ammo_sniper] = 40;  // For a gun that she does not have.
    ASSERT_EQ(rounds_after_a_kill(), 1U);
    ASSERT_TRUE(rig.use(rig.world.pickups[0].at));
    EXPECT_EQ(rig.player.inventory.reserve(Gun::pistol), rig.rules.director.mercy_rounds);
}

TEST(StationSupply, WhatDoesNotFitStaysLying) {
    Precinct rig;
    const int most = rig.rules.gun(Gun::pistol).most_reserve;
    rig.arm(Gun::pistol, most - 2);
    const Vec3 at = in("atrium", 8, 7);
    rig.world.pickups = {{{Item::ammo_pistol, 5}, at}};
    EXPECT_TRUE(rig.use(at));
    EXPECT_FALSE(rig.use(at));
    EXPECT_EQ(rig.player.inventory.reserve(Gun::pistol), most);
    EXPECT_EQ(rig.world.pickups[0].stack.count, 3);
}

TEST(StationNamed, ComeInPairsOnTimeAndNoneTwice) {
    std::set<std::vector<std::string>> orders;
    for (std::uint64_t seed = 1; seed <= 2; ++seed) {
        Precinct rig(real_run(seed));
        rig.rules.director.most_alive = {};
        mow_down(rig);
        const content::NamedRules& named = rig.content.bestiary.named;
        const auto per_wave = static_cast<std::size_t>(named.per_wave);
        std::vector<std::string> kinds;
        for (const auto& spawn : rig.all<Spawned>()) {
            if (rig.world.breed(spawn.who.breed).rank != Rank::named) {
                continue;
            }
            EXPECT_NEAR(to_seconds(spawn.time), to_seconds(named.spawn_times.at(kinds.size() / per_wave)), 1);
            kinds.push_back(rig.world.breed(spawn.who.breed).kind);
        }
        EXPECT_EQ(kinds.size(), named.spawn_times.size() * per_wave);
        EXPECT_EQ(std::set(kinds.begin(), kinds.end()).size(), kinds.size());
        orders.insert(kinds);
    }
    EXPECT_EQ(orders.size(), 2U);
}

TEST(StationNamed, EachUsesEveryPatternAfterItsTell) {
    Precinct rig({.run = {.invulnerable = true}});
    const content::Bestiary& bestiary = rig.content.bestiary;
    for (Index member = 0; member < bestiary.named.roster_size; ++member) {
        const content::Breed& breed = bestiary.breeds[bestiary.named_breed(member, 0)];
        SCOPED_TRACE(breed.kind);
        rig.restart();
        rig.stand(in("atrium", 3, 7));
        const Id id = rig.add(breed.sprite, in("atrium", 13, 7));
        // She keeps her distance, since at arm's length it strikes instead.
        for (int second = 0; second < 25; ++second) {
            rig.stand(in("atrium", rig.actor(id).body.at.x > in("atrium", 8, 7).x ? 3 : 13, 7));
            rig.run(1);
        }
        const auto tells = rig.all<WoundUp>();
        const auto shots = rig.all<ShotFired>();
        for (Index move = 0; move < breed.moves.size(); ++move) {
            if (breed.moves[move].kind == content::MoveKind::volley) {
                const auto tell = std::ranges::find(tells, move, &WoundUp::move);
                const auto shot = std::ranges::find(shots, move, &ShotFired::move);
                ASSERT_TRUE(tell != tells.end() && shot != shots.end()) << breed.moves[move].id;
                EXPECT_GE(shot->time - tell->time, breed.moves[move].windup);
            }
        }
    }
}

TEST(StationNamed, TheKneeHighRingCanBeJumpedButNotDucked) {
    for (const Action dodge : {Action::jump, Action::crouch}) {
        Precinct rig;
        rig.stand(in("atrium", 3, 7));
        content::Breed& named = rig.breed("hanwolryeong");
        std::erase_if(named.moves, [](const content::MoveDef& move) { return move.band != content::Band::knee; });
        rig.add(named.sprite, in("atrium", 9, 7));
        ASSERT_TRUE(rig.run_until(10, [&] {
            return std::ranges::any_of(rig.world.missiles, [&](const Missile& flame) {
                return within(flat(flame.at + flame.velocity * 0.3F), flat(rig.body.at), 0.2F);
            });
        }));
        rig.run(1, pressing(dodge));
        EXPECT_EQ(rig.count<PlayerHurt>(), dodge == Action::jump ? 0 : 1);
    }
}

TEST(StationTiger, FollowsAsMistThatNothingTouchesAndTakesFormInEachHall) {
    Precinct rig({.run = {.invulnerable = true}, .furnished = true});
    add_tiger(rig.world);
    const auto is_mist = [&] { return tiger_of(rig).doing == Doing::mist; };
    for (const content::RoomDef& hall : rig.world.building.rooms) {
        if (!hall.fits_boss()) {
            continue;
        }
        SCOPED_TRACE(hall.id);
        rig.stand(in("hall_1f", 2, 1.5F));
        ASSERT_TRUE(rig.run_until(exact_seconds(rig.rules.tiger.patience) + 1, is_mist));
        EXPECT_FALSE(rig.run_until(10, [&] { return !is_mist(); }));
        EXPECT_FALSE(rig.hurt(tiger_of(rig).id, 10));
        rig.stand(rig.world.mesh->nearest(hall.middle()).at);
        ASSERT_TRUE(rig.run_until(30, [&] { return !is_mist(); }));
        EXPECT_TRUE(rig.hurt(tiger_of(rig).id, 10));
        rig.forget_events();
        EXPECT_FALSE(rig.run_until(30, [&] { return !hall.box.contains(tiger_of(rig).body.chest()); }));
        EXPECT_GT(rig.count<Attacked>(), 2);
    }
}

TEST(StationTiger, EachSealWeakensItWheneverBurntAndTheThirdCallsIt) {
    for (const bool comes_first : {false, true}) {
        Precinct rig({.run = {.invulnerable = true}, .furnished = true});
        const auto seal = [&](const char* room) { return rig.fixture(content::FixtureDef::Kind::seal, room).handle; };
        EXPECT_FALSE(rig.use(seal("detectives"))) << "it takes the shaman";
        rig.bring_shaman(rig.world.building.prison);
        if (comes_first) {
            rig.content.bestiary.boss.arrives = 0;
            rig.breed("white_tiger").moves.clear();
            rig.breed("white_tiger").stats.speed = 0;
        }
        for (const char* room : {"detectives", "garage", "balcony"}) {
            rig.tick();
            EXPECT_EQ(rig.count<Spawned>(), comes_first ? 1 : 0);
            ASSERT_TRUE(rig.use(seal(room)));
        }
        rig.run(1);
        EXPECT_EQ(rig.count<Spawned>(), 1);
        EXPECT_NEAR(tiger_of(rig).health.share(), 1 - 3 * rig.rules.tiger.seal_share, 0.001);
    }
}

}  // namespace
}  // namespace gwimun::test
