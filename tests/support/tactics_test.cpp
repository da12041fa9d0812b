// The named's common patterns, how they choose among them, and their pairs. Both modes run each of these tests.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <set>

#include "core/angle.hpp"
#include "support/duel.hpp"

namespace gwimun::test {
namespace {

/// As the brief has it.
struct Pattern {
    const char* id;
    float range;
    int flames;
    std::array<double, 3> cooldowns;
};

constexpr std::array patterns{Pattern{"basic", 450, 1, {3, 2.7, 2.4}}, Pattern{"burst", 400, 5, {8, 7, 6}},
                              Pattern{"radial", 500, 12, {12, 10.5, 9}}};

void expect_its_numbers(Duel& duel, const char* sprite, const Pattern& pattern, Index tier) {
    constexpr std::array damage{20, 25, 30};
    duel.restart();
    duel.add_caster(sprite, {pattern.id}, {pattern.range + 5, 0}, tier);
    duel.run(1);
    EXPECT_TRUE(duel.record.tells.empty());

    duel.restart();
    const Id id = duel.add_caster(sprite, {pattern.id}, {pattern.range - 5, 0}, tier);
    const std::vector<Duel::Act>& releases = duel.record.releases;
    duel.run(1.5);
    EXPECT_EQ(duel.record.shots, pattern.flames);
    duel.enrage(id);
    ASSERT_TRUE(duel.run_until(25, [&] { return releases.size() == 3; }));
    EXPECT_NEAR(exact_seconds(releases[1].time - releases[0].time), pattern.cooldowns.at(tier), 0.02);
    EXPECT_NEAR(exact_seconds(releases[2].time - releases[1].time), pattern.cooldowns.at(tier) * 0.7, 0.02);
    EXPECT_EQ(duel.record.hardest_hit, damage.at(tier));
}

TEST_P(Duels, TheThreePatternsKeepTheirNumbersAndComeSoonerUnderHalfHealth) {
    const auto duel = make();
    for (const char* sprite : roster) {
        for (const Pattern& pattern : patterns) {
            for (Index tier = 0; tier < 3; ++tier) {
                SCOPED_TRACE(fmt::format("{}, {}, tier {}", sprite, pattern.id, tier));
                expect_its_numbers(*duel, sprite, pattern, tier);
            }
        }
    }
}

TEST_P(Duels, DistanceOrdersTheReadyMoves) {
    const auto duel = make();
    for (const auto& [range, first] : {std::pair{170.0F, "radial"}, {300.0F, "burst"}, {390.0F, "basic"}}) {
        duel->restart();
        duel->add_caster("hongkakchu", {"basic", "burst", "radial"}, {range, 0});
        duel->run(0.1);
        EXPECT_EQ(duel->bestiary().breeds[duel->breed("hongkakchu")].moves[duel->record.tells.at(0).move].id, first);
    }
}

TEST_P(Duels, APairTakesOppositeSides) {
    const auto duel = make();
    const Id one = duel->add_walker("hanwolryeong", {300, -40});
    duel->bestiary().breeds[duel->breed("amhonryeong")].moves.clear();
    const Id other = duel->add(duel->breed("amhonryeong"), {300, 60});
    duel->run(15);
    EXPECT_LT(dot(unit(duel->offset(one)), unit(duel->offset(other))), -0.6F);
}

/// One of a pair, watched through a bout.
struct Fighter {
    Duel& duel;
    Index breed;
    Id id;

    const std::vector<content::MoveDef>& moves() const { return duel.bestiary().breeds[breed].moves; }

    bool casts_signature() const {
        const combat::Mind& mind = duel.mind(id);
        bool casts = mind.charging();
        for (std::size_t move = 0; move < moves().size(); ++move) {
            casts = casts || (moves()[move].signature && mind.moves[move].winding_up());
        }
        return casts;
    }

    void expect_to_have_fought() const {
        constexpr Time longest_lull = 15 * one_second;  // The most that fleeing may buy.
        Time last = 0;
        std::set<Index> used;
        for (const Duel::Act& act : duel.record.releases) {
            if (act.id == id) {
                EXPECT_LE(act.time - std::exchange(last, act.time), longest_lull) << "at " << exact_seconds(act.time);
                used.insert(act.move);
            }
        }
        EXPECT_LE(duel.now() - last, longest_lull);
        for (Index move = 0; move < moves().size(); ++move) {
            EXPECT_TRUE(!moves()[move].signature || used.contains(move)) << moves()[move].id;
        }
    }
};

/// She runs about near where she began, and pauses now and then. One of them rages from half-way.
void play_bout(Duel& duel, const std::array<Fighter, 2>& pair, Random& random) {
    const Vec2 home = duel.at();
    Keys keys;
    for (int second = 0; second < 40; ++second) {
        const Vec2 goal = home + direction(random.between(0, 360)) * 260;
        if (second % 2 == 0) {
            keys.move = second % 10 == 0 ? Vec2{} : unit(goal - duel.at());
        }
        if (second == 20) {
            duel.enrage(pair.at(random.below(2)).id);
        }
        ASSERT_FALSE(duel.run_until(1, [&] { return pair[0].casts_signature() && pair[1].casts_signature(); }, keys));
        ASSERT_TRUE(duel.stands_well(pair[0].id) && duel.stands_well(pair[1].id)) << "after " << second << " s";
    }
}

TEST_P(Duels, EveryPairAtEveryTierKeepsFightingAndNeverWindsUpTwoSignatures) {
    const auto duel = make(Duel::Ground::cluttered);
    Random random{static_cast<std::uint64_t>(GetParam())};
    for (std::size_t first = 0; first < roster.size(); ++first) {
        for (std::size_t second = 0; second < first; ++second) {
            for (Index tier = 0; tier < 3; ++tier) {
                SCOPED_TRACE(fmt::format("{} and {}, tier {}", roster.at(first), roster.at(second), tier));
                duel->restart();
                const auto enter = [&](std::size_t which, Vec2 offset) {
                    const Index breed = duel->breed(roster.at(which), tier);
                    return Fighter{*duel, breed, duel->add(breed, offset)};
                };
                const std::array pair{enter(tier == 1 ? second : first, {400, 0}),
                                      enter(tier == 1 ? first : second, {-400, 0})};
                play_bout(*duel, pair, random);
                pair[0].expect_to_have_fought();
                pair[1].expect_to_have_fought();
            }
        }
    }
}

}  // namespace
}  // namespace gwimun::test
