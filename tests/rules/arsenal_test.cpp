// The later six weapons, and every evolution.
#include <gtest/gtest.h>

#include "core/angle.hpp"
#include "field/finds.hpp"
#include "field/growth.hpp"
#include "rules/arena.hpp"

namespace gwimun::test {
namespace {

using namespace field;

constexpr int evolved = 4;

TEST(Weapons, BellsJumpFromMonsterToMonsterButNotAcrossAGap) {
    Arena arena;
    const content::WeaponDef& bells = arena.arm("bells");
    const float step = bells.levels[0].radius * 0.9F;
    const Id apart = arena.add_post({-bells.range, 0});
    std::vector<Id> line;
    for (int i = 0; i <= bells.pierce; ++i) {
        line.push_back(arena.add_post({200 + step * static_cast<float>(i), 0}));
    }
    arena.run(1);
    for (const Id id : line) {
        EXPECT_EQ(arena.hits_on(id), id == line.back() ? 0 : 1);
    }
    EXPECT_EQ(arena.hits_on(apart), 0);
}

TEST(Weapons, RedBeansAllLandUpCloseAndFallShortFurtherOff) {
    Arena arena;
    const int beans = arena.arm("red_beans").levels[0].amount;
    const Id far = arena.add_post({520, 0});
    arena.run(1, {.aim = {1, 0}});
    const Id near = arena.add_post({0, 55});
    arena.run(1);
    EXPECT_EQ(arena.hits_on(far), 0);
    EXPECT_EQ(arena.hits_on(near), beans);
}

TEST(Weapons, TheSwordCrossesItsArcInOrderAndSparesWhatIsBehind) {
    Arena arena;
    arena.arm("tiger_sword");
    const Id ahead = arena.add_post({150, 0});
    const Id last = arena.add_post({30, 200});
    const Id first = arena.add_post({30, -200});
    arena.add_post({-200, 0});
    arena.run(1);
    std::vector<Id> order;
    for (const auto& hurt : arena.all<MonsterHurt>()) {
        order.push_back(hurt.who.id);
    }
    EXPECT_EQ(order, (std::vector{first, ahead, last}));
}

TEST(Weapons, TheRopeGoesOnHurtingWhereSheWalked) {
    Arena arena;
    arena.arm("straw_rope");
    const Id passed = arena.add_post({60, 50});
    const Id aside = arena.add_post({60, 250});
    arena.run(2, {.move = {1, 0}});
    const int hits = arena.hits_on(passed);
    arena.run(1, {.move = {1, 0}});
    EXPECT_GT(arena.hits_on(passed), hits);
    EXPECT_EQ(arena.hits_on(aside), 0);
}

TEST(Weapons, TheBowShootsAtTheStrongestInViewThroughThoseBefore) {
    Arena arena;
    arena.arm("horn_bow");
    const Id nearest = arena.add_post({0, 100});
    const Id between = arena.add_post({-300, 0});
    const Id strongest = arena.add_post({-700, 0});
    arena.world.horde.health[arena.row(strongest)] += 1;
    arena.world.horde.health[arena.row(arena.add_post({0, 700}))] += 2;
    arena.run(1);
    EXPECT_EQ(arena.hits_on(nearest), 0);
    EXPECT_EQ(arena.hits_on(between), 1);
    EXPECT_EQ(arena.hits_on(strongest), 1);
}

TEST(Weapons, ASotdaeGoesOnShootingFromWhereItWasPlanted) {
    Arena arena;
    arena.arm("sotdae");
    const Id target = arena.add_post({300, 0});
    arena.run(3, {.move = {-1, 0}});
    const int hits = arena.hits_on(target);
    arena.run(1.5, {.move = {-1, 0}});
    EXPECT_GT(arena.hits_on(target), hits);
    arena.run(1.5);
    EXPECT_TRUE(arena.world.blows.empty());
}

std::int64_t damage_to_a_crowd(const std::string& weapon, int level) {
    Arena arena;
    arena.arm(weapon, level);
    for (int i = 0; i < 60; ++i) {
        const auto place = static_cast<float>(i);
        arena.add_post(direction(137.5F * place) * (50 * std::sqrt(place + 4)));
    }
    arena.run(9);
    return arena.world.build.weapons[0].damage_dealt;
}

TEST(Evolutions, EachDoesFarMoreToACrowdThanItsWeaponsLastLevel) {
    for (const content::WeaponDef& weapon : shipped().arsenal.weapons) {
        EXPECT_GT(damage_to_a_crowd(weapon.id, evolved), damage_to_a_crowd(weapon.id, evolved - 1) * 5 / 4)
            << weapon.id;
    }
}

Card open_chest(Arena& arena) {
    add_find(arena.world, Find::Kind::chest, arena.world.player.position);
    arena.tick();
    return arena.all<ChestOpened>().back().prize;
}

TEST(Evolutions, AChestGivesOneOnlyAtTheLastLevelWithItsOwnCharm) {
    const content::Arsenal& arsenal = shipped().arsenal;
    ASSERT_EQ(arsenal.evolutions.size(), 12U);
    ASSERT_EQ(arsenal.charms.size(), 12U);
    Arena arena(unarmed);
    for (Index weapon = 0; weapon < 12; ++weapon) {
        for (Index charm = 0; charm < 12; ++charm) {
            for (const int level : {evolved - 2, evolved - 1, evolved}) {
                arena.restart(arena.content.village().start);
                arena.arm(arsenal.weapons[weapon].id, level);
                apply_card(arena.world, {Card::Kind::charm, charm, 1});
                const bool due = level == evolved - 1 && charm == arsenal.evolutions[weapon].charm;
                EXPECT_EQ(item_name(arena.world, open_chest(arena)) == arsenal.evolutions[weapon].form.id, due);
                EXPECT_EQ(arena.world.build.weapons[0].level == evolved, due || level == evolved);
            }
        }
        EXPECT_EQ(std::ranges::count(arsenal.evolutions, weapon, &content::EvolutionDef::charm), 1)
            << "charms are shared";
    }
}

TEST(Evolutions, SealsAndRocketsBurstOnThoseBesideTheirTarget) {
    for (const char* weapon : {"talisman", "horn_bow"}) {
        for (const int level : {evolved - 1, evolved}) {
            Arena arena;
            arena.arm(weapon, level).levels.back().amount = 1;
            arena.add_post({250, 0});
            const Id beside = arena.add_post({250, 80});
            arena.run(0.6);
            EXPECT_EQ(arena.hits_on(beside) > 0, level == evolved) << weapon;
        }
    }
}

TEST(Evolutions, TheWellPullsInwardAndThePorridgeHeals) {
    Arena arena;
    arena.arm("water", evolved);
    arena.content.arsenal.evolutions[arena.world.weapon_in(0).evolution].form.levels[0].amount = 1;
    arena.add_post({200, 0});
    const Id beyond = arena.add_post({300, 0});
    arena.run(1);
    EXPECT_GT(arena.hits_on(beyond), 0);
    for (const auto& hurt : arena.all<MonsterHurt>()) {
        EXPECT_TRUE(hurt.who.id != beyond || hurt.push.x < 0);
    }
    arena.arm("red_beans", evolved);
    arena.world.player.health = 50;
    arena.run(1);
    EXPECT_GT(arena.world.player.health, 50);
}

}  // namespace
}  // namespace gwimun::test
