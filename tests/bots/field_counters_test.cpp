// How the Field's bots answer the signatures and the White Tiger's moves.
#include <gtest/gtest.h>

#include "bots/field_bot.hpp"
#include "field/player.hpp"
#include "rules/arena.hpp"

namespace gwimun::test {
namespace {

using content::MoveKind;

/// A bot that cannot fight back, and one elite that has only one move and neither walks nor touches.
struct Drill {
    Drill(const char* bot, Index breed, const content::MoveDef& move)
        : arena(unarmed, meadow(2400)), player(shipped().bots.at(bot), 1) {
        content::Breed& caster = arena.def(breed);
        caster.stats.speed = 0;
        caster.stats.damage = 0;
        caster.traits = {};
        std::erase_if(caster.moves, [&](const content::MoveDef& other) {
            return other.id != move.id && (move.kind != MoveKind::surface || other.kind != MoveKind::pool);
        });
        arena.world.elite(arena.add(breed, {350, 0}))->mind.phase = caster.rank == content::Rank::boss ? 2 : 0;
    }

    /// Damage, and a point for each tenth of a second that she is held, slowed or blinded.
    double harm_in(int seconds) {
        const combat::Afflictions& plight = arena.world.sorcery.afflictions;
        Time hindered = 0;
        for (int ticks = 0; ticks < seconds * ticks_per_second; ++ticks) {
            arena.tick(player.decide(arena.world));
            arena.world.player.health = arena.world.max_health();  // More health would make her careless.
            const Time now = arena.world.clocks.player.now;
            hindered += plight.held(now) || plight.slow.at(now) < 1 || now < plight.blind_until ? one_tick : 0;
        }
        return arena.damage_taken() + 10 * exact_seconds(hindered);
    }

    Arena arena;
    bots::FieldBot player;
};

/// Calls `check` with each signature of the first tier, and each move of the Tiger's, that does harm of its own.
void for_each_special_move(const auto& check) {
    const content::Bestiary& bestiary = shipped().bestiary;
    for (Index member = 0; member <= bestiary.named.roster_size; ++member) {
        const bool boss = member == bestiary.named.roster_size;
        const Index breed = boss ? bestiary.boss_breed() : bestiary.named_breed(member, 0);
        for (const content::MoveDef& move : bestiary.breeds[breed].moves) {
            if ((boss || move.signature) && move.kind != MoveKind::conjure && move.kind != MoveKind::roar) {
                SCOPED_TRACE(move.id);
                check(breed, move);
            }
        }
    }
}

TEST(Bots, TheSkilledOneCountersEverySignatureAndEveryMoveOfTheTigers) {
    int moves = 0;
    for_each_special_move([&](Index breed, const content::MoveDef& move) {
        constexpr int seconds = 40;
        const double ignored = Drill("idle", breed, move).harm_in(seconds);
        EXPECT_GT(ignored, 0);
        EXPECT_LE(Drill("skilled", breed, move).harm_in(seconds), ignored / 3);
        ++moves;
    });
    EXPECT_GE(moves, 16);
}

TEST(Bots, TheSkilledOneDashesOutOfEveryHoldOnceItHasNoticed) {
    for (const combat::Hold hold : {combat::Hold::frozen, combat::Hold::rooted, combat::Hold::charmed}) {
        Arena arena(unarmed);
        bots::FieldBot player(shipped().bots.at("skilled"), 1);
        const Index breed = arena.breed("gomokjang");
        arena.world.player.dash_ready_at = never;
        combat::Afflictions& plight = arena.world.sorcery.afflictions;
        plight.hold = hold;
        plight.held_by = {arena.add_caster(breed, "", {400, 0}), breed};
        plight.held_at = 0;
        plight.held_until = 2 * one_second;
        while (plight.held(arena.world.now())) {
            arena.tick(player.decide(arena.world));
        }
        EXPECT_GE(arena.world.now(), one_second / 4);
        EXPECT_LE(arena.world.now(), one_second / 2);
    }
}

TEST(Bots, ABlindedOneSeesOnlyWhatIsNearAndTheEyesInTheDark) {
    Arena arena(unarmed);
    arena.add("dokkaebi_low", {field::blind_sight - 10, 0});
    arena.add("dokkaebi_low", {field::blind_sight + 10, 0});
    const Id eyes = arena.add("amhonryeong", {0, 500});
    EXPECT_EQ(bots::look(arena.world).monsters.size(), 3U);

    arena.world.sorcery.afflictions.blind_until = never;
    const bots::Sight sight = bots::look(arena.world);
    EXPECT_EQ(sight.monsters.size(), 2U);
    EXPECT_EQ(sight.quarry.value_or(bots::Sight::Body{}).position, arena.world.horde.position[arena.row(eyes)]);
}

}  // namespace
}  // namespace gwimun::test
