// The Station as a ground for support/duels_test.cpp, and what its walls, doors and floors do to the signatures.
#include <fmt/core.h>

#include <algorithm>

#include "station/barriers.hpp"
#include "station/doors.hpp"
#include "station/geometry.hpp"
#include "station/precinct.hpp"
#include "station/stage.hpp"
#include "station/walking.hpp"
#include "support/duel.hpp"

namespace gwimun::test {
namespace {

using content::px_per_metre;
using What = combat::Sign::What;

/// The garage is the only room long enough, and it stands in water.
void drain(StationRules& rules) {
    for (content::FinishDef& finish : rules.building.finishes) {
        finish.footing = content::Footing::concrete;
    }
}

class StationDuel final : public Duel {
public:
    StationDuel(std::uint64_t seed, Ground ground)
        : rig({.run = {.seed = seed}, .furnished = ground == Ground::cluttered, .build = drain}),
          start_(in("garage", ground == Ground::wall_behind ? 2 : 18, 7)) {
        StationDuel::restart();
    }

    void restart() override { restart_at(start_); }

    void restart_at(Vec3 place, float yaw = 0) {
        rig.restart();
        rig.stand(place, yaw);
        rig.toughen();
        rig.arm(Gun::rifle, 90);
        bestiary().breeds = shipped().bestiary.breeds;
        record = {};
    }

    void tick(const Keys& keys) override {
        if (keys.aim) {
            rig.look = {degrees_of(*keys.aim), -8};
        }
        const Vec2 ahead = direction(rig.look.yaw);
        Input input{.move = {dot(keys.move, perpendicular(ahead)), dot(keys.move, ahead)}, .look = rig.look};
        input.held.set(Action::fire, keys.aim.has_value());
        input.pressed.set(Action::shove, keys.struggle);
        step(world, input);
        note<WoundUp, Attacked, ShotFired, PlayerHurt>(world.events);
        record.slowest = std::min(record.slowest, rig.player.legs.slow.at(now()));
    }

    content::Bestiary& bestiary() override { return rig.content.bestiary; }
    const combat::Stage& stage() const override { return stage_; }
    float walk() const override { return world.rules.player.walk * px_per_metre; }

    Id add(Index breed, Vec2 offset) override {
        return add_monster(world, breed, rig.body.at + at_height(offset / px_per_metre, 0)).id;
    }
    const combat::Mind& mind(Id id) override { return rig.actor(id).mind; }
    int& health(Id id) override { return rig.actor(id).health.points; }
    int strike(Id id, int damage) override {
        rig.hurt(id, static_cast<float>(damage));
        return combat::damage_through(static_cast<float>(damage), 0, rig.actor(id).health.defence);
    }
    void push(Id id, Vec2 way) override { rig.actor(id).shoved += way; }
    bool stands_well(Id id) override {
        const Body& body = rig.actor(id).body;
        return depth_in_solids(world, body) < 0.1F && find_path(world, body.at, rig.body.at).complete;
    }
    /// A time warp, with her arm still out from the last shove.
    void hamper() override {
        rig.player.warp.spell = Spell::from(world.real_now(), one_second);
        rig.player.combat.handling = Handling::shove;
        rig.player.combat.spell = Spell::from(world.clocks.player.now, one_second);
    }

