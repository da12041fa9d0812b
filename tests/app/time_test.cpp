#include <gtest/gtest.h>

#include "field/drops.hpp"
#include "field/spawns.hpp"
#include "support/rig.hpp"
#include "tools/simulate.hpp"

namespace gwimun::test {
namespace {

using content::Moment;
using platform::Action;
using Showing = app::Run::Showing;

/// Half a minute holds level-ups, bursts, wounds and the hit-stops that go with them.
constexpr const char* eventful = R"(
[named]
spawn_times = [1, 15]
spawn_distance = 100
[named.low]
health = 300
speed = 400
[named.medium]
speed = 400
[field.player]
health = 100000
pickup_range = 3000
[field.growth]
xp_to_next = [10]
xp_step_after = 30
)";
constexpr Time half_a_minute = 30 * one_second;
constexpr app::RunPlan::Config config{.seed = 7};

std::uint64_t hash_of_sim(const content::Content& content, const std::string& bot, const app::RunPlan::Config& run) {
    field::World world(content, run.as<field::RunConfig>());
    tools::simulate(world, tools::find_bot(content, bot), half_a_minute);
    return field::hash(world);
}

/// One frame in fifty is a stall of up to a second.
float frame_seconds(Random& random, float fps) { return random.chance(0.02F) ? random.between(0.05F, 1) : 1 / fps; }

TEST(Faults, ABotsRunHasTheHashOfSimAtAnyFrameRateWithStallsAndHitStops) {
    Rig rig({eventful});
    const std::uint64_t simulated = hash_of_sim(rig.content, "skilled", config);
    ASSERT_NE(hash_of_sim(rig.content, "skilled", {.seed = 8}), simulated);
    for (const float fps : {30.0F, 60.0F, 144.0F}) {
        rig.start(config, "skilled", half_a_minute);
        const app::Session& session = rig.game.run<app::Run>()->session();
        bool stopped = false;
        bool slowed = false;
        for (Random random; !session.out_of_time();) {
            rig.frame({}, frame_seconds(random, fps));
            stopped |= session.time().stopped();
            slowed |= session.time().music_rate() < 1;
        }
        EXPECT_TRUE(stopped && slowed) << fps;
        EXPECT_GT(rig.world().build.level, 2);
        EXPECT_EQ(field::hash(rig.world()), simulated) << fps;
    }
}

TEST(Faults, APersonsHeldKeysGiveOneHashAtAnyFrameRate) {
    const content::Content content = load_content({eventful});
    const app::Hands hands{.move = {0.3F, -0.1F}, .aim = {1, 1}};
    field::World stepped(content, config.as<field::RunConfig>());
    while (stepped.now() < half_a_minute) {
        field::step(stepped, {hands.move, hands.aim, false, 0});
    }
    ASSERT_GT(stepped.tally.kills, 0);

    for (const float fps : {30.0F, 60.0F, 144.0F}) {
        app::Session session(content, {config, nullptr, half_a_minute});
        for (Random random; !session.out_of_time();) {
            session.answer({.pick = 0});
            session.pass_time(frame_seconds(random, fps));
            session.play(hands);
        }
        EXPECT_EQ(field::hash(session.world()), field::hash(stepped)) << fps;
    }
}

TEST(Session, RunsAtTheSpeedOfTheClockAndSkipsALongStall) {
    const content::Content content = load_content({no_horde});
    for (const int fps : {30, 60, 144}) {
        app::Session session(content, {});
        for (int frame = 0; frame < 10 * fps; ++frame) {
            session.pass_time(1 / static_cast<float>(fps));
            session.play({});
        }
        EXPECT_NEAR(to_seconds(session.world().now()), 10, 1.1 * tick_seconds) << fps;
        session.pass_time(3600);
        session.play({});
        EXPECT_LT(to_seconds(session.world().now()), 10.3);
    }
}

TEST(Faults, RandomPausesMidBurstAndOverCardsLeaveTheHashUnchanged) {
    Rig rig({eventful});
    int burst_shots = 0;
    rig.watch = [&](const field::World& world) {
        for (const field::Event& event : world.events) {
            const auto* shot = std::get_if<field::ShotFired>(&event);
            burst_shots += shot != nullptr && world.breed(shot->who.breed).moves[shot->move].id == "burst" ? 1 : 0;
        }
    };
    rig.start(config, "idle", half_a_minute);
    int mid_burst = 0;
    int over_cards = 0;
    for (Random random; !rig.game.run()->out_of_time();) {
        const int shots_before = burst_shots;
        rig.frame();
        const bool burst_goes_on = burst_shots > shots_before && burst_shots % 5 != 0;
        if (!burst_goes_on && !random.chance(0.02F)) {
            continue;
        }
        mid_burst += burst_goes_on ? 1 : 0;
        over_cards += rig.showing() == Showing::cards ? 1 : 0;
        rig.press(Action::pause);
        ASSERT_EQ(rig.showing(), Showing::pause);
        if (random.chance(0.3F)) {
            rig.press(Action::down);
            rig.press(Action::confirm);
            ASSERT_TRUE(rig.game.has_overlay());
            rig.wait(0.5F);
            rig.press(Action::back);
            rig.press(Action::up);
        }
        rig.wait(random.between(0, 4));
        rig.press(std::array{Action::confirm, Action::back, Action::pause}.at(random.below(3)));
        ASSERT_NE(rig.showing(), Showing::pause);
    }
    EXPECT_GT(mid_burst, 3);
    EXPECT_GT(over_cards, 0);
    EXPECT_EQ(field::hash(rig.world()), hash_of_sim(rig.content, "idle", config));
}

TEST(Faults, AfterAnyMixOfImpactsTheScaleIsExactlyOneAndOffsetsZero) {
    const content::Content content = load_content();
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        Random random = Random::of(seed, Stream::looks);
        feel::TimeScale time;
        view::Impacts impacts(content.feel, time);
        const auto pass = [&] { impacts.advance(time.advance(feel::Seconds{random.between(0.004F, 0.04F)})); };
        bool disturbed = false;
        for (int i = 0; i < 60; ++i) {
            impacts.trigger(static_cast<Moment>(random.below(content::moment_count)), {random.between(-1, 1), 0.5F});
            for (std::size_t frames = random.below(6); frames > 0; --frames) {
                pass();
                disturbed |= time.scale() < 1 && impacts.camera_offset(1) != Vec2{} && impacts.camera_zoom(1) != 1;
            }
        }
        for (int frame = 0; frame < 400; ++frame) {
            pass();
        }
        ASSERT_TRUE(disturbed) << seed;
        ASSERT_EQ(time.scale(), 1.0F) << seed;
        ASSERT_EQ(time.music_rate(), 1.0F) << seed;
        ASSERT_EQ(impacts.camera_zoom(1), 1.0F) << seed;
        ASSERT_TRUE(impacts.camera_offset(1) == Vec2{}) << seed;
    }
}

