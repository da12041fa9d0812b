#pragma once

#include <gtest/gtest.h>

#include "combat/hunt.hpp"
#include "core/angle.hpp"

// What the White Tiger's hunt must do in either mode. A `Den` is one mode's run, with the player and a Tiger that has
// only the named move. It speaks in px, and shows marked ground as patches.
namespace gwimun::test {

struct Chain {
    const char* move;
    int phase;
    int links;
    bool winds;
};

inline constexpr std::array chains{Chain{"claws", 0, 2, true},  Chain{"claws", 1, 3, true}, Chain{"pounce", 0, 1, true},
                                   Chain{"pounce", 2, 3, true}, Chain{"rush", 0, 1, false}, Chain{"rush", 1, 2, false}};

/// The shortest walk off the marked ground, or none if she is off it. Of equal ones she takes one to the side.
template <class Den>
Vec2 way_out(const Den& den) {
    constexpr float margin = 14;
    const std::vector<combat::Patch> marked = den.marked();
    for (int stride = 0; stride < 30; ++stride) {
        for (int way = 0; way < 16; ++way) {
            const Vec2 step = direction(90 + 22.5F * static_cast<float>(way));
            const Vec2 at = den.her() + step * (10 * static_cast<float>(stride));
            if (den.has_floor(at) &&
                std::ranges::none_of(marked, [&](const combat::Patch& patch) { return patch.covers(at, margin); })) {
                return stride == 0 ? Vec2{} : step;
            }
        }
    }
    return {};
}

/// Plays one chain. If she dodges, it is on foot, and only after a third of a second's thought at each tell.
template <class Den>
void play_chain(Den& den, bool dodges) {
    for (int tick = 0; tick < 5 * ticks_per_second && den.mind().combo.move == no_index; ++tick) {
        den.tick({});
    }
    ASSERT_NE(den.mind().combo.move, no_index) << "it never began";
    for (int tick = 0; tick < 10 * ticks_per_second && den.mind().combo.move != no_index; ++tick) {
        const std::vector<combat::Patch> marked = den.marked();
        const bool has_seen = !marked.empty() && den.now() >= marked.back().born + one_second / 3;
        den.tick(dodges && has_seen ? way_out(den) : Vec2{});
    }
    ASSERT_EQ(den.mind().combo.move, no_index) << "it never ended";
}

template <class Den>
void expect_ignored_chains_to_hurt_once() {
    for (const Chain& chain : chains) {
        SCOPED_TRACE(testing::Message() << chain.move << " in phase " << chain.phase);
        Den den(chain.move, chain.phase);
        play_chain(den, false);
        EXPECT_EQ(den.attacks(), 1);
        EXPECT_EQ(den.signs(combat::Sign::What::winded), 0);
        while (den.mind().occupied(den.now() + one_tick)) {
            den.tick({});
        }
        EXPECT_GE(den.damage_taken(), 30);
        EXPECT_LE(den.damage_taken(), 45);
    }
}

template <class Den>
void expect_dodged_chains_to_cost_nothing() {
    for (const Chain& chain : chains) {
        SCOPED_TRACE(testing::Message() << chain.move << " in phase " << chain.phase);
        Den den(chain.move, chain.phase);
        play_chain(den, true);
        EXPECT_EQ(den.damage_taken(), 0);
        const int crashes = den.signs(combat::Sign::What::crashed);
        EXPECT_TRUE(den.attacks() == chain.links || (crashes == 1 && !chain.winds)) << den.attacks() << " links";
        EXPECT_EQ(den.signs(combat::Sign::What::winded), chain.winds ? 1 : crashes);
    }
}

template <class Den>
void expect_a_winded_tiger_to_take_double(const char* move) {
    Den den(move, 0);
    const int usual = den.strike();
    play_chain(den, true);
    EXPECT_EQ(den.signs(combat::Sign::What::winded), 1);
    const Time began = den.now();
    while (den.strike() == 2 * usual && den.now() < began + 10 * one_second) {
        den.tick({});
    }
    EXPECT_NEAR(to_seconds(den.now() - began), 2.4, 0.05);
    EXPECT_EQ(den.strike(), usual);
    EXPECT_EQ(den.damage_taken(), 0);
}

template <class Den>
void expect_a_new_phase_to_clear_the_air() {
    for (const char* move : {"ring", "claws", "falling_fire"}) {
        SCOPED_TRACE(move);
        Den den(move, 1);
        den.move().cooldown = 0;  // So that it goes on before it has walked up to her.
        for (int tick = 0; tick < 5 * ticks_per_second && den.marked().size() + den.shots() == 0; ++tick) {
            den.tick({});
        }
        ASSERT_GT(den.marked().size() + den.shots(), 0U);
        const std::size_t remedies = den.remedies();
        den.wound_to(2);
        for (int tick = 0; tick < 2 * ticks_per_second; ++tick) {
            den.tick({});
            ASSERT_EQ(den.marked().size() + den.shots(), 0U) << "tick " << tick;
            EXPECT_TRUE(tick > 0 || den.remedies() == remedies + 1);
        }
        EXPECT_EQ(den.damage_taken(), 0);
        for (int tick = 0; tick < 20 * ticks_per_second && den.marked().size() + den.shots() == 0; ++tick) {
            den.tick({});
        }
        EXPECT_GT(den.marked().size() + den.shots(), 0U) << "it fights on";
    }
}

}  // namespace gwimun::test
