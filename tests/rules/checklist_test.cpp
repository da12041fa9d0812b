// The design's checklist for the named monsters. Its figures are written out here, so that the data cannot drift.
#include <gtest/gtest.h>

#include <set>

#include "core/angle.hpp"
#include "rules/arena.hpp"

namespace gwimun::test {
namespace {

using content::Rank;
using namespace field;

constexpr std::array<std::array<const char*, 3>, 7> roster{{
    {"hongkakchu", "붉은뿔의 홍각추 도깨비", "dokkaebi"},
    {"hanwolryeong", "혼이시린 월백의 한월령", "maiden"},
    {"amhonryeong", "불결한 흑기의 암혼령", "evil_spirit"},
    {"heuiguryeong", "섬뜩한 웃음탈 희구령", "mask"},
    {"hyeolmihowang", "매혹의 적미 혈미호왕", "fox"},
    {"gomokjang", "백년된 노목의 고목장", "totem"},
    {"simyeongaek", "어두운 수심의 심연객", "water_ghost"},
}};

struct Pattern {
    const char* id;
    float range;
    std::array<double, 3> cooldowns;
};
constexpr std::array<Pattern, 3> patterns{
    {{"basic", 450, {3.0, 2.7, 2.4}}, {"burst", 400, {8.0, 7.0, 6.0}}, {"radial", 500, {12.0, 10.5, 9.0}}}};

constexpr std::array<content::Stats, 3> tiers{
    {{1600, 35, 90, 45, 300, 0.5F}, {2080, 42, 95, 45, 390, 0.6F}, {2560, 50, 100, 45, 480, 0.7F}}};

/// Plays the ticks around 3, 6 and 9 minutes.
void visit_named_times(Arena& arena) {
    for (const double seconds : {180, 360, 540}) {
        arena.skip_to(seconds - 0.05);
        arena.run(0.1);
    }
}

/// Health, size, touch and XP as a run shows them.
void expect_row(Index breed, const content::Stats& row) {
    Arena arena(unarmed);
    SCOPED_TRACE(arena.def(breed).sprite);
    arena.def(breed).moves.clear();
    const Id id = arena.add(breed, {20, 0});
    EXPECT_EQ(arena.world.horde.health[0], row.health);
    EXPECT_EQ(arena.world.horde.radius[0], row.radius);
    EXPECT_EQ(arena.def(breed).stats.speed, row.speed);
    EXPECT_EQ(arena.def(breed).stats.push_taken, row.push_taken);
    arena.tick();
    EXPECT_EQ(arena.damage_taken(), row.damage);
    arena.world.horde.health[arena.row(id)] = 0;
    arena.tick();
    EXPECT_EQ(arena.world.drops.xp_dropped, row.xp);
}

/// Without the doubles and trees that the named conjure.
std::vector<Arena::Timed<Spawned>> arrivals_in(const Arena& arena) {
    auto spawns = arena.all<Spawned>();
    std::erase_if(spawns, [&](const Spawned& spawn) { return arena.world.breed(spawn.who.breed).conjured; });
    return spawns;
}

std::vector<double> gaps_between(const Arena& arena, std::string_view pattern) {
    std::vector<double> gaps;
    Time last = 0;
    for (const auto& attack : arena.all<Attacked>()) {
        if (arena.move_name(attack.who, attack.move) == pattern) {
            if (last > 0) {
                gaps.push_back(exact_seconds(attack.time - last));
            }
            last = attack.time;
        }
    }
    return gaps;
}

TEST(Checklist, ExactlyTwoComeTogetherAtThreeSixAndNineMinutes) {
    Arena arena(peaceful, quiet_village());
    arena.run(599.9);
    std::vector<Time> times;
    for (const auto& spawn : arrivals_in(arena)) {
        EXPECT_EQ(arena.def(spawn.who.breed).rank, Rank::named);
        times.push_back(spawn.time);
    }
    constexpr Time s = one_second;
    EXPECT_EQ(times, (std::vector{180 * s, 180 * s, 360 * s, 360 * s, 540 * s, 540 * s}));
}

TEST(Checklist, TheyEnter600PxBeyondTheView) {
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        Arena arena({.seed = seed}, quiet_village());
        visit_named_times(arena);
        ASSERT_EQ(arena.all<Spawned>().size(), 6U);
        const Rect view = Rect::around(arena.world.player.position, {1920, 1080});
        for (const auto& spawn : arena.all<Spawned>()) {
            EXPECT_NEAR(distance(spawn.who.at, clamp(spawn.who.at, view.corner, view.end())), 600, 0.01);
        }
    }
}

TEST(Checklist, AllSevenComeAtRandomAndNoneTwiceInARun) {
    const content::Bestiary& bestiary = shipped().bestiary;
    std::map<std::string, int> times_first;
    for (std::uint64_t seed = 1; seed <= 700; ++seed) {
        combat::Schedule schedule{.random = Random::of(seed, Stream::named)};
        const std::vector<Index> breeds = combat::arrivals(schedule, bestiary, 540 * one_second);
        std::set<std::string> kinds;
        for (const Index breed : breeds) {
            kinds.insert(bestiary.breeds[breed].kind);
        }
        ASSERT_EQ(kinds.size(), 6U);
        ++times_first[bestiary.breeds[breeds.front()].kind];
    }
    for (const auto& [id, name, family] : roster) {
        EXPECT_NEAR(times_first[id], 100, 35) << id;
    }
    EXPECT_EQ(times_first.size(), 7U);

    std::set<Index> first_in_a_run;
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        Arena arena({.seed = seed}, [] {
            Content content = meadow(4200);
            content.bestiary.named.spawn_times = {0};
            return content;
        }());
        arena.tick();
        first_in_a_run.insert(arena.world.horde.breed.at(0));
    }
    EXPECT_EQ(first_in_a_run.size(), 7U);
}

