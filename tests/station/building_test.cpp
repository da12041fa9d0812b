// Doors, the lift and the missions.
#include <gtest/gtest.h>

#include <set>

#include "station/ally.hpp"
#include "station/doors.hpp"
#include "station/geometry.hpp"
#include "station/interaction.hpp"
#include "station/lift.hpp"
#include "station/missions.hpp"
#include "station/precinct.hpp"
#include "station/senses.hpp"
#include "station/walking.hpp"
#include "tools/simulate.hpp"

namespace gwimun::test {
namespace {

using content::Blocks;
using content::OpeningDef;
using Kind = content::FixtureDef::Kind;

TEST(StationDoors, SwingAwayFromHerAndStopShotsAndSightOnlyWhileShut) {
    Precinct rig;
    const Index door = opening_between("restroom", "hall_1f");
    const OpeningDef& opening = rig.world.building.openings[door];
    const auto passes = [&](const OpeningDef& way, Blocks what) {
        return !trace(rig.world, raised(beside(way, 0, 1), 1), raised(beside(way, 1, 1), 1), what);
    };
    for (const std::size_t side : {0U, 1U}) {
        EXPECT_FALSE(passes(opening, Blocks::shots) || passes(opening, Blocks::sight));
        rig.stand(beside(opening, side, 1.5F));
        rig.look_at(opening.middle());
        rig.run(2, pressing(Action::use));
        EXPECT_EQ(rig.world.doors[door].open, side == 0 ? opening.swing[1] : -opening.swing[0]);
        EXPECT_TRUE(passes(opening, Blocks::bodies));
        rig.run(2, pressing(Action::use));
    }
    const OpeningDef& barred = rig.world.building.openings[opening_between("cells", "cell_1")];
    EXPECT_TRUE(passes(barred, Blocks::shots));
    EXPECT_FALSE(passes(barred, Blocks::bodies));
}

TEST(StationDoors, StopOnABodyAsTheyCloseAndShutOnceItHasGone) {
    for (const bool monster : {false, true}) {
        Precinct rig;
        const Index door = opening_between("restroom", "hall_1f");
        const Vec3 doorway = rig.world.building.openings[door].at;
        rig.open_wide(door);
        if (monster) {
            Actor& reeling = rig.actor(rig.add_post(doorway));  // Or it would throw the door open again.
            reeling.doing = Doing::flinching;
            reeling.spell = Spell::from(rig.world.now(), 10 * one_second);
        } else {
            rig.stand(doorway);
        }
        close_door(rig.world, door);
        rig.run(3);
        EXPECT_GT(rig.world.doors[door].open, 10);
        EXPECT_LT(distance(monster ? rig.world.actors.back().body.at : rig.body.at, doorway), 0.01F);
        rig.world.actors.resize(1);
        rig.stand(rig.world.building.start);
        rig.run(1);
        EXPECT_TRUE(rig.world.doors[door].shut());
    }
}

TEST(StationDoors, AreBatteredInUnlessLockedAndAMaidenNeedsNoBlow) {
    for (const auto& [sprite, locked] :
         {std::pair{"dokkaebi_low", false}, {"maiden_low", false}, {"maiden_low", true}}) {
        Precinct rig;
        const Index door = opening_between("restroom", "hall_1f");
        const OpeningDef& opening = rig.world.building.openings[door];
        rig.world.doors[door].locked = locked;
        rig.stand(beside(opening, 0, 4));
        const Id id = rig.add_hunter(sprite, beside(opening, 1, 2));
        EXPECT_EQ(rig.run_until(10, [&] { return rig.actor(id).body.room == rig.body.room; }), !locked);
        EXPECT_EQ(rig.count<DoorMoved>(), rig.breed(sprite).manner.glides ? 0 : rig.rules.monsters.blows_to_break_in);
    }
}

TEST(StationDoors, ABoltIsDrawnFromOneSideOnly) {
    Precinct rig;
    const Index door = opening_between("stairs_up", "hall_1f");
    const OpeningDef& opening = rig.world.building.openings[door];
    for (const std::size_t side : {0U, 1U}) {
        rig.restart();
        rig.stand(beside(opening, side, 1));
        rig.look_at(opening.middle());
        rig.run(1, pressing(Action::use));
        EXPECT_EQ(rig.world.doors[door].shut(), opening.rooms.at(side) != opening.bolted_in);
    }
}

/// Walks her into the car from the ground floor.
void board(Precinct& rig) {
    const Vec3 button = rig.fixture(Kind::lift_button, "hall_1f").handle;
    ASSERT_FALSE(rig.use(button)) << "it needs power";
    rig.power_up();
    ASSERT_TRUE(rig.use(button));
    rig.run(exact_seconds(rig.rules.works.lift_doors));
    rig.stand(beside(rig.world.building.openings[rig.world.lift.landing], 1, 1), -90);
    ASSERT_TRUE(rig.run_until(3, [&] { return rig.body.at.z < car(rig.world).centre().z; }, forward));
    rig.run(0.5);
}

void choose_floor(Precinct& rig, bool up) {
    rig.look = {90, up ? 20.0F : -20.0F};
    rig.tick(pressing(Action::use));
    ASSERT_EQ(rig.world.lift.calls.size(), 1U);
}

/// Whether all who ride are inside the car and out of its walls, and every door is shut.
bool rides_safely(const World& world) {
    const auto safe = [&](const Body& body) {
        return car(world).grown(0.001F).contains(body.at) && body.at.y + body.height <= car(world).high.y + 0.001F &&
               depth_in_solids(world, body) < 0.1F;
    };
    return safe(world.player.body) && std::ranges::all_of(world.doors, &Door::shut) &&
           std::ranges::all_of(world.actors,
                               [&](const Actor& one) { return one.doing == Doing::caged || safe(one.body); });
}

TEST(StationFaults, AHundredLiftRidesCrushAndDropNothing) {
    Precinct rig({.furnished = true});
    World& world = rig.world;
    ASSERT_NO_FATAL_FAILURE(board(rig));
    rig.rules.monsters.corpse = rig.rules.works.lift_doors + from_seconds(5 / rig.rules.works.lift_speed);
    rig.arm(Gun::pistol, 100);
    const auto on_car_floor = [&](Vec2 offset) { return at_height(flat(car(world).centre()) + offset, world.lift.y); };
    world.pickups = {{{Item::first_aid, 1}, on_car_floor({-1.2F, -1.2F})}};
    Random random{7};
    for (int ride = 0; ride < 100; ++ride) {
        SCOPED_TRACE(ride);
        const OpeningDef& landing = world.building.openings[world.lift.landing];
        rig.stand(on_car_floor({}));
        ASSERT_TRUE(rig.run_until(5, [&] { return world.doors[world.lift.landing].open == 1; }));
        world.actors.resize(1);
        const bool up =
            next_landing(world, false) == no_index || (next_landing(world, true) != no_index && ride % 3 == 0);
        ASSERT_NO_FATAL_FAILURE(choose_floor(rig, up));
        if (ride % 5 == 0) {
            rig.run(random.between(0, 0.9F) * to_seconds(rig.rules.works.lift_doors));
            rig.stand(landing.at);
            EXPECT_FALSE(rig.run_until(3, [&] { return world.lift.moving; }));
            EXPECT_LT(distance(rig.body.at, landing.at), 0.5F);
            rig.stand(on_car_floor({}));
        }
        const float east = random.between(-0.4F, 0.4F);
        rig.hurt(rig.add("dokkaebi_low", on_car_floor({east, random.between(-1, 1.45F)})), 1e6F);
        ASSERT_TRUE(rig.run_until(5, [&] { return world.lift.moving; }));
        const Vec2 move = direction(random.between(0, 360));
        for (int ticks = 0; world.lift.moving && ticks < 10'000; ++ticks) {
            rig.tick(random.chance(0.05F) ? pressing(Action::jump, move) : Input{.move = move});
            ASSERT_TRUE(ticks < 3 || rides_safely(world)) << "tick " << ticks;
        }
        EXPECT_EQ(world.lift.y, landing.at.y + (up ? content::storey : -content::storey));
        ASSERT_NEAR(world.pickups[0].at.y, world.lift.y, 0.002);
    }
    EXPECT_EQ(rig.count<PlayerHurt>(), 0);
}

TEST(StationLift, TakesTheShamanTooAndComesWhenCalled) {
    Precinct rig({.furnished = true});
    World& world = rig.world;
    ASSERT_NO_FATAL_FAILURE(board(rig));
    rig.bring_shaman(in("hall_1f", 22, 1.5F));
    rig.run(5);
    ASSERT_NO_FATAL_FAILURE(choose_floor(rig, true));
    ASSERT_TRUE(rig.run_until(30, [&] { return rig.count<LiftMoved>() == 2; }));
    EXPECT_NEAR(ally(world).body.at.y, content::storey, 0.01);
    rig.bring_shaman(in("hall_b1", 22, 1.5F));
    ASSERT_TRUE(rig.use(rig.fixture(Kind::lift_button, "hall_b1").handle));
    EXPECT_TRUE(rig.run_until(30, [&] { return stands_open(world, landing_near(world, rig.body.at.y)); }));
}

/// Whether she could walk and ride there from the start, with the keys that she has.
bool can_get_to(const World& world, Vec3 place) {
    std::vector<float> tolls(world.doors.size());
    for (Index index = 0; index < tolls.size(); ++index) {
        const OpeningDef& opening = world.building.openings[index];
        const bool gives = opening.leaf != no_index && opening.lock != content::Lock::bolt &&
                           offer(world, {Target::Kind::door, index})->refusal == Offer::Refusal::none;
        tolls[index] = gives || stands_open(world, index) ? 0 : no_way;
    }
    const Vec3 floor = at_height(flat(place), world.building.rooms[world.building.room_at(place)].box.low.y);
    const Vec3 landing = beside(world.building.openings[landing_near(world, floor.y)], 1, 1);
    return world.mesh->find(world.powered() ? landing : world.building.start, floor, tolls).complete;
}

/// Does one step of an objective, if that can be done now.
void attempt(Precinct& rig, Objective objective) {
    World& world = rig.world;
    const Goal wanted = goal(world, objective);
    const Vec3 cell_door = world.building.openings[opening_between("cells", "cell_3")].middle();
    if (wanted.done()) {
        return;
    }
    if (objective == Objective::hold_out) {
        rig.run(0.2);
    } else if (objective == Objective::shaman) {
        EXPECT_TRUE(!can_get_to(world, world.building.prison) || rig.use(cell_door));
    } else if (objective == Objective::tiger && world.director.schedule.boss_sent) {
        rig.stand(world.mesh->nearest(in("atrium", 8, 11)).at);
        EXPECT_TRUE(rig.run_until(60, [&] { return rig.hurt(world.actors.back().id, 1e8F); }));
    } else if (objective == Objective::leave && wanted.place) {
        rig.stand(beside(world.building.openings[opening_between("atrium", "porch")], 0, 1), 90);
        EXPECT_TRUE(rig.run_until(30, [&] { return world.over(); }, forward));
    } else if (wanted.place && can_get_to(world, *wanted.place)) {
        EXPECT_TRUE(rig.use(*wanted.place) || (objective == Objective::shutter && !world.powered()))
            << objective_names.at(static_cast<std::size_t>(objective));
    }
}

TEST(StationFaults, TheMissionsCanBeFinishedInAnyOrderWithAnySeed) {
    std::set<std::vector<Objective>> orders;
    for (std::uint64_t seed = 1; seed <= 24; ++seed) {
        SCOPED_TRACE(seed);
        Precinct rig({.run = {.seed = seed, .invulnerable = true}, .furnished = true});
        rig.rules.works.generator_starts = one_second;
        rig.content.bestiary.boss.arrives = seed % 3 == 0 ? 0 : rig.content.bestiary.boss.arrives;
        rig.breed("white_tiger").moves.clear();
        Random random{seed};
        const auto& done = rig.world.missions.done;
        for (int tries = 0; tries < 2000 && !rig.world.over(); ++tries) {
            const bool rest_done = std::ranges::count(done, false) == 1;
            attempt(rig, rest_done ? Objective::leave : static_cast<Objective>(random.below(done.size() - 1)));
        }
        ASSERT_EQ(rig.world.tally.outcome, Outcome::cleared);
        EXPECT_EQ(rig.count<ObjectiveDone>(), std::ssize(done));
        EXPECT_EQ(rig.count<MissionDone>(), mission_count);
        EXPECT_EQ(rig.count<PowerCameOn>(), 1);
        std::vector<Objective> order;
        for (const auto& event : rig.all<ObjectiveDone>()) {
            order.push_back(event.objective);
        }
        orders.insert(order);
    }
    EXPECT_GT(orders.size(), 20U);
}

TEST(StationFaults, ABotOnFootFinishesTheMissions) {
    for (std::uint64_t seed = 1; seed <= 2; ++seed) {
        Precinct rig({.run = {.seed = seed, .invulnerable = true}, .furnished = true});
        rig.rules.tiger.health_share /= 10;
        tools::simulate(rig.world, tools::find_bot(rig.content, "skilled"));
        EXPECT_EQ(rig.world.tally.outcome, Outcome::cleared) << tools::summary(rig.world);
    }
}

TEST(StationMissions, OneDoneEarlyWaitsForThoseBeforeIt) {
    Precinct rig({.run = {.invulnerable = true}, .furnished = true});
    for (const Objective objective : {Objective::fuses, Objective::fuses, Objective::generator}) {
        attempt(rig, objective);
    }
    EXPECT_FALSE(rig.use(rig.fixture(Kind::locker, "generator").handle));
    rig.run(exact_seconds(rig.rules.works.generator_starts));
    attempt(rig, Objective::rifle);
    EXPECT_TRUE(rig.player.inventory.owns(Gun::rifle));
    EXPECT_EQ(rig.count<MissionDone>(), 0);
    EXPECT_EQ(goals(rig.world).front().objective, Objective::flashlight);
    for (const Objective objective : {Objective::duty_key, Objective::lobby_locker, Objective::flashlight}) {
        attempt(rig, objective);
    }
    EXPECT_EQ(rig.count<MissionDone>(), 2);
    EXPECT_EQ(goals(rig.world).front().objective, Objective::code);
}

TEST(StationFaults, NoWayAcrossThePorchMissesTheEnd) {
    Precinct rig;
    const content::RoomDef& porch = rig.world.building.rooms[room_named("porch")];
    for (const float east : {0.45F, porch.box.footprint().size.x / 2, porch.box.footprint().size.x - 0.45F}) {
        rig.restart();
        rig.stand(in("porch", east, 0.5F), 90);
        rig.run(4, forward);
        EXPECT_EQ(rig.world.tally.outcome, Outcome::cleared) << east;
        EXPECT_TRUE(porch.box.contains(rig.body.chest()));
    }
}

}  // namespace
}  // namespace gwimun::test