    Precinct rig;
    World& world = rig.world;

private:
    Stage stage_{world};
    Vec3 start_;
};

INSTANTIATE_TEST_SUITE_P(Station, Duels, testing::Values(1));

struct Signature {
    const char* named;
    std::vector<std::string_view> moves;
};

/// All that hurt, hold, slow or blind.
std::vector<Signature> harmful() {
    return {{"hongkakchu", {"charge"}},   {"hanwolryeong", {"ice"}},
            {"hanwolryeong", {"frost"}},  {"amhonryeong", {"gloom"}},
            {"heuiguryeong", {"ambush"}}, {"hyeolmihowang", {"charm"}},
            {"gomokjang", {"roots"}},     {"simyeongaek", {"flood", "surface"}}};
}

bool has_suffered(const Duel& duel) {
    return duel.record.damage > 0 || duel.record.slowest < 1 || duel.count(What::held) > 0 ||
           duel.sorcery().afflictions.blind_until > 0;
}

/// It is begun at her where she stands, and she is at `refuge` when it lands.
bool follows_her(StationDuel& duel, const Signature& signature, Vec2 offset, Vec3 refuge) {
    const Id id = duel.add_caster(signature.named, signature.moves, offset);
    duel.run_until(4, [&] { return duel.record.tells.size() == signature.moves.size(); });
    for (content::MoveDef& move : duel.bestiary().breeds[duel.rig.actor(id).breed].moves) {
        move.range = 0;
    }
    duel.rig.stand(refuge);
    duel.record = {};
    duel.world.sorcery.afflictions = {};
    duel.run(2.5);
    return has_suffered(duel);
}

TEST(StationSignatures, NoneHurtsThroughAWallOrAShutDoor) {
    StationDuel duel(1, Duel::Ground::open);
    const std::vector<Signature> signatures = harmful();
    std::size_t turn = 0;
    std::size_t felt_in_the_open = 0;
    for (const Barrier& barrier : barriers_of(duel.world.building)) {
        const Signature& signature = signatures[turn++ % signatures.size()];
        const Vec3 across = at_height(barrier.side * 0.45F, 0);
        duel.restart_at(barrier.at + across);
        const bool through = follows_her(duel, signature, barrier.side * 70, barrier.at - across);
        EXPECT_FALSE(through) << fmt::format("{} at [{}, {}, {}]", signature.moves.back(), barrier.at.x, barrier.at.y,
                                             barrier.at.z);
        if (turn <= 3 * signatures.size()) {
            duel.restart_at(barrier.at + across);
            felt_in_the_open += follows_her(duel, signature, barrier.side * 70, barrier.at + across) ? 1U : 0U;
        }
    }
    EXPECT_GE(felt_in_the_open, 3 * signatures.size() - 2);
}

TEST(StationSignatures, NoneHurtsThroughAFloorOrFollowsTheLift) {
    StationDuel duel(1, Duel::Ground::open);
    const Vec3 hall = beside(duel.world.building.openings[opening_between("hall_1f", "atrium")], 0, 1.5F);
    for (const Signature& signature : harmful()) {
        for (const float rise : {-content::storey, 0.0F, content::storey}) {
            duel.restart_at(hall);
            EXPECT_EQ(follows_her(duel, signature, {200, 0}, raised(hall, rise)), rise == 0) << signature.moves.back();
        }
    }
    for (const float rise : {0.0F, content::storey}) {
        duel.restart();
        const Vec3 in_car = at_height(flat(car(duel.world).centre()), duel.world.lift.y);
        duel.rig.stand(in_car);
        duel.world.doors[duel.world.lift.landing] = {1, 1};
        duel.world.lift.closes_at = never;
        const Id id = duel.add_caster("amhonryeong", {"gloom"}, {0, 110});
        ASSERT_TRUE(duel.run_until(1, [&] { return duel.mind(id).moves[0].winding_up(); }));
        duel.world.lift.y = duel.world.lift.was = in_car.y + rise;
        duel.rig.stand(raised(in_car, rise));
        duel.run(2);
        EXPECT_EQ(has_suffered(duel), rise == 0);
    }
}

TEST(StationSignatures, AWardedDoorStopsAChargeAndAnAmbush) {
    StationDuel duel(1, Duel::Ground::open);
    const Index index = opening_between("atrium", "workshop");
    const content::OpeningDef& door = duel.world.building.openings[index];
    for (const Signature& signature : {harmful()[0], harmful()[4]}) {
        for (const bool warded : {false, true}) {
            SCOPED_TRACE(fmt::format("{}, warded {}", signature.moves[0], warded));
            duel.restart_at(beside(door, 1, 2), 180);
            duel.rig.open_wide(index);
            const Id id = duel.add_caster(signature.named, signature.moves, door.normal * -240);
            duel.run(0.3);
            ASSERT_EQ(duel.record.tells.size(), 1U);
            if (warded) {
                duel.world.doors[index] = {.warded_until = never};
            }
            duel.run(2.5);
            EXPECT_EQ(has_suffered(duel), !warded);
            EXPECT_EQ(duel.count(What::landed), warded ? 0 : 1);
            EXPECT_EQ(duel.rig.actor(id).body.room, door.rooms[warded ? 0 : 1]);
            EXPECT_EQ(duel.count(What::crashed), warded && signature.moves[0] == "charge" ? 1 : 0);
        }
    }
}

testing::AssertionResult is_well_placed(const World& world, const Body& body) {
    const Index room = world.building.room_at(body.at);
    const bool in_doorway = std::ranges::any_of(world.building.openings, [&](const content::OpeningDef& opening) {
        return opening.moves() && opening.hole(body.radius).contains(raised(body.at, 0.5F));
    });
    if (room == no_index || world.building.rooms[room].kind == content::RoomDef::Kind::shaft || in_doorway ||
        depth_in_solids(world, body) > body.radius - 0.25F) {
        return testing::AssertionFailure() << fmt::format("at [{}, {}, {}], {} m deep", body.at.x, body.at.y, body.at.z,
                                                          depth_in_solids(world, body));
    }
    return testing::AssertionSuccess();
}

/// Returns how many bodies were put somewhere.
int expect_good_places(StationDuel& duel, const Signature& signature, Vec2 offset) {
    const Id id = duel.add_caster(signature.named, signature.moves, offset);
    const bool came = duel.run_until(signature.moves.size() == 1 ? 1.2 : 4, [&] {
        return duel.count(What::appeared) > 0 || !duel.sorcery().conjured.empty();
    });
    for (const combat::Conjured& thing : duel.sorcery().conjured) {
        EXPECT_TRUE(is_well_placed(duel.world, duel.rig.actor(thing.id).body)) << signature.moves.back();
    }
    if (duel.count(What::appeared) > 0) {
        EXPECT_TRUE(is_well_placed(duel.world, duel.rig.actor(id).body)) << signature.moves.back();
    }
    return came ? 1 : 0;
}

TEST(StationSignatures, NothingIsPutInASolidADoorwayOrTheLift) {
    StationDuel duel(1, Duel::Ground::cluttered);
    const std::vector<Signature> signatures{
        harmful()[4], harmful()[7], {"hyeolmihowang", {"doubles"}}, {"gomokjang", {"trees"}}};
    int placed = 0;
    int tried = 0;
    for (const content::OpeningDef& door : duel.world.building.openings) {
        for (std::size_t turn = 0; turn < 4 * signatures.size() && door.moves(); ++turn, ++tried) {
            const std::size_t side = turn % 2;
            const Vec3 place = beside(door, side, turn % 4 < 2 ? 0.45F : 1.6F);
            duel.restart_at(place, degrees_of(flat(place - door.at)));
            duel.world.lift.y = duel.world.lift.was = door.at.y;
            placed += expect_good_places(duel, signatures[turn / 4], unit(flat(place - door.at)) * 35);
        }
    }
    EXPECT_GT(placed, tried / 2);
}

TEST(StationSignatures, GloomPutsOutTheLampsOfItsRoomUntilItClears) {
    StationDuel duel(1, Duel::Ground::open);
    duel.restart_at(in("atrium", 4, 7));
    duel.rig.power_up();
    std::ranges::fill(duel.world.switched_on, 1);
    const Id id = duel.add_caster("amhonryeong", {"gloom"}, {300, 0});
    duel.run(2);
    EXPECT_FALSE(duel.world.lit(room_named("atrium")));
    EXPECT_TRUE(duel.world.lit(room_named("hall_1f")));
    duel.strike(id, 10'000);
    duel.run(1.1);
    EXPECT_TRUE(duel.world.lit(room_named("atrium")));
}

TEST(StationPractice, ABoutIsWonOnceTheLastDeathHasPlayedAndNoFlameOutlivesIt) {
    const Index breed = shipped().bestiary.named_breed(0, 0);
    Precinct rig({.run = {.practice = {breed, no_index}}});
    rig.toughen();
    ASSERT_TRUE(rig.run_until(30, [&] { return !rig.world.missiles.empty(); }));
    rig.hurt(rig.all<Spawned>().at(0).who.id, 1e6F);
    rig.tick();
    EXPECT_TRUE(rig.world.missiles.empty());
    EXPECT_FALSE(rig.run_until(exact_seconds(rig.rules.monsters.corpse) - 0.1, [&] { return rig.world.over(); }));
    rig.run(0.2);
    EXPECT_EQ(rig.world.tally.outcome, Outcome::cleared);
}

}  // namespace

std::unique_ptr<Duel> Duel::make(std::uint64_t seed, Ground ground) {
    return std::make_unique<StationDuel>(seed, ground);
}

}  // namespace gwimun::test
