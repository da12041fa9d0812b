// The White Tiger's chains, openings and changes of phase, in the Station.
#include "station/precinct.hpp"
#include "station/walking.hpp"
#include "support/tiger_trials.hpp"

namespace gwimun::test {
namespace {

using content::px_per_metre;

struct Lobby {
    Lobby(std::string_view move, int phase, float from_wall = 8) {
        std::erase_if(rig.breed("white_tiger").moves, [&](const content::MoveDef& other) { return other.id != move; });
        rig.stand(in("atrium", from_wall, 7));
        tiger = rig.add_hunter("white_tiger", in("atrium", from_wall + (move == "claws" ? 4.2F : 6), 7));
        rig.actor(tiger).mind.phase = phase;
    }

    content::MoveDef& move() { return rig.breed("white_tiger").moves[0]; }
    void tick(Vec2 way) {
        rig.look.yaw = way == Vec2{} ? rig.look.yaw : degrees_of(way);
        rig.tick(way == Vec2{} ? Input{} : forward);
    }
    void wound_to(std::size_t phase) {
        Health& health = rig.actor(tiger).health;
        health.points =
            static_cast<int>(rig.content.bestiary.boss.phases.at(phase).below * static_cast<float>(health.most)) - 1;
    }
    int strike() {
        const int before = rig.actor(tiger).health.points;
        rig.hurt(tiger, 5);
        return before - rig.actor(tiger).health.points;
    }

    std::vector<combat::Patch> marked() const {
        std::vector<combat::Patch> all = rig.world.sorcery.patches;
        for (const Mark& mark : rig.world.marks) {
            all.push_back({.spot = {flat(mark.at) * px_per_metre},
                           .radius = mark.radius * px_per_metre,
                           .born = mark.falls.began});
        }
        return all;
    }
    const combat::Mind& mind() const { return rig.world.find(tiger)->mind; }
    Time now() const { return rig.world.now(); }
    Vec2 her() const { return flat(rig.body.at) * px_per_metre; }
    Rect floor() const { return rig.world.building.rooms[room_named("atrium")].box.footprint(); }
    bool has_floor(Vec2 at) const { return floor().grown(-0.6F).contains(at / px_per_metre); }
    std::size_t shots() const { return rig.world.missiles.size(); }
    std::size_t remedies() const { return rig.world.pickups.size(); }
    int attacks() const { return rig.count<Attacked>(); }
    int damage_taken() const { return rig.damage_to(Id::player); }
    int signs(combat::Sign::What what) const {
        return static_cast<int>(std::ranges::count(rig.all<combat::Sign>(), what, &combat::Sign::what));
    }

    Precinct rig;
    Id tiger{};
};

/// Her back is to the wall.
struct Corner : Lobby {
    Corner(std::string_view move, int phase) : Lobby(move, phase, 3) {}
};

TEST(StationTiger, AChainThatIsIgnoredHurtsOnceAndLeavesNoOpening) { expect_ignored_chains_to_hurt_once<Lobby>(); }
TEST(StationTiger, EveryLinkOfEveryChainCanBeDodgedOnFoot) { expect_dodged_chains_to_cost_nothing<Lobby>(); }
TEST(StationTiger, ADodgedPounceOpensItToDoubleDamage) { expect_a_winded_tiger_to_take_double<Lobby>("pounce"); }
TEST(StationTiger, SoDoesARushThatMeetsAWall) { expect_a_winded_tiger_to_take_double<Corner>("rush"); }
TEST(StationTiger, ANewPhaseBlowsOutItsFireAndLeavesAKit) { expect_a_new_phase_to_clear_the_air<Lobby>(); }

TEST(StationTiger, NoMoveKillsAStillPlayerFromFullHealth) {
    const std::vector<content::MoveDef> moves = Precinct().breed("white_tiger").moves;
    for (const content::MoveDef& move : moves) {
        if (move.kind == content::MoveKind::roar) {
            continue;  // It only calls others.
        }
        Lobby den(move.id, 2);
        den.move().cooldown = 60 * one_second;
        den.rig.breed("white_tiger").stats.speed = 0;
        den.rig.breed("white_tiger").stats.damage = 0;
        den.rig.run(9);
        EXPECT_GT(den.damage_taken(), 0) << move.id;
        EXPECT_GT(den.rig.world.player.health.points, 0) << move.id;
    }
}

TEST(StationTiger, AtArmsLengthItTurnsFromBitingToItsClaws) {
    Lobby den("claws", 0);
    den.rig.toughen();
    den.rig.run(3 * to_seconds(den.move().cooldown));
    const auto attacks = den.rig.all<Attacked>();
    EXPECT_GT(std::ranges::count(attacks, no_index, &Attacked::move), 0);
    EXPECT_GE(std::ranges::count(attacks, Index{0}, &Attacked::move), 3);
}

TEST(StationTiger, NoRushTakesItOutOfItsHall) {
    Lobby den("rush", 2);
    den.rig.toughen();
    den.move().cooldown = 0;
    for (const content::OpeningDef& opening : den.rig.world.building.openings) {
        const auto side =
            static_cast<std::size_t>(std::ranges::find(opening.rooms, room_named("atrium")) - opening.rooms.begin());
        if (side < 2 && opening.walkable()) {
            den.rig.stand(beside(opening, side, 0.6F));
            place(den.rig.world, den.rig.actor(den.tiger), beside(opening, side, 7));
            EXPECT_FALSE(
                den.rig.run_until(5, [&] { return !den.floor().contains(flat(den.rig.actor(den.tiger).body.at)); }));
        }
    }
    EXPECT_GT(den.attacks(), 2);
}

}  // namespace
}  // namespace gwimun::test
