// The White Tiger's chains, openings and changes of phase, in the Field.
#include "field/harm.hpp"
#include "rules/arena.hpp"
#include "support/tiger_trials.hpp"

namespace gwimun::test {
namespace {

using namespace field;

struct Meadow {
    Meadow(std::string_view move, int phase) {
        const Index breed = arena.breed("white_tiger");
        std::erase_if(arena.def(breed).moves, [&](const content::MoveDef& other) { return other.id != move; });
        tiger = arena.add(breed, {300, 0});
        arena.world.elite(tiger)->mind.phase = phase;
        arena.arm("talisman").range = 1;
    }

    content::MoveDef& move() { return arena.def(arena.breed("white_tiger")).moves[0]; }
    void tick(Vec2 way) { arena.tick({.move = way}); }
    void wound_to(std::size_t phase) {
        const float share = arena.content.bestiary.boss.phases.at(phase).below;
        arena.world.horde.health[arena.row(tiger)] = static_cast<int>(share * 225'000) - 1;
    }
    int strike() {
        const int before = arena.world.horde.health[arena.row(tiger)];
        hurt_monster(arena.world, arena.row(tiger), 0, 10, {});
        return before - arena.world.horde.health[arena.row(tiger)];
    }

    std::vector<combat::Patch> marked() const {
        std::vector<combat::Patch> all = arena.world.sorcery.patches;
        for (const Mark& mark : arena.world.marks) {
            all.push_back(
                {.spot = {mark.position}, .radius = arena.world.move_of(mark.origin).radius, .born = mark.born});
        }
        return all;
    }
    const combat::Mind& mind() const { return arena.world.elite(tiger)->mind; }
    Time now() const { return arena.world.now(); }
    Vec2 her() const { return arena.world.player.position; }
    bool has_floor(Vec2 at) const { return arena.world.terrain.is_free(at, arena.world.rules.player.radius); }
    std::size_t shots() const { return arena.world.shots.size(); }
    std::size_t remedies() const { return arena.world.drops.potions.size(); }
    int attacks() const { return static_cast<int>(arena.all<Attacked>().size()); }
    int damage_taken() const { return arena.damage_taken(); }
    int signs(combat::Sign::What what) const {
        return static_cast<int>(std::ranges::count(arena.all<combat::Sign>(), what, &combat::Sign::what));
    }

    Arena arena{unarmed};
    Id tiger{};
};

/// Her back is to the edge of the ground.
struct Brink : Meadow {
    Brink(std::string_view move, int phase) : Meadow(move, phase) {
        arena.world.player.position.x = 150;
        arena.world.horde.position[arena.row(tiger)].x = 450;
    }
};

TEST(WhiteTiger, AChainThatIsIgnoredHurtsOnceAndLeavesNoOpening) { expect_ignored_chains_to_hurt_once<Meadow>(); }
TEST(WhiteTiger, EveryLinkOfEveryChainCanBeDodgedOnFoot) { expect_dodged_chains_to_cost_nothing<Meadow>(); }
TEST(WhiteTiger, ADodgedPounceOpensItToDoubleDamage) { expect_a_winded_tiger_to_take_double<Meadow>("pounce"); }
TEST(WhiteTiger, SoDoesARushThatMeetsTheEdgeOfTheGround) { expect_a_winded_tiger_to_take_double<Brink>("rush"); }
TEST(WhiteTiger, ANewPhaseBlowsOutItsFireAndLeavesAPotion) { expect_a_new_phase_to_clear_the_air<Meadow>(); }

TEST(WhiteTiger, SheHasTimeToWalkOutFromUnderAPounceThatHit) {
    Meadow den("pounce", 0);
    while (den.damage_taken() == 0 && den.now() < 5 * one_second) {
        den.tick({});
    }
    den.arena.run(0.5);
    den.arena.run(2, {.move = {0, 1}});
    EXPECT_EQ(den.damage_taken(), den.move().damage);
}

TEST(WhiteTiger, ADashThroughTheClawsCountsAsADodge) {
    Meadow den("claws", 0);
    den.move().chain = {1};
    den.arena.run(exact_seconds(den.move().windup) - 0.05);
    den.arena.tick({.move = {1, 0}, .dash = true});
    den.arena.run(0.5);
    EXPECT_EQ(den.damage_taken(), 0);
    EXPECT_EQ(den.signs(combat::Sign::What::winded), 1);
}

}  // namespace
}  // namespace gwimun::test