/// Dashes, presses again when the next dash is `early` seconds off, and counts the dashes.
int dashes_with_an_early_press(const content::Content& content, float fps, float early, float stop) {
    app::Session session(content, {});
    int dashes = 0;
    session.after_step = [&] { dashes += count_of<field::Dashed>(session.world()); };
    const auto frame = [&](bool press) {
        session.pass_time(1 / fps);
        session.play({.dash_pressed = press});
    };
    frame(true);
    while (dashes == 0 || to_seconds(session.world().player.dash_ready_at - session.world().now()) > early) {
        frame(false);
    }
    session.time().hit_stop(feel::Seconds{stop});
    frame(true);
    for (int i = 0; i < 200; ++i) {
        frame(false);
    }
    return dashes;
}

TEST(Faults, ADashPressedAtTheStartOfA135MsStopStillActs) {
    // A window shorter than the stop, so that only leaving the stop out of it can save the press.
    const content::Content content = load_content({no_horde, "feel.input_buffer = 0.1"});
    for (const float fps : {30.0F, 60.0F, 144.0F}) {
        EXPECT_EQ(dashes_with_an_early_press(content, fps, 0, 0.135F), 2) << fps;
        EXPECT_EQ(dashes_with_an_early_press(content, fps, 0.07F, 0.135F), 2) << fps;
        EXPECT_EQ(dashes_with_an_early_press(content, fps, 0.5F, 0.135F), 1) << fps;
    }
}

/// The screens that follow one another in the next few seconds.
std::vector<Showing> screens_shown(Rig& rig) {
    std::vector<Showing> shown;
    for (int frame = 0; frame < 15 * ticks_per_second; ++frame) {
        rig.frame();
        if (rig.showing() != Showing::play && (shown.empty() || shown.back() != rig.showing())) {
            shown.push_back(rig.showing());
        }
    }
    return shown;
}

TEST(Faults, DeathLevelUpAndBossKillOnOneTickShowOneScreen) {
    Rig rig({no_horde});
    for (const bool boss_dies : {true, false}) {
        rig.start(config);
        field::World& world = rig.world();
        const Index boss = field::add_monster(world, rig.content.bestiary.boss_breed(), world.player.position);
        world.horde.health[boss] = boss_dies ? 0 : 100'000;
        field::add_monster(world, content::Bestiary::ordinary(0, content::Rank::high), world.player.position);
        world.player.health = 1;
        field::drop_gem(world, world.player.position, 10'000);

        EXPECT_EQ(screens_shown(rig), (std::vector{Showing::ending, Showing::report}));
        EXPECT_EQ(world.now(), one_tick);
        EXPECT_EQ(world.player.health, 0);
        EXPECT_GT(world.build.picks_owed, 0);
        EXPECT_EQ(world.tally.outcome, boss_dies ? field::Outcome::cleared : field::Outcome::died);
    }
}

TEST(Faults, RetryStartsACleanRun) {
    // The first pair fall at once and level her up, and the second pair kill her.
    Rig rig({eventful, R"(
        field.player.health = 800
        named.low.health = 20
        named.medium = { health = 1000000, damage = 300 }
        feel.ending_seconds = 0)"});
    const auto play_out = [&] {
        int frames = 0;
        for (; rig.showing() != Showing::report; ++frames) {
            rig.frame();
        }
        return std::pair{frames, field::hash(rig.world())};
    };
    rig.start(config, "idle");
    const gfx::Image first_frame = rig.picture();
    const auto first_run = play_out();
    ASSERT_EQ(rig.world().tally.outcome, field::Outcome::died);
    ASSERT_GT(rig.world().build.level, 1);

    rig.press(Action::confirm);
    ASSERT_EQ(rig.showing(), Showing::report) << "a last dash must not dismiss the report";
    rig.wait(0.5F);
    rig.press(Action::confirm);
    ASSERT_EQ(rig.showing(), Showing::play);
    EXPECT_TRUE(rig.picture().rgba == first_frame.rgba);
    EXPECT_EQ(play_out(), first_run);
}

}  // namespace
}  // namespace gwimun::test
