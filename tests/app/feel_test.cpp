// The feel library under both modes' real views: its doctor, and its toggles.
#include <fmt/core.h>
#include <gtest/gtest.h>

#include <numeric>

#include "content/feel_effects.hpp"
#include "support/station_rig.hpp"

namespace gwimun::test {
namespace {

using feel::Symptom;

/// A stretch of a bot's run in which named come early, wound her, and die.
struct Stretch {
    const char* name;
    app::Next mode;
    const char* mod;
    Time lasts;
};

constexpr Stretch field_stretch{"Field", app::Next::field, R"(
named.spawn_times = [2, 15, 28]
named.spawn_distance = 100
named.low = { health = 300, speed = 400 }
field.player.health = 100000
)",
                                45 * one_second};
constexpr Stretch station_stretch{"Station", app::Next::station, R"(
named.spawn_times = [5, 30]
named.low.health = 300
station.director.quiet_start = 1
station.player.health = 10000
station.player.starts_with = { pistol = 1, rifle = 1, ammo_pistol = 200, ammo_rifle = 300 }
)",
                                  75 * one_second};

/// The most that each effect showed.
using Peaks = std::map<std::string, float>;

struct Played {
    std::uint64_t hash = 0;
    int named_deaths = 0;
    Peaks peaks;
    feel::Diagnosis seen;
    feel::Diagnosis seen_or_foreseen;
};

void note_peaks(const view::FeelRecord& record, Peaks& peaks) {
    const feel::Observation& frame = record.frame;
    const Peaks now{{"hit-stop", frame.step.stopped.count()},
                    {"shake", frame.shake_px},
                    {"camera offset", std::hypot(record.camera_offset.x, record.camera_offset.y)},
                    {"zoom or field of view", frame.zoom - 1 + frame.fov_degrees},
                    {"squash", std::abs(frame.scale.x - 1)},
                    {"blink", frame.enemy_blink},
                    {"particles", static_cast<float>(frame.particles)}};
    for (const auto& [effect, amount] : now) {
        peaks[effect] = std::max(peaks[effect], amount);
    }
}

template <class Death>
int named_deaths(const auto& world) {
    return static_cast<int>(std::ranges::count_if(world.events, [&](const auto& event) {
        const auto* death = std::get_if<Death>(&event);
        return death != nullptr && death->who.breed != no_index && world.breed(death->who.breed).elite();
    }));
}

Played play(const Stretch& stretch, const std::string& feel_mod = "") {
    Rig rig({stretch.mod, feel_mod});
    Played played;
    rig.watch = [&](const field::World& world) { played.named_deaths += named_deaths<field::MonsterDied>(world); };
    rig.watch_station = [&](const station::World& world) {
        played.named_deaths += named_deaths<station::ActorDied>(world);
    };
    rig.start({.seed = 7}, "skilled", stretch.lasts, stretch.mode);
    const app::RunScreen& run = *rig.game.run();
    while (!run.out_of_time() && run.showing() != app::RunScreen::Showing::report) {
        rig.frame();
        note_peaks(run.feel_record(), played.peaks);
    }
    played.hash = stretch.mode == app::Next::field ? field::hash(rig.world()) : station::hash(station_world(rig));
    played.seen = run.feel_record().recorder.diagnosis();
    played.seen_or_foreseen = feel::diagnose(feel_settings(rig.content), run.feel_record().recorder);
    return played;
}

std::string described(const feel::Diagnosis& diagnosis) {
    std::string text;
    for (const feel::Finding& finding : diagnosis.findings()) {
        text += fmt::format("{}: {} is {} at {} s\n", feel::advice_for(finding.symptom).id, finding.evidence,
                            finding.measured, finding.last_seen.count());
    }
    return text;
}

/// A mod that gives one key to every effect that leaves play alone.
std::string for_every_view_effect(std::string_view setting) {
    std::string mod;
    for (std::size_t i = 0; i < feel::effect_count; ++i) {
        if (const auto effect = static_cast<feel::Effect>(i); !feel::changes_play(effect)) {
            mod += fmt::format("feel.{}.{}\n", feel::id_of(effect), setting);
        }
    }
    return mod;
}

TEST(FeelInPlay, TheDoctorFindsNothingInABotsFightsWithTheNamed) {
    for (const Stretch& stretch : {field_stretch, station_stretch}) {
        const Played played = play(stretch);
        EXPECT_GT(played.named_deaths, 0) << stretch.name;
        EXPECT_EQ(described(played.seen_or_foreseen), "") << stretch.name;
    }
}

