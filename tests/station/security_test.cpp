#include <gtest/gtest.h>

#include <algorithm>

#include "content/station/security_rules.hpp"
#include "station/breakage.hpp"
#include "station/cameras.hpp"
#include "station/geometry.hpp"
#include "station/hearing.hpp"
#include "station/nav_mesh.hpp"
#include "station/precinct.hpp"
#include "station/solid_grid.hpp"

namespace gwimun::test {
namespace {

using content::Blocks;
using content::FixtureDef;
using content::OpeningDef;
using content::Solid;
using Kind = FixtureDef::Kind;

const content::SecurityRules& numbers() { return *shipped().station->security; }

Index index_of(const Precinct& rig, Kind kind, std::string_view room) {
    return static_cast<Index>(&rig.fixture(kind, room) - rig.world.building.fixtures.data());
}

int alarms(const Precinct& rig) {
    return static_cast<int>(std::ranges::count(rig.all<CameraActed>(), CameraActed::What::alarm, &CameraActed::what));
}

void shoot(Precinct& rig, Vec3 at) {
    rig.arm(Gun::pistol);
    rig.look_at(at);
    rig.tick(pressing(Action::fire));
}

/// The officer stands in the sweep of the cells' camera, with the power on and the lamps off.
struct Watched : Precinct {
    Watched() : Precinct({.run = {.invulnerable = true}}) {
        rules.security = shipped().station->security;
        power_up();
        stand(in("cells", 10.5F, 4.5F));
    }