TEST(Checklist, EachHasItsFullKoreanName) {
    Arena arena;
    for (const auto& [id, name, family] : roster) {
        EXPECT_EQ(arena.content.texts.in(content::Language::korean)[std::string("monsters.") + id], name);
        EXPECT_EQ(arena.def(arena.breed(id)).voice, family);
    }
}

TEST(Checklist, EachPatternStartsOnlyWithinItsRange) {
    for (const Pattern& pattern : patterns) {
        for (const float beyond : {-1.0F, 1.0F}) {
            Arena arena(peaceful);
            arena.add_caster(arena.breed("gomokjang"), pattern.id, {0, pattern.range + beyond});
            arena.run(1.5);  // Less than any cooldown, since all start ready.
            EXPECT_EQ(arena.all<Attacked>().size(), beyond < 0 ? 1U : 0U) << pattern.id;
        }
    }
}

TEST(Checklist, CooldownsRunFromReleaseToReleaseByTier) {
    for (Index tier = 0; tier < 3; ++tier) {
        for (const Pattern& pattern : patterns) {
            Arena arena(peaceful);
            arena.add_caster(arena.breed("amhonryeong", tier), pattern.id, {300, 0});
            arena.run(40);
            const std::vector<double> gaps = gaps_between(arena, pattern.id);
            ASSERT_GE(gaps.size(), 3U);
            for (const double gap : gaps) {
                EXPECT_DOUBLE_EQ(gap, pattern.cooldowns.at(tier)) << pattern.id;
            }
        }
    }
}

TEST(Checklist, UnderHalfHealthANamedRagesOnceAndItsCooldownsAreSevenTenths) {
    for (const Pattern& pattern : patterns) {
        Arena arena(peaceful);
        const Id id = arena.add_caster(arena.breed("amhonryeong"), pattern.id, {300, 0});
        arena.world.horde.health[arena.row(id)] = tiers[0].health / 2;
        arena.tick();
        EXPECT_TRUE(arena.all<PhaseBegan>().empty());
        --arena.world.horde.health[arena.row(id)];
        arena.run(40);
        EXPECT_EQ(arena.all<PhaseBegan>().size(), 1U);
        const std::vector<double> gaps = gaps_between(arena, pattern.id);
        ASSERT_GE(gaps.size(), 3U);
        for (const double gap : gaps) {
            EXPECT_NEAR(gap, pattern.cooldowns[0] * 0.7, tick_seconds * 1.01) << pattern.id;
        }
    }
}

TEST(Checklist, EveryNamedUsesAllThreePatternsNeverEarlyAndSeldomLate) {
    // A pattern may have to wait for another pattern, and longer for a signature.
    for (const auto& [signatures, latest] : {std::pair{false, 0.75}, {true, 2.0}}) {
        for (Index i = 0; i < roster.size() * 3; ++i) {
            Arena arena(peaceful);
            const Index breed = arena.breed(roster.at(i / 3)[0], i % 3);
            if (!signatures) {
                std::erase_if(arena.def(breed).moves, [](const content::MoveDef& move) { return move.signature; });
            }
            arena.add(breed, {350, 0});
            arena.run(90);
            for (const Pattern& pattern : patterns) {
                const std::vector<double> gaps = gaps_between(arena, pattern.id);
                ASSERT_GE(gaps.size(), 6U);
                EXPECT_GE(std::ranges::min(gaps), pattern.cooldowns.at(i % 3)) << pattern.id;
                EXPECT_LE(std::ranges::max(gaps), pattern.cooldowns.at(i % 3) + latest) << pattern.id;
            }
        }
    }
}

