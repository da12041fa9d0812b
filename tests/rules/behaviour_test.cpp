// What each family, weapon and charm does, and how the player moves.
#include <gtest/gtest.h>

#include <numeric>

#include "core/angle.hpp"
#include "field/drops.hpp"
#include "field/growth.hpp"
#include "field/harm.hpp"
#include "rules/arena.hpp"

namespace gwimun::test {
namespace {

using content::Boon;
using namespace field;

constexpr Input east{.move = {1, 0}};

Content flooded() {
    Content content = meadow();
    content.village().strokes = {{content::Surface::water, 3000, {content.village().start}}};
    return content;
}

/// Its speed on each tick of an approach from the east.
std::vector<float> speeds_of(std::string_view sprite, float from, double seconds, Content content = meadow()) {
    Arena arena(peaceful, std::move(content));
    arena.add(sprite, {from, 0});
    std::vector<float> speeds;
    while (arena.world.now() < from_seconds(seconds)) {
        arena.tick();
        speeds.push_back(std::round(length(arena.world.horde.moved[0]) * ticks_per_second));
    }
    return speeds;
}

float walked(Arena& arena, double seconds, const Input& input = east) {
    const Vec2 from = arena.world.player.position;
    arena.run(seconds, input);
    return distance(from, arena.world.player.position);
}

/// Takes the charm with this boon to its last level, and returns its bonus.
float wear(Arena& arena, Boon boon) {
    const auto& charms = arena.content.arsenal.charms;
    const auto item = static_cast<Index>(std::ranges::find(charms, boon, &content::CharmDef::boon) - charms.begin());
    for (int level = 1; level <= std::ssize(charms.at(item).levels); ++level) {
        apply_card(arena.world, {Card::Kind::charm, item, level});
    }
    EXPECT_GT(charms[item].levels.back(), 0);
    return charms[item].levels.back();
}

TEST(Families, ADokkaebiShouldersALighterMonsterAside) {
    Arena arena(peaceful);
    arena.add_caster(arena.breed("dokkaebi_low"), "", {500, 0});
    arena.add_caster(arena.breed("fox_low"), "", {500, 20});
    arena.run(1);
    const auto given = [&](Index row) { return std::abs(arena.offset(arena.world.horde.id[row]).y); };
    EXPECT_GT(given(1) - 20, given(0) * 2);
    EXPECT_NEAR(given(0) + given(1), 60, 0.1);
}

TEST(Families, AMaidenGlidesThroughAWallThatADokkaebiWalksAround) {
    Content content = meadow();
    content.village().props = {{.half = {20, 300}}};
    content.village().places = {{0, content.village().start + Vec2{200, 0}}};
    EXPECT_EQ(speeds_of("maiden_low", 400, 3, content), std::vector<float>(180, 100));
    Arena arena(peaceful, content);
    const Id id = arena.add("dokkaebi_low", {400, 0});
    arena.run(4);
    EXPECT_GT(std::abs(arena.offset(id).y), 200);
    arena.run(8);
    EXPECT_LT(length(arena.offset(id)), 40);
}

TEST(Families, AMaidensOrWaterGhostsTouchSlowsForAWhile) {
    for (const char* sprite : {"maiden_low", "water_ghost_low"}) {
        Arena arena(unarmed);
        const Id id = arena.add(sprite, {20, 0});
        const content::SlowDef slow = arena.world.breed_at(0).manner.slow;
        arena.tick();
        arena.remove(id);
        EXPECT_LT(slow.speed_factor, 0.9);
        EXPECT_NEAR(walked(arena, 0.5), 125 * slow.speed_factor, 0.1);
        arena.run(exact_seconds(slow.lasts) - 0.5);
        EXPECT_NEAR(walked(arena, 1), 250, 0.1);
    }
}

TEST(Families, EvilSpiritsAndWaterGhostsWalkThenPauseAndLunge) {
    for (const char* sprite : {"evil_spirit_low", "water_ghost_low"}) {
        const std::vector<float> speeds = speeds_of(sprite, 600, 6);
        const auto pause = std::ranges::find(speeds, 0);
        const auto lunge = std::find_if(pause, speeds.end(), [](float speed) { return speed > 0; });
        ASSERT_NE(lunge, speeds.end()) << sprite;
        EXPECT_EQ(speeds.front(), 100);
        EXPECT_GE(lunge - pause, 18) << "a tell of 0.3 s";
        EXPECT_GE(*lunge, 200);
    }
    Arena arena;
    EXPECT_TRUE(arena.def(arena.breed("evil_spirit_low")).manner.fades);
}

TEST(Families, MasksDartAndTotemsHopYetAverageTheirRanksSpeed) {
    for (const char* sprite : {"mask_low", "totem_low"}) {
        const std::vector<float> speeds = speeds_of(sprite, 1400, 12.6);
        EXPECT_GE(std::ranges::max(speeds), 200);
        EXPECT_GT(std::ranges::count(speeds, 0), 300);
        EXPECT_NEAR(std::reduce(speeds.begin(), speeds.end()) / static_cast<float>(speeds.size()), 100, 10) << sprite;
    }
}

TEST(Families, FoxesCircleToBothFlanksAndStillArrive) {
    Arena arena(peaceful);
    const Id first = arena.add("fox_low", {700, 0});
    const Id second = arena.add("fox_low", {800, 0});
    arena.run(5);
    EXPECT_LT(arena.offset(first).y * arena.offset(second).y, -square(150));
    arena.run(8);
    EXPECT_LT(length(arena.offset(first)), 60);
}

TEST(Families, ATotemStopsAGustThatPiercesAnyOther) {
    for (const bool totem : {false, true}) {
        Arena arena;
        arena.arm("fan");
        const Id front = arena.add_post({120, 0}, totem ? "totem_low" : "fox_low");
        const Id behind = arena.add_post({300, 0});
        arena.run(1);
        EXPECT_EQ(arena.hits_on(front), 1);
        EXPECT_EQ(arena.hits_on(behind), totem ? 0 : 1);
    }
}

TEST(Crowd, WaterSlowsAllButSwimmersAndGliders) {
    const float wading = shipped().field.crowd.wading_factor;
    ASSERT_LT(wading, 1);
    EXPECT_EQ(speeds_of("dokkaebi_low", 900, 0.1, flooded()).back(), std::round(100 * wading));
    EXPECT_EQ(speeds_of("water_ghost_low", 900, 0.1, flooded()).back(), 100);
    EXPECT_EQ(speeds_of("maiden_low", 900, 0.1, flooded()).back(), 100);
    Arena arena({}, flooded());
    EXPECT_NEAR(walked(arena, 1), 250 * wading, 0.1);
}

TEST(Crowd, APackedCrowdSettlesWithoutJitterOrHeaping) {
    Arena arena(peaceful);
    const Horde& horde = arena.world.horde;
    for (int i = 0; i < 300; ++i) {
        const Vec2 offset = direction(static_cast<float>(i) * 137.5F) * static_cast<float>(200 + 2 * i);
        arena.add(i % 3 == 0 ? "dokkaebi_low" : "maiden_low", offset);
    }
    arena.run(25);
    int reversals = 0;
    for (int tick = 0; tick < 60; ++tick) {
        const std::vector<Vec2> before = horde.moved;
        arena.tick();
        for (Index row = 0; row < horde.size(); ++row) {
            reversals += dot(before[row], horde.moved[row]) < -square(0.2F) ? 1 : 0;
        }
    }
    EXPECT_LT(reversals, 60 * 300 / 100);
    float closest = 60;
    for (Index row = 0; row < horde.size(); ++row) {
        for (Index other = 0; other < row; ++other) {
            closest = std::min(closest, distance(horde.position[row], horde.position[other]));
        }
    }
    EXPECT_GT(closest, 25);
    EXPECT_LT(closest, 60) << "they were never packed";
}

TEST(Crowd, ThoseLeftBehindComeBackAheadOutOfView) {
    Arena arena(peaceful);
    const Id id = arena.add("dokkaebi_low", {-1300, 0});
    while (arena.offset(id).x < 0 && arena.world.now() < 8 * one_second) {
        arena.tick(east);
    }
    EXPECT_GT(arena.offset(id).x, 0);
    EXPECT_FALSE(arena.world.view().contains(arena.world.horde.position[0]));
}

TEST(Crowd, AWaveStopsAtItsLimit) {
    Arena arena(peaceful);
    arena.content.field.waves[0].per_second = 1000;
    arena.content.field.waves[0].most_alive = 20;
    arena.run(1);
    EXPECT_EQ(arena.world.horde.size(), 20U);
}

TEST(Weapons, ATalismanWaitsForATargetAndCurvesAfterIt) {
    Arena arena;
    arena.arm("talisman").levels[0].cooldown = one_second;
    arena.run(5);
    EXPECT_TRUE(arena.all<WeaponFired>().empty());
    const Id near = arena.add_post({400, 0});
    const Id far = arena.add_post({-450, 0});
    arena.run(0.15);
    arena.world.horde.position[arena.row(near)].y += 150;
    arena.run(0.65);
    EXPECT_EQ(arena.all<WeaponFired>().size(), 1U) << "waiting saves up no shots";
    EXPECT_EQ(arena.hits_on(near), 1);
    EXPECT_EQ(arena.hits_on(far), 0);
}

TEST(Weapons, APiercingTalismanFliesOnToTheNext) {
    Arena arena;
    content::WeaponDef& talisman = arena.arm("talisman");
    talisman.pierce = 2;
    talisman.turn_rate = 60;
    talisman.levels[0].cooldown = 60 * one_second;
    arena.add_post({150, 0});
    const Id next = arena.add_post({450, 0});
    arena.run(1.5);
    EXPECT_EQ(arena.hits_on(next), 1);
}

TEST(Weapons, AFanGoesWhereItIsAimedAndPushesThatWay) {
    Arena arena;
    arena.arm("fan");
    const Id nearest = arena.add_post({-150, 0});
    const Id aimed_at = arena.add_caster(arena.breed("dokkaebi_high"), "", {0, 250});
    arena.run(1, {.aim = {0, 5}});
    EXPECT_EQ(arena.hits_on(nearest), 0);
    EXPECT_GT(arena.offset(aimed_at).y, 280);
}

TEST(Weapons, AJakduCutsBothSidesAndAMoktakAllAround) {
    for (const bool all_around : {false, true}) {
        Arena arena;
        const float reach = arena.arm(all_around ? "moktak" : "jakdu").levels[0].radius;
        const Id left = arena.add_post({-reach, 0});
        const Id right = arena.add_post({reach / 2, 0});
        const Id above = arena.add_post({0, -reach});
        const Id beyond = arena.add_post(direction(20) * (reach + 31));
        arena.tick();
        EXPECT_EQ(arena.hits_on(left), 1);
        EXPECT_EQ(arena.hits_on(right), 1);
        EXPECT_EQ(arena.hits_on(above), all_around ? 1 : 0);
        EXPECT_EQ(arena.hits_on(beyond), 0);
    }
}

TEST(Weapons, DokkaebiFireOrbitsAMovingPlayerAndGoesOut) {
    Arena arena;
    content::WeaponDef& fire = arena.arm("dokkaebi_fire");
    fire.levels[0].amount = 2;
    fire.levels[0].cooldown = fire.lasts * 2;
    arena.run(1, east);
    ASSERT_EQ(arena.world.blows.size(), 2U);
    const Vec2 spoke = direction(fire.speed / fire.range * 57.29578F) * fire.range;
    EXPECT_LT(distance(arena.world.blows[0].position, arena.world.player.position + spoke), 0.1);
    EXPECT_LT(distance(arena.world.blows[1].position, arena.world.player.position - spoke), 0.1);
    arena.run(exact_seconds(fire.lasts));
    EXPECT_TRUE(arena.world.blows.empty());
}

TEST(Weapons, WaterLandsOnItsTargetAndHurtsOnceAnInterval) {
    Arena arena;
    content::WeaponDef& water = arena.arm("water");
    water.lasts = water.interval * 6;
    water.levels[0].cooldown = 60 * one_second;
    const Id id = arena.add_post({301, 0});
    arena.run(10);
    const auto landings = arena.all<BlowLanded>();
    ASSERT_EQ(landings.size(), 1U);
    EXPECT_LT(distance(landings[0].at, arena.world.horde.position[0]), 0.1);
    ASSERT_EQ(arena.hits_on(id), 6);
    EXPECT_EQ(arena.all<MonsterHurt>()[0].time, landings[0].time);
}

TEST(Charms, DamageCooldownAreaAndAmountReachTheWeapon) {
    Arena arena;
    content::WeaponDef& weapon = arena.arm("moktak");
    weapon.levels[0] = {.damage = 1000, .cooldown = one_second, .amount = 1, .radius = 200};
    weapon.stagger = 0;
    const float damage = 1000 * (1 + wear(arena, Boon::damage));
    const float uses = 30 / (1 - wear(arena, Boon::cooldown));
    const float amount = 1 + wear(arena, Boon::amount);
    const Id id = arena.add_post({200 * (1 + wear(arena, Boon::area)) + 29, 0});
    arena.run(30);
    const auto fired = static_cast<float>(arena.all<WeaponFired>().size());
    EXPECT_NEAR(fired, uses, 1);
    ASSERT_EQ(arena.hits_on(id), fired * amount);
    EXPECT_NEAR(arena.all<MonsterHurt>()[0].amount, damage, 0.5);
}

TEST(Charms, OneHitInTwentyIsCriticalAndACharmAddsToThat) {
    Arena arena;
    arena.content.field.player = shipped().field.player;
    arena.add_post({900, 0});
    const auto mean_hit = [&] {
        arena.world.horde.health[0] = 10'000'000;
        for (int hit = 0; hit < 20'000; ++hit) {
            hurt_monster(arena.world, 0, 0, 100, {});
        }
        return (10'000'000 - arena.world.horde.health[0]) / 20'000.0;
    };
    EXPECT_NEAR(mean_hit(), 100 + 50 * 0.05, 0.25);
    const float bonus = wear(arena, Boon::critical);
    EXPECT_NEAR(mean_hit(), 100 + 50 * (0.05 + bonus), 0.6);
}

TEST(Charms, HealthArmourRegenerationAndSpeedReachTheBody) {
    Arena arena;
    const float full = 100 + wear(arena, Boon::health);
    EXPECT_EQ(arena.world.player.health, full);
    const float hurt = full - std::round(90 * (1 - wear(arena, Boon::armour)));
    hurt_player(arena.world, {}, 90);
    EXPECT_EQ(arena.world.player.health, hurt);
    const float regeneration = wear(arena, Boon::regeneration);
    const float speed = 250 * (1 + wear(arena, Boon::speed));
    EXPECT_NEAR(walked(arena, 2), speed * 2, 0.1);
    EXPECT_NEAR(arena.world.player.health, hurt + regeneration * 2, 0.01);
    arena.run(300);
    EXPECT_EQ(arena.world.player.health, full);
}

TEST(Charms, PickUpXpAndLuckReachTheDrops) {
    Arena arena;
    World& world = arena.world;
    drop_gem(world, world.player.position + Vec2{world.rules.player.pickup_range + 5, 0}, 100);
    arena.run(2);
    EXPECT_EQ(world.build.xp, 0);
    wear(arena, Boon::pickup);
    const float xp = 100 * (1 + wear(arena, Boon::xp));
    arena.run(2);
    EXPECT_FLOAT_EQ(world.build.xp, xp);

    arena.content.field.drops.potion_chance[0] = 0.02F;
    arena.content.field.drops.most_potions = 200;
    const float potions = 2000 * 0.02F * (1 + wear(arena, Boon::luck));
    for (int death = 0; death < 2000; ++death) {
        drop_loot(world, {.breed = 0, .at = {100, 100}});
    }
    EXPECT_NEAR(static_cast<float>(world.drops.potions.size()), potions, potions / 4);
}

TEST(Player, Walks250PxASecondWhateverTheInputsLength) {
    Arena arena;
    EXPECT_NEAR(walked(arena, 1, {.move = {1, 1}}), 250, 0.1);
    EXPECT_NEAR(walked(arena, 1, {.move = {0.5F, 0}}), 125, 0.1);
    EXPECT_EQ(walked(arena, 1, {.move = {NAN, 1}, .aim = {INFINITY, 0}}), 0);
}

TEST(Player, HasHalfASecondOfGraceAndTheStrongestTouchCounts) {
    Arena arena(unarmed);
    arena.add("dokkaebi_low", {30, 0});
    arena.add("dokkaebi_medium", {-30, 0});
    arena.run(5);
    const auto hurts = arena.all<PlayerHurt>();
    ASSERT_EQ(hurts.size(), 3U);
    EXPECT_EQ(hurts[0].amount, 35);
    EXPECT_EQ(hurts[1].time - hurts[0].time, one_second / 2);
    EXPECT_EQ(arena.world.tally.outcome, Outcome::died);
}

TEST(Player, ADashPassesThroughAMonsterShedsASlowAndMustRecharge) {
    Arena arena(unarmed);
    const content::PlayerDef& def = arena.content.field.player;
    const float span = def.dash_speed * to_seconds(def.dash_lasts);
    arena.add("dokkaebi_high", {span / 2, 0});
    arena.world.player.slow = {0.5F, never};
    constexpr Input dash{.move = {1, 0}, .dash = true};
    EXPECT_NEAR(walked(arena, exact_seconds(def.dash_lasts), dash), span, def.dash_speed * tick_seconds);
    EXPECT_NEAR(walked(arena, 0.2, dash), 50, 0.1);
    arena.run(exact_seconds(def.dash_cooldown), dash);
    EXPECT_EQ(arena.damage_taken(), 0);
    const auto dashes = arena.all<Dashed>();
    ASSERT_EQ(dashes.size(), 2U);
    EXPECT_NEAR(to_seconds(dashes[1].time - dashes[0].time), to_seconds(def.dash_cooldown), tick_seconds);
}

TEST(Potions, StopDroppingByChanceWhileThreeAreAtHand) {
    Arena arena;
    World& world = arena.world;
    arena.content.field.drops.potion_chance[0] = 1;
    const auto lying_after_ten = [&](const char* sprite) {
        for (int i = 0; i < 10; ++i) {
            drop_loot(world, {Id{1}, arena.breed(sprite), world.player.position});
        }
        return world.drops.potions.size();
    };
    EXPECT_EQ(lying_after_ten("fox_low"), 3U);
    world.player.position.x += 2000;
    EXPECT_EQ(lying_after_ten("fox_low"), 6U);
    EXPECT_EQ(lying_after_ten("gomokjang"), 16U);
}

TEST(Player, LeavesAPotionUntilSheIsHurt) {
    Arena arena;
    arena.world.drops.potions.assign(2, arena.world.player.position);
    arena.run(1);
    EXPECT_EQ(arena.world.drops.potions.size(), 2U);
    arena.world.player.health = 80;
    arena.run(1);
    EXPECT_EQ(arena.world.drops.potions.size(), 1U);
    EXPECT_EQ(arena.world.player.health, 100);
}

}  // namespace
}  // namespace gwimun::test
