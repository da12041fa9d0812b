// Kinds of fault that released games have had.
#include <gtest/gtest.h>

#include "core/angle.hpp"
#include "field/drops.hpp"
#include "field/entries.hpp"
#include "field/growth.hpp"
#include "field/harm.hpp"
#include "rules/arena.hpp"
#include "tools/simulate.hpp"

namespace gwimun::test {
namespace {

using namespace field;

/// How far a point is from the nearest obstacle, worked out from the data and not by the terrain.
float clearance(const content::GroundDef& ground, Vec2 point) {
    float least = std::min({point.x, point.y, ground.size.x - point.x, ground.size.y - point.y});
    for (const content::Place& place : ground.places) {
        if (const content::PropDef& prop = ground.props[place.prop]; prop.blocks()) {
            const Vec2 nearest = clamp(point, place.at - prop.half, place.at + prop.half);
            least = std::min(least, distance(point, nearest) - prop.radius);
        }
    }
    return least;
}

std::vector<Vec2> corners_and_edges(const World& world) {
    std::vector<Vec2> places;
    for (const float across : {0.0F, 0.5F, 1.0F}) {
        for (const float down : {0.0F, 0.5F, 1.0F}) {
            const Vec2 size = world.content.village().size;
            places.push_back(world.terrain.push_out({size.x * across, size.y * down}, world.rules.player.radius));
        }
    }
    return places;
}

/// Sends monsters of each gait from entries all round, and takes each away as it touches the player.
void expect_all_reach(Arena& arena, Vec2 player_at, Index turn) {
    constexpr std::array walkers{"dokkaebi_low", "fox_low",         "mask_low",       "totem_low",
                                 "hongkakchu",   "water_ghost_low", "evil_spirit_low"};
    arena.restart(player_at);
    World& world = arena.world;
    for (Index side = 0; side < 8; ++side) {
        const Index breed = arena.breed(walkers.at((side + turn) % walkers.size()));
        content::Breed& def = arena.def(breed);
        def.moves.clear();
        def.manner.slow = {};
        const float margin = def.elite() ? 600 : world.rules.crowd.spawn_margin;
        const auto entry = find_entry(world, {45 * static_cast<float>(side), 0, margin, def.stats.radius});
        ASSERT_TRUE(entry.has_value());
        arena.add(breed, *entry - player_at);
    }
    arena.toughen();
    arena.content.field.player.grace = 0;
    while (world.horde.size() > 0 && world.now() < 45 * one_second) {
        step(world, {});
        for (const Event& event : world.events) {
            if (const auto* touch = std::get_if<PlayerHurt>(&event)) {
                arena.remove(touch->by.id);
            }
        }
    }
    for (Index row = 0; row < world.horde.size(); ++row) {
        const Vec2 at = world.horde.position[row];
        ADD_FAILURE() << world.breed_at(row).sprite << " at " << at.x << ", " << at.y << " never reached "
                      << player_at.x << ", " << player_at.y;
    }
}

TEST(Faults, CooldownsDoNotRoundDownTheFireRate) {
    for (const content::WeaponDef& weapon : shipped().arsenal.weapons) {
        for (const double cooldown : {0.051, 0.11, 0.337, exact_seconds(weapon.levels[0].cooldown)}) {
            for (const float cut : {0.0F, 0.13F}) {
                Arena arena;
                arena.arm(weapon.id).levels[0].cooldown = from_seconds(cooldown);
                arena.world.build.boons.at(static_cast<std::size_t>(content::Boon::cooldown)) = cut;
                arena.add_post({200, 0});
                arena.run(60);
                EXPECT_NEAR(static_cast<double>(arena.all<WeaponFired>().size()), 60 / (cooldown * (1 - cut)), 1)
                    << weapon.id << " every " << cooldown;
            }
        }
    }
}

TEST(Faults, OneLargeGemGivesAsManyPicksAsLevels) {
    Arena arena;
    arena.content.field.growth.xp_to_next = {10, 20, 30};
    arena.content.field.growth.xp_step_after = 5;
    drop_gem(arena.world, arena.world.player.position, 10 + 20 + 30 + 35 + 7);
    arena.tick();
    EXPECT_EQ(arena.all<LevelledUp>().size(), 4U);
    EXPECT_EQ(arena.world.build.xp, 7);
    const std::uint64_t waiting = hash(arena.world);
    arena.run(1, {.move = {1, 0}, .dash = true, .pick = 99});
    EXPECT_EQ(hash(arena.world), waiting) << "the world waits for a real card";
    arena.run(1, {.pick = 0});
    EXPECT_EQ(arena.all<CardPicked>().size(), 4U);
    EXPECT_TRUE(arena.world.build.offer.empty());
}

TEST(Faults, DeathLevelUpAndBossKillOnOneTickHaveOneOutcome) {
    for (const bool boss_falls : {true, false}) {
        Arena arena;
        World& world = arena.world;
        arena.content.field.growth.xp_to_next = {10};
        arena.arm("moktak");
        arena.add("dokkaebi_high", {10, 0});
        const Id boss = arena.add("white_tiger", {0, 200});
        world.horde.health[arena.row(boss)] = boss_falls ? 1 : 100'000;
        world.player.health = 1;
        drop_gem(world, world.player.position, 10);
        arena.tick();
        ASSERT_EQ(world.player.health, 0);
        ASSERT_EQ(world.build.level, 2);
        EXPECT_EQ(world.tally.outcome, boss_falls ? Outcome::cleared : Outcome::died);
        EXPECT_EQ(arena.all<PlayerDied>().size(), boss_falls ? 0U : 1U);
        EXPECT_TRUE(world.build.offer.empty());
        const std::uint64_t ended = hash(world);
        arena.run(1, {.move = {1, 0}, .pick = 0});
        EXPECT_EQ(hash(world), ended);
    }
}

TEST(Faults, SeveralLethalHitsInATickGiveOneKillAndOneDrop) {
    Arena arena;
    content::WeaponDef& weapon = arena.arm("moktak");
    weapon.levels[0] = {.damage = 5000, .amount = 4, .radius = 400};
    weapon.stagger = 0;
    arena.add("gomokjang", {300, 0});
    arena.tick();
    ASSERT_EQ(arena.all<BlowLanded>().size(), 4U);
    EXPECT_EQ(arena.world.tally.kills, 1);
    EXPECT_EQ(arena.all<MonsterDied>().size(), 1U);
    EXPECT_EQ(arena.world.drops.gems.size(), 1U);
    EXPECT_EQ(arena.world.drops.potions.size(), 1U);
    EXPECT_EQ(arena.world.build.weapons[0].damage_dealt, 1600 + 960) << "its health and its bark";
}

TEST(Faults, MergedGemsLoseNoXp) {
    Content content = shipped();
    content.field.drops.most_gems = 5;
    content.arsenal.finds.jars.most = 0;  // Their gems are owed by no death.
    World world(content, {.invulnerable = true});
    std::int64_t owed = 0;
    bool merged = false;
    tools::simulate(world, tools::find_bot(content, "fleeing"), 150 * one_second, [&](const World& seen) {
        for (const Event& event : seen.events) {
            if (const auto* death = std::get_if<MonsterDied>(&event)) {
                owed += seen.breed(death->who.breed).stats.xp;
            }
        }
        std::int64_t lying = 0;
        for (const Gem& gem : seen.drops.gems) {
            lying += gem.xp;
            merged = merged || gem.xp == 10;
        }
        ASSERT_LE(seen.drops.gems.size(), 5U);
        ASSERT_EQ(seen.drops.xp_taken + lying, owed);
    });
    EXPECT_TRUE(merged);
    EXPECT_EQ(world.drops.xp_dropped, owed);
}

TEST(Faults, TheSuccessorOfAPushedRushingMonsterIsFresh) {
    Arena arena(peaceful);
    Horde& horde = arena.world.horde;
    const Id first = arena.add("mask_high", {500, 0});
    while (horde.gait[0] != Gait::rushing) {
        arena.tick();
    }
    hurt_monster(arena.world, 0, 0, 9999, {0, 1});
    ASSERT_NE(horde.knockback[0], feel::TickKnockback{});
    arena.tick();
    const Id second = arena.add("dokkaebi_low", {500, 0});
    ASSERT_EQ(arena.row(second), 0U);
    EXPECT_FALSE(horde.find(first).has_value());
    EXPECT_EQ(horde.health[0], 30);
    arena.run(1);
    EXPECT_LT(distance(arena.offset(second), {400, 0}), 0.1);
}

TEST(Faults, EveryCardIsLegalAndOneIsLeftWithEverythingMaxed) {
    Arena arena;
    World& world = arena.world;
    world.build.picks_owed = 100;
    arena.tick();
    for (std::size_t pick = 0; pick < 99; ++pick) {
        const std::vector<Card> offer = world.build.offer;
        ASSERT_FALSE(offer.empty());
        for (const Card& card : offer) {
            EXPECT_EQ(std::ranges::count(offer, card), 1);
        }
        arena.tick({.pick = pick % offer.size()});
    }
    ASSERT_EQ(world.build.weapons.size(), 6U);
    EXPECT_EQ(world.build.charms.size(), 6U);
    for (Index slot = 0; slot < 6; ++slot) {
        EXPECT_EQ(world.build.weapons[slot].level, std::ssize(world.weapon_in(slot).levels));
    }
    EXPECT_EQ(world.build.offer, std::vector{Card{.kind = Card::Kind::meal}});
    world.player.health = 1;
    arena.tick({.pick = 0});
    EXPECT_GT(world.player.health, 1);
    EXPECT_TRUE(world.build.offer.empty());
}

TEST(Faults, ASecondRunInAProcessHashesLikeAFirst) {
    const auto play = [](std::uint64_t seed) {
        World world(shipped(), {.seed = seed, .invulnerable = true});
        tools::simulate(world, tools::find_bot(shipped(), "skilled"), 200 * one_second);
        return hash(world);
    };
    const std::uint64_t first = play(1);
    EXPECT_NE(play(2), first);
    EXPECT_EQ(play(1), first);
}

/// The parameter is a ground's id. It is put in the village's place, where an arena plays.
class EachGround : public testing::TestWithParam<const char*> {
protected:
    static Content quiet_ground() {
        Content content = quiet_village();
        std::iter_swap(content.grounds.begin(),
                       std::ranges::find(content.grounds, GetParam(), &content::GroundDef::id));
        return content;
    }
};
INSTANTIATE_TEST_SUITE_P(Faults, EachGround, testing::Values("village", "mountain", "marsh"),
                         [](const auto& ground) { return std::string(ground.param); });

TEST_P(EachGround, SpawnsAreFreeAndUnseenFromEveryCornerAndEdge) {
    Arena arena(peaceful, quiet_ground());
    content::FieldRules& rules = arena.content.field;
    rules.waves[0].per_second = 200;
    rules.waves[0].most_alive = 500;
    rules.surges = {
        {0, content::Shape::ring, 0, 40}, {0, content::Shape::wall, 0, 20}, {0, content::Shape::stampede, 0, 20}};
    arena.content.bestiary.named.spawn_times = {0, 0, 0};
    arena.content.bestiary.boss.arrives = one_second / 4;
    std::vector<Vec2> places = corners_and_edges(arena.world);
    for (int step = 3; step < 27; ++step) {
        const float along = 200 * static_cast<float>(step);
        places.push_back(arena.world.terrain.push_out({along, along}, 16));
    }
    for (const Vec2 place : places) {
        arena.restart(place);
        arena.run(0.3);
        EXPECT_EQ(arena.world.elites.size(), 7U);
        EXPECT_GT(arena.world.horde.size(), 65U);
        const Rect view = Rect::around(arena.world.player.position, {1920, 1080});
        for (const auto& spawn : arena.all<Spawned>()) {
            const content::Breed& breed = arena.def(spawn.who.breed);
            EXPECT_GE(clearance(arena.content.village(), spawn.who.at), breed.stats.radius - 0.01F) << breed.sprite;
            EXPECT_FALSE(view.grown(breed.stats.radius).contains(spawn.who.at)) << breed.sprite;
        }
    }
}

TEST_P(EachGround, SpawnsWalkToThePlayerInEveryCornerAndOnEveryEdge) {
    Arena arena(unarmed, quiet_ground());
    for (const Vec2 place : corners_and_edges(arena.world)) {
        for (Index turn = 0; turn < 4; ++turn) {
            expect_all_reach(arena, place, turn);
        }
    }
}

TEST_P(EachGround, SpawnsWalkToThePlayerOnEachSideAndCornerOfEveryObstacle) {
    Arena arena(unarmed, quiet_ground());
    const content::GroundDef& ground = arena.content.village();
    const float body = arena.content.field.player.radius;
    Index tried = 0;
    for (const content::Place& place : ground.places) {
        const content::PropDef& prop = ground.props[place.prop];
        for (int degrees = 0; degrees < 360; degrees += 45) {
            const Vec2 way = direction(static_cast<float>(degrees));
            const Vec2 side = clamp(way * 1000, -prop.half, prop.half) + way * (prop.radius + body);
            if (prop.blocks() && clearance(ground, place.at + side) > body - 0.01F) {
                SCOPED_TRACE(prop.id);
                expect_all_reach(arena, place.at + side, tried++);
            }
        }
    }
    EXPECT_GT(tried, 100U);
}

TEST(Player, NeverEntersAnObstacleAtAnySpeed) {
    const auto rush_at = [](Arena& arena, const content::Place& place, float degrees) {
        const content::GroundDef& ground = arena.content.village();
        const float body = arena.content.field.player.radius;
        const content::PropDef& prop = ground.props[place.prop];
        const Vec2 from = place.at + direction(degrees) * (length(prop.half) + prop.radius + 40);
        if (!prop.blocks() || !arena.world.terrain.is_free(from, body)) {
            return;
        }
        arena.restart(from);
        for (int tick = 0; tick < 20; ++tick) {
            step(arena.world, {.move = -direction(degrees), .dash = tick == 10});
            ASSERT_TRUE(arena.world.terrain.is_free(arena.world.player.position, body - 1.5F)) << prop.id;
        }
    };
    Arena arena(peaceful, quiet_village());
    for (const auto& [speed, body] : {std::pair{250.0F, 16.0F}, {1000.0F, 30.0F}, {11'000.0F, 4.0F}}) {
        arena.content.field.player.speed = speed;
        arena.content.field.player.radius = body;
        for (const content::Place& place : arena.content.village().places) {
            for (int degrees = 0; degrees < 360; degrees += 30) {
                rush_at(arena, place, static_cast<float>(degrees));
            }
        }
    }
}

TEST(Player, NeverCrossesAThinWallOrSqueezesBetweenPosts) {
    for (const Vec2 half : {Vec2{0, 100}, Vec2{}}) {
        Content content = meadow();
        content.village().props = {{.half = half, .radius = half.y > 0 ? 0.0F : 20.0F}};
        for (int i = 0; i <= 100; ++i) {  // Posts stand 20 px apart, and she is 32 wide.
            content.village().places.push_back({0, {3200, 60 * static_cast<float>(i)}});
        }
        Arena arena(peaceful, content);
        for (const float speed : {250.0F, 1000.0F, 11'000.0F}) {
            arena.content.field.player.speed = speed;
            for (int degrees = -60; degrees <= 60; degrees += 5) {
                arena.restart(content.village().start);
                arena.run(3, {.move = direction(static_cast<float>(degrees)), .dash = true});
                EXPECT_NEAR(arena.world.player.position.x, 3175, 12) << speed << " px/s at " << degrees;
            }
        }
    }
}

}  // namespace
}  // namespace gwimun::test