TEST(Checklist, TheBasicAttackIsOneFlameAtThePlayerFlying300PxASecondForFour) {
    Arena arena(peaceful);
    const Id id = arena.add_caster(arena.breed("hongkakchu"), "basic", {-240, -320});
    arena.run(1);
    arena.remove(id);
    const auto shots = arena.all<ShotFired>();
    ASSERT_EQ(shots.size(), 1U);
    EXPECT_NEAR(shots[0].angle_degrees, 53.13, 0.01);
    Vec2 last;
    while (!arena.world.shots.empty()) {
        last = arena.world.shots[0].position;
        arena.tick();
    }
    EXPECT_EQ(arena.world.now() - shots[0].time, 4 * one_second);
    EXPECT_NEAR(distance(last, shots[0].who.at + Vec2{0.6F, 0.8F} * 1200), 0, 0.5);
}

TEST(Checklist, TheBurstIsFiveShots150MsApartWithinFiveDegrees) {
    Arena arena(peaceful);
    arena.add_caster(arena.breed("hongkakchu"), "burst", {0, -300});
    arena.run(159);
    const auto shots = arena.all<ShotFired>();
    const auto attacks = arena.all<Attacked>();
    ASSERT_EQ(attacks.size(), 20U);
    ASSERT_EQ(shots.size(), 100U);
    std::set<float> strays;
    for (std::size_t i = 0; i < shots.size(); ++i) {
        EXPECT_EQ(shots[i].time - attacks[i / 5].time, static_cast<Time>(i % 5) * from_seconds(0.15));
        EXPECT_NEAR(shots[i].aim_degrees, 90, 0.001);
        strays.insert(shots[i].angle_degrees - 90);
    }
    EXPECT_NEAR(*strays.begin(), -4.5, 0.5);
    EXPECT_NEAR(*strays.rbegin(), 4.5, 0.5);
}

TEST(Checklist, TheRadialIsTwelveEvenSpokesAtOnce) {
    Arena arena(peaceful);
    arena.add_caster(arena.breed("hongkakchu"), "radial", {-300, 0});
    arena.run(2);
    const auto shots = arena.all<ShotFired>();
    ASSERT_EQ(shots.size(), 12U);
    for (std::size_t i = 0; i < shots.size(); ++i) {
        EXPECT_EQ(shots[i].time, shots[0].time);
        EXPECT_LT(distance(arena.world.shots.at(i).velocity, direction(30 * static_cast<float>(i)) * 300), 0.01);
    }
}

TEST(Checklist, StatsRiseWithEachPair) {
    Arena arena(peaceful, quiet_village());
    visit_named_times(arena);
    ASSERT_EQ(arena.world.horde.size(), 6U);
    for (Index row = 0; row < 6; ++row) {
        EXPECT_EQ(arena.world.horde.health[row], tiers.at(row / 2).health);
    }
    for (Index tier = 0; tier < 3; ++tier) {
        for (const auto& [id, name, family] : roster) {
            expect_row(arena.breed(id, tier), tiers.at(tier));
        }
        Arena walk(peaceful);
        const Id id = walk.add(walk.breed("hongkakchu", tier), {900, 0});
        walk.run(2);
        EXPECT_NEAR(walk.offset(id).x, 900 - 2 * tiers.at(tier).speed, 0.1);
    }
}

TEST(Checklist, ADeathDropsItsXpAndAlwaysAPotionThatHealsHalf) {
    for (Index i = 0; i < roster.size() * 3; ++i) {
        Arena arena({.seed = i});
        arena.add_caster(arena.breed(roster.at(i / 3)[0], i % 3), "", {300, 0});
        arena.world.horde.health[0] = 1;
        arena.world.elites[0].mind.shield = 0;
        arena.world.player.health = 10;
        arena.run(1);
        EXPECT_EQ(arena.world.tally.named_kills, 1);
        EXPECT_EQ(arena.world.drops.potions.size(), 1U);
        arena.run(2, {.move = {1, 0}});
        EXPECT_EQ(arena.world.build.xp, static_cast<float>(tiers.at(i % 3).xp));
        EXPECT_EQ(arena.world.player.health, 60);
    }
}

