// How the named and the White Tiger hunt and fight.
#include <gtest/gtest.h>

#include <set>

#include "core/angle.hpp"
#include "rules/arena.hpp"

namespace gwimun::test {
namespace {

using namespace field;

const content::Breed& tiger() { return shipped().bestiary.breeds.back(); }

/// Takes it to the first tick of a phase, counted from 0.
void wound_to(Arena& arena, Id boss, int phase) {
    const float share = arena.content.bestiary.boss.phases.at(static_cast<std::size_t>(phase)).below;
    arena.world.horde.health[arena.row(boss)] = static_cast<int>(share * 225'000) - 1;
}

TEST(Elites, FleeingBuysFifteenSecondsAtMost) {
    for (const char* sprite : {"hongkakchu", "hanwolryeong", "white_tiger"}) {
        for (int way = 0; way < 8; ++way) {
            const Vec2 move = direction(45 * static_cast<float>(way));
            Arena arena({.seed = static_cast<std::uint64_t>(way), .invulnerable = true, .unarmed = true},
                        meadow(16'000));
            arena.world.player.position -= move * 7000;
            const Id id = arena.add(sprite, move * -300);
            Time last_near = 0;
            Time longest = 0;
            while (arena.world.now() < 50 * one_second) {
                arena.tick({.move = move});
                last_near = length(arena.offset(id)) <= 500 ? arena.world.now() : last_near;
                longest = std::max(longest, arena.world.now() - last_near);
            }
            EXPECT_GT(exact_seconds(longest), 3) << sprite << " was never outrun";
            EXPECT_LE(exact_seconds(longest), 15) << sprite << ", way " << way;
        }
    }
}

TEST(Elites, TheyNeverJumpIntoOrOutOfView) {
    Arena arena(peaceful, quiet_village());
    const Id id = arena.add("gomokjang", {-400, 0});
    int jumps = 0;
    for (int tick = 0; tick < 120 * ticks_per_second; ++tick) {
        const Vec2 before = arena.world.horde.position[0];
        arena.tick({.move = direction(static_cast<float>(tick) / 12)});
        if (const Vec2 after = arena.world.horde.position[arena.row(id)]; distance(before, after) > 100) {
            ++jumps;
            EXPECT_FALSE(arena.world.view().contains(before) || arena.world.view().grown(45).contains(after));
        }
    }
    EXPECT_GT(jumps, 0);
    EXPECT_LT(jumps, 30);
}

TEST(Elites, TheyPushThroughTheHordeToWithin400Px) {
    for (const content::Breed& breed : shipped().bestiary.breeds) {
        if (breed.elite() && breed.stats.speed == 100) {
            Arena arena(peaceful);
            for (int i = 0; i < 250; ++i) {
                arena.add("dokkaebi_low", direction(static_cast<float>(i) * 137.5F) * static_cast<float>(100 + 2 * i));
            }
            const Id id = arena.add(breed.sprite, {800, 0});
            arena.run(breed.traits.hop > 0 ? 18 : 12);  // One that hops is meant to plod.
            EXPECT_LE(length(arena.offset(id)), 400) << breed.sprite;
        }
    }
}

TEST(Elites, EveryMoveHasATellBeforeItsRelease) {
    Arena arena(peaceful);
    arena.add("amhonryeong", {-300, 0});
    wound_to(arena, arena.add("white_tiger", {400, 0}), 2);
    arena.run(90);
    const auto tells = arena.all<WoundUp>();
    const auto attacks = arena.all<Attacked>();
    ASSERT_GT(attacks.size(), 40U);
    for (const auto& attack : attacks) {
        EXPECT_TRUE(std::ranges::any_of(tells, [&](const auto& tell) {
            const double warning = exact_seconds(attack.time - tell.time);
            return tell.who.id == attack.who.id && tell.move == attack.move && warning >= 0.3 && warning < 2;
        })) << arena.move_name(attack.who, attack.move);
    }
}

TEST(Elites, AWaveHasNoTwinsWhenTheRosterStartsOver) {
    content::Bestiary bestiary = shipped().bestiary;
    bestiary.named.spawn_times.assign(40, 0);
    combat::Schedule schedule;
    const std::vector<Index> breeds = combat::arrivals(schedule, bestiary, 0);
    ASSERT_EQ(breeds.size(), 80U);
    for (std::size_t i = 0; i < breeds.size(); i += 2) {
        EXPECT_NE(breeds[i], breeds[i + 1]);
    }
}

TEST(WhiteTiger, LandsInViewAndRoarsBeforeItsFirstMoveWhereverSheRuns) {
    for (int way = 0; way < 8; ++way) {
        Arena arena({.seed = static_cast<std::uint64_t>(way), .unarmed = true});
        arena.content.bestiary.boss.arrives = one_second;
        const Input running{.move = direction(45 * static_cast<float>(way))};
        arena.run(2.3, running);
        ASSERT_EQ(arena.all<BossLanded>().size(), 1U);
        EXPECT_TRUE(arena.world.view().grown(-200).contains(arena.world.horde.position.at(0))) << "way " << way;
        EXPECT_EQ(arena.damage_taken(), 0);
        arena.run(4);
        ASSERT_EQ(arena.all<BossRoared>().size(), 1U);
        EXPECT_GE(exact_seconds(arena.all<WoundUp>().at(0).time), 3.5);
    }
}

TEST(WhiteTiger, EachOfThreePhasesAddsMovesAndChangesTheArena) {
    Arena arena(peaceful);
    const auto& phases = arena.content.bestiary.boss.phases;
    ASSERT_EQ(phases.size(), 3U);
    const Id boss = arena.add("white_tiger", {500, 0});
    std::set<std::string> moves;
    std::set<float> rings;
    std::set<float> reds;
    for (int phase = 0; phase < 3; ++phase) {
        wound_to(arena, boss, phase);
        arena.run(60);
        const std::size_t known = moves.size();
        for (const auto& attack : arena.all<Attacked>()) {
            moves.insert(arena.move_name(attack.who, attack.move));
        }
        EXPECT_GT(moves.size(), known) << "phase " << phase;
        EXPECT_EQ(std::ssize(arena.all<PhaseBegan>()), phase);
        rings.insert(arena.world.ring.radius);
        reds.insert(phases[static_cast<std::size_t>(phase)].light.r);
    }
    EXPECT_EQ(moves, (std::set<std::string>{"fireballs", "ring", "pounce", "claws", "rush", "spiral", "falling_fire",
                                            "roar"}));
    EXPECT_EQ(rings.size(), 3U);
    EXPECT_EQ(reds.size(), 3U);
    EXPECT_GT(arena.world.horde.size(), 10U) << "the roar calls the horde";
}

TEST(WhiteTiger, TheRingOfFireBurnsOnlyOutsideEvenInAFirstPhase) {
    Arena arena(unarmed);
    content::BossRules& rules = arena.content.bestiary.boss;
    rules.phases[0].ring_radius = rules.ring_start = 400;
    arena.add_caster(arena.breed("white_tiger"), "", {0, 300});
    arena.run(1.5, {.move = {1, 0}});
    EXPECT_EQ(arena.damage_taken(), 0);
    arena.run(0.3, {.move = {1, 0}});
    EXPECT_EQ(arena.damage_taken(), rules.burn_damage);
}

TEST(WhiteTiger, NoMoveKillsAStillPlayerFromFullHealth) {
    for (const content::MoveDef& move : tiger().moves) {
        for (const float range : {130.0F, 300.0F, std::min(600.0F, move.range - 1)}) {
            Arena arena(unarmed);
            const Id boss = arena.add_caster(arena.breed("white_tiger"), move.id, {range, 0});
            arena.def(arena.breed("white_tiger")).moves[0].cooldown = never;
            arena.def(arena.breed("dokkaebi_low")).stats.damage = 0;
            wound_to(arena, boss, move.from_phase);
            arena.run(12);
            ASSERT_EQ(arena.all<Attacked>().size(), 1U) << move.id;
            EXPECT_LT(arena.damage_taken(), 100) << move.id;
            EXPECT_EQ(arena.damage_taken() > 0, move.damage > 0) << move.id << " from " << range;
        }
    }
}

TEST(WhiteTiger, ThePouncesMarkCanBeLeftOnFootAfterAMomentsThought) {
    for (int way = -1; way < 8; ++way) {
        Arena arena(unarmed);
        const Vec2 stood = arena.world.player.position;
        const Id boss = arena.add_caster(arena.breed("white_tiger"), "pounce", {600, 0});
        arena.def(arena.breed("white_tiger")).stats.damage = tiger().stats.damage;
        arena.run(0.4);
        ASSERT_EQ(arena.world.marks.size(), 1U);
        const Vec2 move = way < 0 ? Vec2{} : direction(45 * static_cast<float>(way));
        while (!arena.world.marks.empty()) {
            arena.tick({.move = move});
        }
        EXPECT_LT(distance(arena.world.horde.position[arena.row(boss)], stood), 1);
        EXPECT_EQ(arena.all<MarkLanded>().size(), 1U);
        EXPECT_EQ(arena.damage_taken() > 0, way < 0) << "way " << way;
    }
}

TEST(WhiteTiger, FallingFireLandsWhereItWasMarkedAndBurnsOut) {
    Arena arena(unarmed);
    arena.toughen();
    const Id boss = arena.add_caster(arena.breed("white_tiger"), "falling_fire", {600, 0});
    content::MoveDef& rain = arena.def(arena.breed("white_tiger")).moves[0];
    rain.from_phase = 0;
    arena.run(exact_seconds(rain.windup + rain.interval * rain.repeats) + 0.1);
    arena.remove(boss);
    arena.run(exact_seconds(rain.delay + rain.burns) + 1);
    EXPECT_EQ(std::ssize(arena.all<MarkLanded>()), rain.count * rain.repeats);
    EXPECT_TRUE(arena.world.marks.empty());
    const auto hurts = arena.all<PlayerHurt>();
    ASSERT_GT(hurts.size(), 2U);
    EXPECT_EQ(hurts.front().amount, rain.damage);
    EXPECT_EQ(hurts.back().amount, arena.content.bestiary.boss.burn_damage);
}

}  // namespace
}  // namespace gwimun::test
