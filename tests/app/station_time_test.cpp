#include <gtest/gtest.h>

#include "support/station_rig.hpp"
#include "tools/simulate.hpp"

namespace gwimun::test {
namespace {

using platform::Action;
using Showing = app::RunScreen::Showing;
constexpr auto bit = platform::Controls::bit;

/// Monsters come at once, and do not end the run.
constexpr const char* eventful = R"(
station.director.quiet_start = 1
station.player.health = 10000
named.spawn_times = [5]
)";
constexpr Time a_minute = 60 * one_second;
constexpr app::RunPlan::Config config{.seed = 7};

std::uint64_t hash_of_sim(const content::Content& content) {
    station::World world(content, config.as<station::RunConfig>());
    tools::simulate(world, tools::find_bot(content, "skilled"), a_minute);
    return station::hash(world);
}

/// What the hands do for a sixth of a second, which is a whole number of frames at each rate.
struct Beat {
    Vec2 turn;
    Vec2 move;
    std::uint64_t presses = 0;
    std::uint64_t holds = 0;
};

/// It turns only while nothing else goes on, since the ticks in between see a smoother turn at a higher rate.
std::vector<Beat> script() {
    std::vector<Beat> beats;
    for (Random random; beats.size() < 90;) {
        beats.push_back({.turn = {std::round(random.between(-900, 900)), std::round(random.between(-90, 90))}});
        const Action action =
            std::array{Action::jump, Action::fire, Action::reload, Action::next_gun}.at(random.below(4));
        beats.push_back({.move = {0, -1}, .presses = bit(action), .holds = bit(action)});
        beats.push_back({.move = {1, 0}, .presses = bit(Action::fire)});
        beats.insert(beats.end(), 6, Beat{});
    }
    return beats;
}

TEST(StationFaults, OneInputAt30And60And144FpsWithStallsGivesOneHashAndOneYaw) {
    Rig rig({well_armed});
    std::vector<std::pair<std::uint64_t, float>> ends;
    for (const int fps : {30, 60, 144}) {
        start_station(rig, config);
        rig.frame({}, tick_seconds / 2);  // So that no beat begins on the very edge of a tick.
        Random random = Random::of(static_cast<std::uint64_t>(fps), Stream::looks);
        const int frames = fps / 6;
        for (const Beat& beat : script()) {
            const auto counts_by = [&](int frame) {
                const Vec2 part = beat.turn * static_cast<float>(frame) / static_cast<float>(frames);
                return Vec2{std::round(part.x), std::round(part.y)};
            };
            for (int frame = 0, next = 0; frame < frames; frame = next) {
                next = random.chance(0.05F) ? frames : frame + 1;
                rig.frame({.move = beat.move,
                           .turn = counts_by(next) - counts_by(frame),
                           .presses = frame == 0 ? beat.presses : 0,
                           .holds = beat.holds},
                          static_cast<float>(next - frame) / static_cast<float>(fps));
            }
        }
        const station::World& world = station_world(rig);
        EXPECT_GT(world.tally.shots, 3);
        EXPECT_GT(world.player.body.walked, 3);
        ends.emplace_back(station::hash(world), world.player.look.yaw);
    }
    EXPECT_EQ(ends[0], ends[1]);
    EXPECT_EQ(ends[0], ends[2]);
    double yaw = rig.content.station->building.start_yaw;
    for (const Beat& beat : script()) {
        yaw += beat.turn.x * app::degrees_per_count;
    }
    EXPECT_NEAR(std::remainder(ends[0].second - yaw, 360), 0, 1e-3);
}

TEST(StationFaults, ABotsRunHasTheHashOfSimAtAnyFrameRateWithStallsAndPausesMidReloadToo) {
    Rig rig({eventful});
    const std::uint64_t simulated = hash_of_sim(rig.content);
    for (const float fps : {30.0F, 60.0F, 144.0F}) {
        start_station(rig, config, "skilled", a_minute);
        const station::World& world = station_world(rig);
        int mid_reload = 0;
        for (Random random; !rig.game.run()->out_of_time();) {
            rig.frame({}, random.chance(0.02F) ? random.between(0.05F, 1) : 1 / fps);
            if (!random.chance(world.player.combat.reloading() ? 0.2F : 0.01F)) {
                continue;
            }
            mid_reload += world.player.combat.reloading() ? 1 : 0;
            const std::uint64_t before = station::hash(world);
            rig.press(Action::pause);
            ASSERT_EQ(rig.showing(), Showing::pause);
            rig.wait(random.between(0, 3));
            rig.press(std::array{Action::confirm, Action::back, Action::pause}.at(random.below(3)));
            ASSERT_EQ(rig.showing(), Showing::play);
            ASSERT_EQ(station::hash(world), before);
        }
        EXPECT_GT(mid_reload, 3) << fps;
        EXPECT_EQ(station::hash(world), simulated) << fps;
    }
}

}  // namespace
}  // namespace gwimun::test
