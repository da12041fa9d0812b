// The player's legs, and the bell.
#include <gtest/gtest.h>

#include "station/bodies.hpp"
#include "station/precinct.hpp"

namespace gwimun::test {
namespace {

Vec3 open_floor() { return in("atrium", 2, 7); }

/// A slab across the way east from the open floor, from 2 m to 4 m ahead.
Staging with_slab(float bottom, float top) {
    return with_block({open_floor() + Vec3{2, bottom, -2}, open_floor() + Vec3{4, top, 2}});
}

float steady_speed(const Input& input, Vec3 from = open_floor()) {
    Precinct rig;
    rig.stand(from + Vec3{4, 0, 0});
    rig.run(0.6, input);
    const Vec3 before = rig.body.at;
    rig.run(0.5, input);
    return distance(before, rig.body.at) * 2;
}

/// How high one jump takes her feet.
float jump_peak(Precinct& rig) {
    const float ground = rig.body.at.y;
    float peak = ground;
    const auto landed = [&] {
        peak = std::max(peak, rig.body.at.y);
        return rig.body.grounded;
    };
    EXPECT_TRUE(rig.run_until(3, landed, pressing(Action::jump)));
    return peak - ground;
}

TEST(StationMovement, EachGaitHasItsSpeedAndNoDiagonalIsFaster) {
    const content::OfficerRules& rules = shipped().station->player;
    EXPECT_NEAR(steady_speed(forward), rules.walk, 0.01);
    EXPECT_NEAR(steady_speed({.move = {1, 0}}), rules.walk, 0.01);
    EXPECT_NEAR(steady_speed({.move = {1, 1}}), rules.walk, 0.01);
    EXPECT_NEAR(steady_speed({.move = {0, 0.5F}}), rules.walk / 2, 0.01);
    EXPECT_NEAR(steady_speed({.move = {0, -1}}), rules.backwards, 0.01);
    EXPECT_NEAR(steady_speed(holding({Action::sprint}, {1, 1})), rules.sprint, 0.01);
    EXPECT_NEAR(steady_speed(holding({Action::sprint}, {0, -1})), rules.backwards, 0.01);
    EXPECT_NEAR(steady_speed(holding({Action::crouch, Action::sprint}, {0, 1})), rules.crouch, 0.01);
    EXPECT_NEAR(steady_speed(holding({Action::aim}, {0, 1})), rules.walk * rules.aiming_factor, 0.01);
    EXPECT_NEAR(steady_speed(forward, in("garage", 2, 7)), rules.walk * rules.wading_factor, 0.01);
}

TEST(StationMovement, SheGathersSpeedAndComesToRest) {
    Precinct rig;
    rig.stand(open_floor());
    rig.tick(forward);
    EXPECT_NEAR(length(rig.body.velocity), rig.rules.player.acceleration * tick_seconds, 0.001);
    rig.run(1, forward);
    rig.tick();
    EXPECT_GT(length(rig.body.velocity), 0);
    rig.run(0.5);
    EXPECT_EQ(length(rig.body.velocity), 0);
}

TEST(StationMovement, SheSlidesAlongAWall) {
    Precinct rig;
    const Vec3 wall = in("detectives", 2, 0);
    rig.stand(wall + Vec3{0, 0, 0.5F}, -45);
    rig.run(3, forward);
    EXPECT_NEAR(rig.body.at.z, wall.z + content::half_wall + rig.body.radius, 0.01);
    EXPECT_GT(rig.body.at.x - wall.x, 3 * rig.rules.player.walk * 0.6F) << "the seams between windows catch nothing";
}

TEST(StationMovement, SheClimbsAStepButNotALedge) {
    for (const float height : {step_height - 0.05F, step_height + 0.05F}) {
        Precinct rig(with_slab(0, height));
        rig.stand(open_floor());
        const bool across = rig.run_until(3, [&] { return rig.body.at.x > open_floor().x + 3; }, forward);
        EXPECT_EQ(across, height < step_height);
        EXPECT_NEAR(rig.body.at.y - open_floor().y, across ? height : 0, 0.001);
    }
}

TEST(StationMovement, FootfallsGoByDistanceAndAreAsLoudAsTheGait) {
    const content::SenseRules& senses = shipped().station->senses;
    for (const auto& [input, noise] : {std::pair{forward, senses.walk_noise},
                                       {holding({Action::crouch}, {0, 1}), senses.crouch_noise},
                                       {holding({Action::sprint}, {0, 1}), senses.sprint_noise}}) {
        Precinct rig;
        const Vec3 start = in("garage", 2, 7);
        rig.stand(start);
        rig.run_until(20, [&] { return distance(rig.body.at, start) > 6.5F * rig.rules.player.step_length; }, input);
        ASSERT_EQ(rig.count<Stepped>(), 6);
        EXPECT_EQ(rig.all<Stepped>().back().noise, noise);
        EXPECT_EQ(rig.all<Stepped>().back().footing, content::Footing::water);
    }
}

TEST(StationJump, IsAsHighInAWarpAsOutOfOneAndLandsWithANoise) {
    Precinct rig;
    rig.stand(open_floor());
    EXPECT_NEAR(jump_peak(rig), rig.rules.player.jump_height, 0.005);
    EXPECT_EQ(rig.count<Landed>(), 1);
    rig.player.inventory[Item::bell] = 1;
    rig.run(0.5, pressing(Action::warp));
    EXPECT_NEAR(jump_peak(rig), rig.rules.player.jump_height, 0.005);
}

TEST(StationJump, WorksJustAfterALedgeAndNoLater) {
    const Time coyote = shipped().station->player.coyote;
    for (const Time late : {coyote - one_tick, coyote + 2 * one_tick}) {
        Precinct rig(with_slab(0, 2));
        rig.stand(open_floor() + Vec3{3, 2, 0});
        ASSERT_TRUE(rig.run_until(2, [&] { return !rig.body.grounded; }, forward));
        rig.run(exact_seconds(late - one_tick), forward);
        rig.run(1, pressing(Action::jump));
        EXPECT_EQ(rig.count<Jumped>(), late < coyote ? 1 : 0);
    }
}

TEST(StationJump, APressJustBeforeLandingIsKeptAndAnEarlierOneIsNot) {
    Precinct rig;
    rig.stand(open_floor());
    jump_peak(rig);
    const Time flight = rig.world.real_now();
    const Time buffer = rig.rules.player.buffer;
    for (const Time early : {buffer - 2 * one_tick, buffer + 2 * one_tick, flight - 2 * one_tick}) {
        rig.forget_events();
        rig.run(exact_seconds(flight - early), pressing(Action::jump));
        rig.run(2, pressing(Action::jump));
        EXPECT_EQ(rig.count<Jumped>(), early < buffer ? 2 : 1) << early;
    }
}

TEST(StationJump, EndsAtOnceOnALowCeiling) {
    Precinct rig(with_slab(shipped().station->player.height + 0.2F, 3));
    rig.stand(open_floor() + Vec3{3, 0, 0});
    EXPECT_NEAR(jump_peak(rig), 0.2, 0.001);
    EXPECT_LT(to_seconds(rig.world.real_now()), std::sqrt(2 * 0.2 / rig.rules.player.gravity) + 0.1);
}

TEST(StationCrouch, TakesHerUnderALowThingWhereSheCannotStand) {
    const content::OfficerRules& rules = shipped().station->player;
    Precinct rig(with_slab(rules.crouched_height + 0.1F, rules.crouched_height + 0.2F));
    rig.stand(open_floor());
    const auto under = [&] { return rig.body.at.x > open_floor().x + 3; };
    EXPECT_FALSE(rig.run_until(2, under, forward));
    ASSERT_TRUE(rig.run_until(2, under, holding({Action::crouch}, {0, 1})));
    rig.run(1, pressing(Action::jump));
    EXPECT_TRUE(rig.player.legs.crouched);
    EXPECT_EQ(rig.body.height, rules.crouched_height);
    rig.run(2, forward);
    EXPECT_EQ(rig.body.height, rules.height);
}

TEST(StationSprint, LastsAsLongAsTheStaminaAndThenNeedsABreath) {
    Precinct rig;
    rig.stand(in("hall_1f", 1, 1.5F));
    const Input sprint = holding({Action::sprint}, {0, 1});
    ASSERT_TRUE(rig.run_until(60, [&] { return !rig.player.legs.sprinting; }, sprint));
    EXPECT_NEAR(to_seconds(rig.world.now()), to_seconds(rig.rules.player.stamina), 0.05);
    EXPECT_FALSE(rig.run_until(0.5, [&] { return rig.player.legs.sprinting; }, sprint));
    rig.run(1 / rig.rules.player.stamina_recovery);
    EXPECT_EQ(rig.player.legs.stamina, 1);
}

TEST(StationSprint, AShotWaitsForTheGunToComeUp) {
    Precinct rig;
    rig.stand(open_floor());
    rig.arm(Gun::pistol);
    Input input = holding({Action::sprint}, {0, 1});
    rig.run(1, input);
    const Time last_stride = rig.world.real_now();
    input.pressed.set(Action::fire);
    rig.run(1, input);
    ASSERT_EQ(rig.count<GunFired>(), 1);
    EXPECT_NEAR(to_seconds(rig.all<GunFired>()[0].time - last_stride), to_seconds(rig.rules.handling.sprint_to_fire),
                tick_seconds);
}

TEST(StationWarp, EasesEachClockToItsOwnRateAndLeavesTheLookAlone) {
    Precinct rig;
    const content::WarpRules& rules = rig.rules.warp;
    const Clocks& clocks = rig.world.clocks;
    rig.tick(pressing(Action::warp));
    EXPECT_EQ(rig.count<Warped>(), 0) << "she has no bell yet";
    rig.player.inventory[Item::bell] = 1;
    rig.tick(pressing(Action::warp));
    EXPECT_LT(clocks.world.step, one_tick);
    EXPECT_GT(clocks.world.step, scaled(one_tick, rules.world));
    rig.run(exact_seconds(rules.eases));
    const Clocks before = clocks;
    rig.look = {123, 45};
    rig.tick();
    EXPECT_EQ(rig.player.look.yaw, 123);
    EXPECT_EQ(clocks.world.now - before.world.now, scaled(one_tick, rules.world));
    EXPECT_EQ(clocks.player.now - before.player.now, scaled(one_tick, rules.player));
    rig.run(exact_seconds(rules.lasts + one_tick));
    EXPECT_EQ(clocks.world.step, one_tick);
    EXPECT_EQ(clocks.player.step, one_tick);
}

TEST(StationWarp, ChimesOnceWhenItIsReadyAndCannotBeRungSooner) {
    Precinct rig;
    rig.player.inventory[Item::bell] = 1;
    while (rig.world.tally.warps < 2 && rig.world.ticks < 100'000) {
        rig.tick(pressing(Action::warp));
    }
    const auto stages = rig.all<Warped>();
    ASSERT_EQ(stages.size(), 4U);
    EXPECT_EQ(stages[1].stage, Warped::Stage::ended);
    EXPECT_EQ(stages[1].time - stages[0].time, rig.rules.warp.lasts);
    EXPECT_EQ(stages[2].stage, Warped::Stage::ready);
    EXPECT_EQ(stages[2].time - stages[1].time, rig.rules.warp.cooldown);
    EXPECT_EQ(stages[3].time, stages[2].time);
}

TEST(StationHealth, ComesBackOnlySoFar) {
    Precinct rig;
    rig.player.health.points = 1;
    rig.run(exact_seconds(rig.rules.player.regeneration_interval) * (rig.rules.player.regenerates_to + 10));
    EXPECT_EQ(rig.player.health.points, rig.rules.player.regenerates_to);
}

}  // namespace
}  // namespace gwimun::test