TEST(Checklist, EachWeaponHurtsThem) {
    ASSERT_EQ(shipped().arsenal.weapons.size(), 12U);
    for (const content::WeaponDef& weapon : shipped().arsenal.weapons) {
        for (const auto& [kind, name, family] : roster) {
            Arena arena;
            arena.arm(weapon.id);
            const Id id = arena.add_caster(arena.breed(kind), "", {140, 0});
            const int shield = arena.world.elites[0].mind.shield;
            arena.run(2);
            EXPECT_GT(arena.hits_on(id), 0) << weapon.id << " on " << kind;
            EXPECT_EQ(1600 + shield - arena.world.horde.health[0] - arena.world.elites[0].mind.shield,
                      arena.hits_on(id) * combat::hit_points(weapon.levels[0].damage));
        }
    }
}

TEST(Checklist, APushMovesThemByTheirShareOfTheDistance) {
    const auto pushed = [](std::string_view sprite, Index tier) {
        Arena arena;
        arena.arm("moktak").levels[0] = {.damage = 1, .cooldown = 60 * one_second, .radius = 300};
        arena.content.feel.knockback.weakest = arena.content.feel.knockback.strongest;
        const Id id = arena.add_caster(arena.breed(sprite, tier), "", {200, 0});
        arena.run(4);
        return arena.offset(id).x - 200;
    };
    const float whole = pushed("dokkaebi_high", 0);
    ASSERT_GT(whole, 10);
    EXPECT_NEAR(pushed("hongkakchu", 0) / whole, 0.5, 0.005);
    EXPECT_NEAR(pushed("hongkakchu", 1) / whole, 0.6, 0.005);
    EXPECT_NEAR(pushed("hongkakchu", 2) / whole, 0.7, 0.005);
    EXPECT_NEAR(pushed("white_tiger", 0) / whole, 0.2, 0.005);
}

TEST(Checklist, TheirShotsHurtByTier) {
    for (Index tier = 0; tier < 3; ++tier) {
        for (const Pattern& pattern : patterns) {
            Arena arena(unarmed);
            arena.add_caster(arena.breed("hanwolryeong", tier), pattern.id, {200, 0});
            while (arena.world.player.health == 100 && arena.world.now() < 3 * one_second) {
                arena.tick();
            }
            EXPECT_EQ(100 - arena.world.player.health, (std::array{20.0F, 25.0F, 30.0F}.at(tier))) << pattern.id;
        }
    }
}

TEST(Checklist, NoneComesWithOrAfterTheBossAndThoseAliveFightOn) {
    Arena arena(peaceful, quiet_village());
    arena.content.bestiary.named.spawn_times = {599 * one_second, 600 * one_second, 601 * one_second, 660 * one_second};
    arena.skip_to(598);
    arena.run(70);
    const auto spawns = arrivals_in(arena);
    ASSERT_EQ(spawns.size(), 3U);
    EXPECT_EQ(spawns[1].time, 599 * one_second);
    EXPECT_EQ(spawns[2].time, 600 * one_second);
    EXPECT_EQ(arena.def(spawns[2].who.breed).kind, "white_tiger");
    std::set<Id> attackers;
    for (const auto& attack : arena.all<Attacked>()) {
        attackers.insert(attack.who.id);
    }
    EXPECT_EQ(attackers.size(), 3U);
}

TEST(Bestiary, EveryFamilyTakesItsRanksRowAndNoneShoots) {
    const content::Bestiary& bestiary = shipped().bestiary;
    ASSERT_EQ(bestiary.families.size(), 7U);
    for (Index family = 0; family < 7; ++family) {
        expect_row(content::Bestiary::ordinary(family, Rank::low), {30, 10, 100, 30, 5, 1});
        expect_row(content::Bestiary::ordinary(family, Rank::medium), {105, 35, 100, 30, 25, 1});
        expect_row(content::Bestiary::ordinary(family, Rank::high), {450, 75, 100, 30, 100, 1});
    }
    for (const content::Breed& breed : bestiary.breeds) {
        EXPECT_EQ(breed.moves.empty(), !breed.elite()) << breed.sprite;
    }
}

TEST(Bestiary, TheWhiteTigerTakesItsRow) {
    expect_row(shipped().bestiary.boss_breed(), {225'000, 60, 100, 110, 0, 0.2F});
}

}  // namespace
}  // namespace gwimun::test