TEST(FeelInPlay, TheDoctorSeesWhatABadModDoes) {
    constexpr const char* overdone = R"(
feel.shake.amplitude_px = 20
feel.zoom_bump.gain = 3
feel.fov_bump.gain = 3
feel.hit_stop.gain = 4
feel.blink.hold = 1
feel.flinch.field = { heavy_blink = 1, light_blink = 1 }
feel.flinch.station = { heavy_blink = 1, light_blink = 1 }
feel.impacts.fire.hit_stop = 0.1
feel.impacts.shot.hit_stop = 0.1
)";
    for (const Stretch& stretch : {field_stretch, station_stretch}) {
        const feel::Diagnosis seen = play(stretch, overdone).seen;
        for (const Symptom symptom :
             {Symptom::motion_sickness, Symptom::screen_pumping, Symptom::swampy_controls, Symptom::hidden_enemies}) {
            EXPECT_TRUE(seen.has(symptom)) << stretch.name << ": " << feel::advice_for(symptom).id;
        }
    }
}

TEST(FeelInPlay, TheDoctorSeesALateJumpInTheStation) {
    for (const bool generous : {false, true}) {
        Rig rig({generous ? "feel.coyote = { window = 0.5, longest = 0.5 }" : ""});
        start_station(rig);
        rig.wait(0.2F);
        station::Body& body = station_world(rig).player.body;
        body.at.y += 0.3F;
        body.velocity.y = 3;
        body.grounded = false;
        rig.wait(0.3F);
        rig.press(platform::Action::jump);
        rig.wait(0.1F);
        EXPECT_EQ(station_run(rig).feel_record().recorder.diagnosis().has(Symptom::air_jump), generous);
    }
}

TEST(FeelInPlay, EveryViewEffectOffOrOnGivesOneHashAndOtherOffsets) {
    for (const Stretch& stretch : {field_stretch, station_stretch}) {
        const Played on = play(stretch, for_every_view_effect("on = true"));
        for (const auto& [effect, peak] : on.peaks) {
            EXPECT_GT(peak, 0) << stretch.name << ": " << effect;
        }
        for (const char* setting : {"on = false", "gain = 0"}) {
            const Played off = play(stretch, for_every_view_effect(setting));
            EXPECT_EQ(off.hash, on.hash) << stretch.name << ": " << setting;
            for (const auto& [effect, peak] : off.peaks) {
                EXPECT_EQ(peak, 0) << stretch.name << ": " << effect << " with " << setting;
            }
        }
    }
}

TEST(FeelInPlay, TheStationsWindowsFollowTheirTogglesAndGains) {
    const auto windows = [](const std::string& mod) {
        const content::OfficerRules officer = load_content({mod}).station->player;
        return std::pair(officer.coyote, officer.buffer);
    };
    const auto [coyote, buffer] = windows("");
    EXPECT_EQ(windows("feel.coyote.on = false\nfeel.input_buffer.gain = 2"), std::pair(Time{0}, 2 * buffer));
    EXPECT_EQ(windows("feel.coyote.gain = 2\nfeel.input_buffer.on = false"), std::pair(2 * coyote, Time{0}));
    EXPECT_EQ(windows("station.player.coyote = 0.75").first, from_seconds(0.75));
}

TEST(FeelInPlay, TheOfficersCarriageChangesThePictureAndNotTheRun) {
    const auto walked = [](const std::string& mod) {
        Rig rig({mod});
        start_station(rig);
        for (int frame = 0; frame < 40; ++frame) {
            rig.frame({.move = {0, -1}});
        }
        return std::pair(station::hash(station_world(rig)), rig.picture().rgba);
    };
    const auto [hash, picture] = walked("");
    EXPECT_TRUE(walked("feel.carriage.gun_bob = 1").second == picture);
    const auto [other_hash, other_picture] = walked("feel.carriage = { bob_metres = 0.1, gun_bob = 3 }");
    EXPECT_EQ(other_hash, hash);
    EXPECT_FALSE(other_picture == picture);
}

TEST(FeelInPlay, AMenusEmphasisAndAScreensFadeCanBeTurnedOff) {
    const auto brightness_on_arrival = [](const std::string& mod) {
        Rig rig({mod});
        rig.game.go(app::Next::title);
        const std::vector<std::uint8_t> rgba = rig.picture().rgba;
        return std::accumulate(rgba.begin(), rgba.end(), 0.0);
    };
    EXPECT_GT(brightness_on_arrival("feel.fade.on = false"), brightness_on_arrival(""));

    for (const bool on : {true, false}) {
        const feel::Settings settings = on ? feel::Settings{} : feel::all_off({});
        ui::Menu menu({{0, 0}, {200, 50}}, {0, 60}, 2);
        menu.update({.down = 1}, 0, settings);
        EXPECT_EQ(menu.emphasis(), on ? 0 : 1);
    }
}

}  // namespace
}  // namespace gwimun::test