    Index camera = index_of(*this, Kind::camera, "cells");
    Vec3 head = world.building.fixtures[camera].handle;
    double a_sweep = exact_seconds(numbers().cameras.sweep_lasts + numbers().cameras.notices_in);
};

TEST(StationCameras, SweepOnlyWithPowerAndNeverFaceTheirWall) {
    Precinct rig;
    const std::vector<Index> cameras = camera_channels(rig.world);
    const float at_rest = camera_look(rig.world, cameras.front()).yaw;
    rig.run(1);
    EXPECT_EQ(camera_look(rig.world, cameras.front()).yaw, at_rest);
    rig.power_up();
    std::vector<float> yaws;
    rig.run_until(exact_seconds(numbers().cameras.sweep_lasts), [&] {
        yaws.push_back(camera_look(rig.world, cameras.front()).yaw);
        for (const Index camera : cameras) {
            const float outward = rig.world.building.place_of(rig.world.building.fixtures[camera]).yaw;
            EXPECT_LT(std::abs(wrapped(camera_look(rig.world, camera).yaw - outward)), 90);
        }
        return false;
    });
    EXPECT_NEAR(std::ranges::max(yaws) - std::ranges::min(yaws), 2 * numbers().cameras.sweep, 0.1F);
}

TEST(StationCameras, WhineThenRaiseAnAlarmThatBringsMonstersOnceInACooldown) {
    Watched rig;
    const Id sleeper = rig.add_post(in("hall_2f", 25, 1.5F));
    ASSERT_TRUE(rig.run_until(rig.a_sweep, [&] { return alarm_sounds(rig.world); }));
    const auto acts = rig.all<CameraActed>();
    ASSERT_EQ(acts.size(), 2U);
    EXPECT_EQ(acts[0].what, CameraActed::What::spotted);
    EXPECT_NEAR(to_seconds(acts[1].time - acts[0].time), to_seconds(numbers().cameras.notices_in), 0.05F);
    EXPECT_EQ(rig.actor(sleeper).senses.alert, Alert::searching);

    rig.forget_events();
    rig.run(exact_seconds(numbers().alarm.cooldown));
    EXPECT_EQ(alarms(rig), 0);
    EXPECT_EQ(rig.all<CameraActed>().front().what, CameraActed::What::fell_silent);
    EXPECT_EQ(rig.count<Spawned>() + std::ssize(rig.world.director.waiting), numbers().alarm.summons);
    EXPECT_TRUE(rig.run_until(rig.a_sweep, [&] { return alarm_sounds(rig.world); }));
}

TEST(StationCameras, SummonNoneIntoACrowd) {
    Watched rig;
    for (int post = 0; post < numbers().alarm.most_alive; ++post) {
        rig.add_post(in("cells", 1 + static_cast<float>(post), 1));
    }
    ASSERT_TRUE(rig.run_until(rig.a_sweep, [&] { return alarm_sounds(rig.world); }));
    EXPECT_EQ(rig.count<Spawned>() + std::ssize(rig.world.director.waiting), 0);
}

TEST(StationCameras, MissWhoeverCrouchesInTheDarkOrIsBehindAWall) {
    Watched rig;
    rig.run(rig.a_sweep, holding({Action::crouch}));
    EXPECT_EQ(rig.count<CameraActed>(), 0);
    rig.player.flashlight = true;
    rig.run(rig.a_sweep, holding({Action::crouch}));
    EXPECT_EQ(alarms(rig), 1);

    Watched walled;
    walled.rules.building.solids.push_back({.box = Box::over({{16, 6}, {0.1F, 7}}, 4, 7.2F)});
    walled.world.solids = std::make_shared<SolidGrid>(walled.world.building);
    walled.run(walled.a_sweep);
    EXPECT_EQ(walled.count<CameraActed>(), 0);
}

TEST(StationCameras, ABulletBreaksOneAndEndsItsAlarm) {
    Watched rig;
    ASSERT_TRUE(rig.run_until(rig.a_sweep, [&] { return alarm_sounds(rig.world); }));
    shoot(rig, raised(rig.head, -1));
    EXPECT_FALSE(rig.world.fixtures[rig.camera].broken());
    rig.run(1);
    shoot(rig, rig.head);
    EXPECT_EQ(camera_vigil(rig.world, rig.camera), Vigil::off);
    EXPECT_FALSE(alarm_sounds(rig.world));
}

TEST(StationCameras, NothingBreaksOneThroughItsWall) {
    Watched rig;
    rig.stand(at_height(flat(rig.head) + Vec2{0, 2}, rig.body.at.y));
    shoot(rig, rig.head);
    rig.world.blasts.push_back({Weapon::launcher, rig.world.eye(), 0, 1, 4});
    rig.tick();
    EXPECT_FALSE(rig.world.fixtures[rig.camera].broken());
    rig.world.blasts.push_back({Weapon::launcher, raised(rig.head, -2), 0, 1, 4});
    rig.tick();
    EXPECT_TRUE(rig.world.fixtures[rig.camera].broken());
}

TEST(StationCameras, OnceTakenOverTheyRaiseNoAlarmUnlessEndlessSaysSo) {
    Watched rig;
    const Vec3 watched = rig.body.at;
    ASSERT_TRUE(rig.use(rig.fixture(Kind::cctv, "cctv").handle));
    rig.stand(watched);
    rig.run(rig.a_sweep);
    EXPECT_EQ(alarms(rig), 0);
    rig.world.endless.modifier = Modifier::alarms;
    rig.run(rig.a_sweep);
    EXPECT_EQ(alarms(rig), 1);
}

TEST(StationCameras, TheFeedGoesRoundEveryCameraUntilSheMovesFiresOrIsHurt) {
    Precinct rig;
    rig.power_up();
    rig.arm(Gun::pistol);
    const Index& feed = rig.world.security.feed;
    const std::vector<Index> cameras = camera_channels(rig.world);
    ASSERT_TRUE(rig.use(rig.fixture(Kind::cctv, "cctv").handle));
    for (const Index camera : cameras) {
        EXPECT_EQ(feed, camera);
        rig.tick(pressing(Action::use));
    }
    EXPECT_EQ(feed, cameras.front());
    for (const Input& leaving : {pressing(Action::fire), forward}) {
        rig.tick(leaving);
        EXPECT_EQ(feed, no_index);
        rig.tick(pressing(Action::use));
        EXPECT_EQ(feed, cameras.front());
    }
    EXPECT_EQ(rig.count<GunFired>(), 0);
    rig.world.blasts.push_back({Weapon::toad, rig.world.eye(), 0, 1, 2, 0, 5});
    rig.tick();
    EXPECT_EQ(feed, no_index);
}

Index inner_window(const World& world) {
    const auto& openings = world.building.openings;
    const auto found = std::ranges::find_if(openings, [](const OpeningDef& opening) {
        return opening.kind == OpeningDef::Kind::window && std::ranges::count(opening.rooms, no_index) == 0;
    });
    return static_cast<Index>(found - openings.begin());
}

TEST(StationWindows, StopTheShotThatBreaksThemAndThenPassShotsAndSound) {
    Precinct rig;
    const Index index = inner_window(rig.world);
    const OpeningDef& window = rig.world.building.openings.at(index);
    rig.stand(beside(window, 1, 2));
    const Id post = rig.add_post(beside(window, 0, 1));
    const Vec3 chest = raised(rig.actor(post).body.at, 1.1F);
    EXPECT_EQ(hear(rig.world, chest).shut_doors, 1);
    shoot(rig, chest);
    EXPECT_TRUE(rig.world.doors[index].broken());
    EXPECT_EQ(rig.damage_to(post), 0);
    EXPECT_EQ(hear(rig.world, chest).shut_doors, 0);
    rig.run(1);
    shoot(rig, chest);
    EXPECT_GT(rig.damage_to(post), 0);
    EXPECT_EQ(rig.count<Broke>(), 1);
}

TEST(StationWindows, AShoveOrABlastBreaksEachAndStillNoBodyPasses) {
    Precinct rig({.run = {.invulnerable = true}});
    int windows = 0;
    for (Index index = 0; index < rig.world.doors.size(); ++index) {
        const OpeningDef& window = rig.world.building.openings[index];
        if (window.kind != OpeningDef::Kind::window) {
            continue;
        }
        ++windows;
        const Vec3 inside = beside(window, window.rooms[0] == no_index ? 1 : 0, 1);
        rig.restart();
        rig.world.blasts.push_back({Weapon::launcher, raised(inside, 0.1F), 0, 1, 4});
        rig.tick();
        EXPECT_TRUE(rig.world.doors[index].broken()) << window.where;

        rig.restart();
        rig.stand(inside);
        rig.look_at(window.middle());
        rig.tick(pressing(Action::shove));
        EXPECT_TRUE(rig.world.doors[index].broken()) << window.where;
        const Index room = rig.body.room;
        rig.run(0.3, pressing(Action::jump, {0, 1}));
        rig.run(1, holding({Action::crouch}, {0, 1}));
        EXPECT_EQ(rig.world.building.room_at(rig.body.at), room) << window.where;
        EXPECT_TRUE(on_glass(rig.world, rig.body.at)) << window.where;
    }
    EXPECT_GT(windows, 5);
}

TEST(StationWindows, AGrenadeSentOutOfOneBurstsAndIsHeardThroughIt) {
    Precinct rig;
    rig.stand(in("front_desk", 2.5F, 8), 90);
    rig.tick();
    shoot(rig, rig.world.eye() + Vec3{0, 0, 1});
    rig.arm(Gun::launcher);
    rig.run(0.5, pressing(Action::fire));
    ASSERT_TRUE(rig.run_until(10, [&] { return rig.count<Exploded>() == 1; }));
    const Vec3 burst = rig.all<Exploded>().front().at;
    EXPECT_EQ(rig.world.building.room_at(burst), no_index);
    EXPECT_LT(hear(rig.world, burst).distance, distance(burst, rig.world.eye()) + 5);
}

TEST(StationGlass, AStepOnItCarriesFurtherThanOneOnTileUnlessSheCrouches) {
    const auto is_heard = [](bool glass, const Input& gait) {
        Precinct rig;
        content::Building& building = rig.rules.building;
        const auto prop = std::ranges::find(building.props, content::glass_prop, &content::StationProp::id);
        rig.stand(in("garage", 10, 7));
        if (glass) {
            building.furniture.push_back(
                {.prop = static_cast<Index>(prop - building.props.begin()), .at = in("garage", 11, 7)});
        }
        const Id post = rig.add_post(in("garage", 1, 7));
        rig.run(2, gait);
        return rig.actor(post).senses.alert != Alert::unaware;
    };
    EXPECT_TRUE(is_heard(true, forward));
    EXPECT_FALSE(is_heard(false, forward));
    EXPECT_FALSE(is_heard(true, holding({Action::crouch}, {0, 1})));
}

/// No furniture but the gas cylinders.
Staging with_cylinders() {
    return {.furnished = true, .build = [](StationRules& rules) {
                const content::Building& building = rules.building;
                std::erase_if(rules.building.solids, [&](const Solid& solid) {
                    return solid.part == Solid::Part::prop &&
                           building.props[building.furniture[solid.of].prop].id != content::cylinder_prop;
                });
            }};
}

TEST(StationGas, AShotCylinderBurnsThenBurstsOnceAndLeavesAStumpThatStopsOnlyBodies) {
    Precinct rig(with_cylinders());
    const Index index = index_of(rig, Kind::cylinder, "workshop");
    const Vec3 middle = rig.world.building.fixtures[index].handle;
    const Id post = rig.add_post(at_height(flat(middle) + Vec2{1, 0}, 0));
    rig.stand(at_height(flat(middle) - Vec2{1.5F, 0}, 0));
    shoot(rig, middle);
    EXPECT_TRUE(cylinder_burns(rig.world, index));
    rig.run(exact_seconds(numbers().gas.fuse) - 0.1);
    EXPECT_EQ(rig.count<Exploded>(), 0);
    rig.run(0.2);
    EXPECT_FALSE(cylinder_burns(rig.world, index));
    EXPECT_EQ(rig.damage_to(post), numbers().gas.to_monsters);
    EXPECT_EQ(rig.damage_to(Id::player), numbers().gas.to_player);
    EXPECT_TRUE(in_line_of_fire(rig.world, rig.world.eye(), middle));
    EXPECT_TRUE(trace(rig.world, rig.world.eye(), middle, Blocks::bodies));
    shoot(rig, middle);
    rig.run(2);
    EXPECT_EQ(rig.count<Exploded>(), 1);
}

TEST(StationGas, ADeathByOneIsPutDownToIt) {
    Precinct rig(with_cylinders());
    const FixtureDef& cylinder = rig.fixture(Kind::cylinder, "workshop");
    rig.stand(cylinder.front);
    rig.player.health.points = 10;
    shoot(rig, cylinder.handle);
    ASSERT_TRUE(rig.run_until(2, [&] { return rig.world.over(); }));
    EXPECT_EQ(rig.world.tally.killed_by, no_index);
    EXPECT_EQ(rig.world.tally.killed_with, Weapon::gas);
}

TEST(StationGas, ABlastSetsOffCylindersAndTheyOneAnother) {
    Precinct rig(with_cylinders());
    auto wider = std::make_shared<content::SecurityRules>(numbers());
    wider->gas.radius = 9.5F;
    rig.rules.security = wider;
    rig.world.blasts.push_back({Weapon::toad, raised(rig.fixture(Kind::cylinder, "garage").front, 0.5F), 0, 1, 2});
    rig.run(5);
    EXPECT_EQ(std::ranges::count(rig.all<Exploded>(), Weapon::gas, &Exploded::weapon), 3);
}

TEST(StationGas, ACylinderSetsOffAToad) {
    Precinct rig(with_cylinders());
    const FixtureDef& cylinder = rig.fixture(Kind::cylinder, "workshop");
    rig.add("toad", cylinder.front);
    rig.stand(at_height(flat(cylinder.handle) - Vec2{4.3F, 0}, 0));
    shoot(rig, cylinder.handle);
    rig.run(exact_seconds(numbers().gas.fuse) + 0.6);
    const auto blasts = rig.all<Exploded>();
    ASSERT_EQ(blasts.size(), 2U);
    EXPECT_EQ(blasts[0].weapon, Weapon::gas);
    EXPECT_EQ(blasts[1].weapon, Weapon::toad);
}

TEST(StationGas, NoCylinderHurtsWhatIsBehindAWallOrShutDoor) {
    Precinct rig(with_cylinders());
    const content::Building& building = rig.world.building;
    int screened = 0;
    for (const FixtureDef& cylinder : building.fixtures) {
        if (cylinder.kind != Kind::cylinder) {
            continue;
        }
        rig.restart();
        const Index room = building.place_of(cylinder).room;
        const auto joined = [&](Index other) {
            return std::ranges::any_of(building.openings, [&](const OpeningDef& opening) {
                return std::ranges::is_permutation(opening.rooms, std::array{room, other}) &&
                       (!opening.moves() || building.is_barred(opening));
            });
        };
        std::vector<Id> behind;
        for (int spot = 0; spot < 36; ++spot) {
            const Vec2 at = flat(cylinder.handle) + direction(30 * static_cast<float>(spot)) * (spot < 12 ? 1.2F : 3);
            const Vec3 feet = rig.world.mesh->nearest(at_height(at, cylinder.front.y + (spot < 24 ? 0.0F : 4.0F))).at;
            if (const Index other = building.room_at(feet);
                other != room && !joined(other) && within(feet, cylinder.handle, numbers().gas.radius)) {
                behind.push_back(rig.add_post(feet));
            }
        }
        const Id beside_it = rig.add_post(cylinder.front);
        rig.world.blasts.push_back({Weapon::toad, at_height(flat(cylinder.front), cylinder.handle.y), 0, 0.5F, 1});
        rig.run(exact_seconds(numbers().gas.fuse) + 0.1);
        EXPECT_GT(rig.damage_to(beside_it), 0) << building.rooms[room].id;
        for (const Id id : behind) {
            EXPECT_EQ(rig.damage_to(id), 0) << building.rooms[room].id;
            ++screened;
        }
    }
    EXPECT_GT(screened, 20);
}

}  // namespace
}  // namespace gwimun::test
