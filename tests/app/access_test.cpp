#include <gtest/gtest.h>

#include <feel/parameters.hpp>

#include "app/frame_clock.hpp"
#include "app/input/aim_assist.hpp"
#include "app/screens/settings/rows.hpp"
#include "content/feel_effects.hpp"
#include "station/hit_zones.hpp"
#include "support/process.hpp"
#include "support/station_rig.hpp"
#include "view/captions.hpp"

namespace gwimun::test {
namespace {

using app::Next;
using platform::Action;
using platform::Controls;

constexpr const char* quiet = "station.director.quiet_start = 1000";

double brightness_of(const gfx::Image& image) {
    double sum = 0;
    for (std::size_t byte = 0; byte < image.rgba.size(); byte += 4) {
        sum += image.rgba[byte] + image.rgba[byte + 1] + image.rgba[byte + 2];
    }
    return sum * 4 / 3 / static_cast<double>(image.rgba.size());
}

TEST(SettingsScreen, KeysReachAndChangeEveryRowOfEveryPageInBothLanguagesAndEachIsStored) {
    Rig rig;
    rig.game.go(Next::settings);
    int rows = 0;
    for (std::size_t page = 0; page < app::settings::page_keys.size(); ++page) {
        for (const app::settings::Row& row : app::settings::rows_of(page, rig.context)) {
            const std::pair before{rig.context.settings, rig.context.profile};
            const auto* slider = std::get_if<app::settings::Slider>(&row.value);
            rig.press(slider != nullptr && *slider->value > slider->range.least ? Action::left : Action::right);
            const bool changed = before != std::pair{rig.context.settings, rig.context.profile};
            EXPECT_EQ(changed, !std::holds_alternative<Next>(row.value)) << row.key;
            rig.picture();
            rig.press(Action::down);
            ++rows;
        }
        rig.press(Action::next_page);
    }
    EXPECT_GT(rows, 50);
    const TempFolder folder;
    ASSERT_TRUE(app::SettingsFile(folder.path()).save(rig.context.settings));
    EXPECT_EQ(app::SettingsFile(folder.path()).load({}), rig.context.settings);
}

TEST(SettingsScreen, AHeldKeyRunsDownTheListAndStopsAtItsEnd) {
    Rig rig;
    rig.game.go(Next::settings);
    Controls held;
    held.holds = Controls::bit(Action::down);
    for (int frame = 0; frame < 200; ++frame) {
        rig.frame(held);
    }
    const app::Settings before = rig.context.settings;
    rig.press(Action::confirm);
    EXPECT_FALSE(rig.game.has_overlay());
    EXPECT_EQ(rig.context.settings, before);
}

TEST(Sliders, EachTurnsDownItsOwnEffectAndNoneChangesARun) {
    Rig rig;
    const feel::Settings& data = rig.content.feel.effects->settings;
    for (std::size_t index = 0; index < view::slid_effects.size(); ++index) {
        EXPECT_FALSE(feel::changes_play(view::slid_effects.at(index)));
        view::Preferences preferences;
        preferences.effects.at(index) = 0.5F;
        view::apply_sliders(rig.content, preferences);
        for (const feel::Parameter& each : feel::parameters()) {
            const bool slid = each.effect == view::slid_effects.at(index) && each.name() == "gain";
            EXPECT_EQ(each.get(feel_settings(rig.content)), each.get(data) * (slid ? 0.5F : 1)) << each.key;
        }
    }
    const auto play = [&](float gain) {
        rig.context.settings.view.effects.fill(1);
        rig.start({}, "skilled", 20 * one_second);
        rig.frame();
        rig.context.settings.view.effects.fill(gain);  // As from the pause menu.
        float jolts = 0;
        while (!rig.game.run()->out_of_time()) {
            rig.frame();
            jolts += length(view::from_feel(rig.game.run()->feel_record().camera_offset));
        }
        return std::pair{hash(rig.world()), jolts};
    };
    const auto [full_hash, full_jolts] = play(1);
    EXPECT_GT(full_jolts, 0);
    EXPECT_EQ(play(0), std::pair(full_hash, 0.0F));
}

TEST(Flashes, WithoutThemAShotHardlyChangesTheLightOfADarkRoom) {
    Rig rig({quiet, well_armed});
    const auto leap = [&](bool no_flashes) {
        rig.context.settings.view.no_flashes = no_flashes;
        start_station(rig);
        rig.wait(1.5F);
        const double before = brightness_of(rig.picture());
        double most = 0;
        rig.press(Action::fire);
        for (int frame = 0; frame < 4; ++frame, rig.frame()) {
            most = std::max(most, brightness_of(rig.picture()) - before);
        }
        EXPECT_EQ(station_world(rig).tally.shots, 1);
        return most;
    };
    const double with = leap(false);
    EXPECT_GT(with, 5);
    EXPECT_LT(leap(true), with / 5);
}

TEST(Captions, NameWhatIsHeardPointAtItAsSheTurnsAndLeaveOutWhatIsTooFar) {
    Rig rig;
    view::Captions& captions = rig.sound.captions();
    rig.sound.play("tiger_roar");
    EXPECT_TRUE(captions.lines().empty()) << "they are off until asked for";
    rig.context.settings.captions = true;
    rig.frame();
    rig.sound.set_hearing(audio::Hearing{.yaw = 0});
    rig.sound.play_at("alert_fox", {0, 0, 4});
    rig.sound.play_at("alert_mask", {0, 0, 5});
    rig.sound.play_at("mutter_fox", {500, 0, 0});
    rig.sound.play("ui_move");
    ASSERT_EQ(captions.lines().size(), 1U);
    EXPECT_EQ(captions.lines()[0].key, "captions.alert");
    EXPECT_NEAR(captions.lines()[0].toward.x, 1, 0.01) << "facing east, south is to the right";
    rig.sound.set_hearing(audio::Hearing{.yaw = -90});
    EXPECT_NEAR(captions.lines()[0].toward.y, 1, 0.01) << "and facing north, behind";
    rig.wait(3.1F);
    EXPECT_TRUE(captions.lines().empty());
}

TEST(Captions, EachBelongsToASoundAndEveryWarningHasOne) {
    Rig rig;
    view::Captions& captions = rig.sound.captions();
    std::set<std::string> used;
    for (const auto& [name, def] : rig.content.sounds) {
        captions.advance(9, &rig.context.phrases());
        rig.sound.play(name);
        const bool warns = name.starts_with("tell_") || name.starts_with("windup") || name.starts_with("alert_") ||
                           name.starts_with("batter_") || name.starts_with("monster_step") ||
                           name.ends_with("_warning");
        EXPECT_TRUE(!warns || !captions.lines().empty()) << name;
        for (const view::Captions::Line& line : captions.lines()) {
            used.insert(line.key);
        }
    }
    for (const auto& [key, text] : rig.context.phrases().by_key) {
        EXPECT_TRUE(!key.starts_with("captions.") || used.contains(key)) << key;
    }
}

TEST(Captions, InTheFieldOneOfTheNamedIsPointedAt) {
    Rig rig({no_horde, "named.spawn_times = [1]"});
    rig.context.settings.captions = true;
    rig.start({.invulnerable = true, .unarmed = true});
    const auto& lines = rig.sound.captions().lines();
    const auto entrance = [&] { return std::ranges::find(lines, "captions.entrance", &view::Captions::Line::key); };
    for (int frame = 0; frame < 400 && entrance() == lines.end(); ++frame) {
        rig.frame();
    }
    ASSERT_NE(entrance(), lines.end());
    EXPECT_TRUE(std::ranges::any_of(rig.world().horde.position, [&](Vec2 at) {
        return dot(unit(at - rig.world().player.position), entrance()->toward) > 0.99F;
    }));
    rig.picture();
}

TEST(Toggles, SprintAndTheSightsStayOnAfterOnePressAndGoOffAfterAnother) {
    Rig rig({quiet});
    rig.context.settings.toggle_sprint = rig.context.settings.toggle_sights = true;
    start_station(rig);
    rig.wait(1);
    const station::Player& player = station_world(rig).player;
    for (const bool on : {true, false}) {
        rig.press(Action::aim);
        rig.wait(0.6F);
        EXPECT_EQ(player.combat.aim, on ? 1 : 0);
    }
    for (const bool on : {true, false}) {
        rig.frame({.move = {0, -1}, .presses = Controls::bit(Action::sprint)});
        for (int frame = 0; frame < 4; ++frame) {
            rig.frame({.move = {0, -1}});
        }
        EXPECT_EQ(player.legs.sprinting, on);
    }
}

TEST(Toggles, OnePressSeesASearchThrough) {
    for (const bool toggles : {false, true}) {
        // The bot finds the first place to search, and a person takes over from there.
        Rig rig({quiet});
        start_station(rig, {}, "skilled");
        while (std::ranges::none_of(station_world(rig).fixtures, [](const auto& one) { return one.worked > 0; })) {
            ASSERT_LT(station_world(rig).now(), 120 * one_second);
            rig.frame();
        }
        station::World world = station_world(rig);
        app::StationHands hands(world.player.look);
        for (int tick = 0; tick < 400; ++tick) {
            const Controls controls{.presses = tick == 1 ? Controls::bit(Action::use) : 0};
            station::step(world, hands.read(controls, tick_seconds, {.toggle_use = toggles}, world));
        }
        EXPECT_EQ(world.tally.searched, toggles ? 1 : 0);
    }
}

TEST(AimAssist, DrawsInANearMissButNotAWideOneOrThroughAWall) {
    Rig rig;
    start_station(rig, {.invulnerable = true}, "skilled");
    const station::World& world = station_world(rig);
    while (station::aimed_at(world) == nullptr) {
        ASSERT_LT(world.now(), 200 * one_second);
        rig.frame();
    }
    station::World alone = world;
    alone.actors = {*station::aimed_at(world)};
    const Look on = Look::along(station::capsule(alone, alone.actors[0], station::trunk_part).middle() - alone.eye());
    const auto help = [&](float off, float strength) {
        return app::help_aiming(alone, on + Look{off, 0}, strength, 0.1F);
    };
    EXPECT_LT(help(4, 1).pull.yaw, help(4, 0.3F).pull.yaw);
    EXPECT_LT(help(4, 0.3F).pull.yaw, 0);
    EXPECT_GT(help(-4, 1).pull.yaw, 0);
    EXPECT_LT(help(4, 1).grip, 0.8F);
    EXPECT_EQ(help(4, 0).grip, 1);
    EXPECT_EQ(help(25, 1).grip, 1);
    alone.actors[0].body.at.y -= 4;  // Under the floor.
    const Look below =
        Look::along(station::capsule(alone, alone.actors[0], station::trunk_part).middle() - alone.eye());
    EXPECT_EQ(app::help_aiming(alone, below, 1, 0.1F).grip, 1);

    rig.start({});
    field::World& field = rig.world();
    field.horde.position.at(field.horde.add_row()) = field.player.position + Vec2{200, 50};
    EXPECT_NEAR(app::assisted_aim(field, {1, 0}, 1).y, 50, 0.01);
    EXPECT_EQ(app::assisted_aim(field, {1, 0}, 0.2F), (Vec2{1, 0}));
}

TEST(GameSpeed, AtHalfARunOfEitherModeTakesTwiceAsLong) {
    Rig rig({no_horde, quiet});
    rig.context.settings.game_speed = 0.5F;
    for (const Next mode : {Next::field, Next::station}) {
        rig.start({}, "", never, mode);
        rig.wait(2);
        EXPECT_NEAR(to_seconds(rig.game.run()->now()), 1, 0.04);
    }
}

TEST(TextSize, SmallTextGrowsHeadingsDoNotAndAWidthIsKept) {
    Rig rig;
    gfx::Typesetter& text = rig.graphics.text;
    const auto widths = [&](app::TextSize size) {
        rig.context.settings.text_size = size;
        rig.picture();
        return std::array{text.measure("귀문 Gwimun", {.size = 24}), text.measure("귀문 Gwimun", {.size = 58}),
                          text.draw("귀문 Gwimun", {}, {.size = 24, .most_width = 90})};
    };
    const auto normal = widths(app::TextSize::normal);
    const auto largest = widths(app::TextSize::largest);
    EXPECT_NEAR(largest[0] / normal[0], 1.3, 0.12);
    EXPECT_EQ(largest[1], normal[1]);
    EXPECT_NEAR(largest[2], 90, 0.01);
}

TEST(PictureSettings, BrightnessLightensAndRenderScaleSoftensBothModes) {
    Rig rig({no_horde, quiet});
    for (const Next mode : {Next::field, Next::station}) {
        rig.context.settings.view = {};
        rig.start({}, "", never, mode);
        rig.wait(1);
        const gfx::Image plain = rig.picture();
        rig.context.settings.view.render_scale = 0.5F;
        const gfx::Image scaled = rig.picture();
        EXPECT_NE(scaled.rgba, plain.rgba);
        EXPECT_NEAR(brightness_of(scaled) / brightness_of(plain), 1, 0.06);
        rig.game.go(Next::calibration);
        const double marks = brightness_of(rig.picture());
        rig.click({1200, 790});
        EXPECT_GT(brightness_of(rig.picture()), marks);
        rig.press(Action::back);
        EXPECT_GT(brightness_of(rig.picture()), brightness_of(plain) * 1.15);
    }
}

TEST(FrameCap, HoldsItsRateThoughEachWakingIsLateAndDoesNotRaceAfterAStall) {
    using namespace std::chrono_literals;
    const app::FrameClock::Stopwatch::time_point start;
    app::FrameClock clock(start);
    int frames = 0;
    for (; clock.due() < start + 10s; ++frames) {
        clock.begin_frame(clock.due() + 2ms, app::FrameCap::thirty);
    }
    EXPECT_NEAR(frames, 300, 1);
    clock.begin_frame(start + 20s, app::FrameCap::thirty);
    EXPECT_GT(clock.due(), start + 20s);
}

}  // namespace
}  // namespace gwimun::test
