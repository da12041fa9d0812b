// Each symptom is provoked, and then spared by the nearest healthy case, with the real effects where there are some.

#include <chrono>
#include <functional>
#include <initializer_list>
#include <limits>
#include <memory>
#include <set>
#include <string>
#include <utility>

#include <gtest/gtest.h>

#include <feel/feel.hpp>

namespace feel {
namespace {

using namespace std::chrono_literals;

/// Such as "air_jump by coyote.window", or nothing.
std::string words_of(const Diagnosis& diagnosis) {
    std::string words;
    for (const Finding& finding : diagnosis.findings()) {
        words.append(words.empty() ? "" : ", ")
            .append(advice_for(finding.symptom).id)
            .append(" by ")
            .append(finding.evidence);
    }
    return words;
}

Settings tuned(std::initializer_list<std::pair<const char*, float>> changes) {
    Settings settings;
    for (const auto& [key, value] : changes) {
        EXPECT_EQ(set(settings, *find_parameter(key), value), Verdict::accepted) << key;
    }
    return settings;
}

std::string foreseen(std::initializer_list<std::pair<const char*, float>> changes) {
    return words_of(diagnose(tuned(changes)));
}

struct Game {
    TimeScale time;
    Camera camera;
    Picture enemy;
    ControlLock lock;
    Observation seen;
};

/// Plays four seconds at each rate, acting `per_second` times a second, and says what the recording alone shows.
std::string played(const Settings& settings, int per_second, const std::function<void(Game&)>& act) {
    std::set<std::string> verdicts;
    for (const int hz : {30, 60, 144, 240}) {
        Game game{TimeScale{time_scale_def(settings)},
                  Camera{camera_def(settings)},
                  Picture{picture_def(settings)},
                  ControlLock{settings.control_lock},
                  {}};
        Recorder recorder;
        for (int frame = 0; frame < 4 * hz; ++frame) {
            game.seen = {.step = game.time.advance(Seconds{1.0F / static_cast<float>(hz)})};
            game.camera.advance(game.seen.step.game);
            game.enemy.advance(game.seen.step.game);
            game.lock.advance(game.seen.step.real);
            if (frame * per_second % hz < per_second) {
                act(game);
            }
            game.seen.shake_px = game.camera.shake_px();
            game.seen.zoom = game.camera.zoom();
            game.seen.fov_degrees = game.camera.fov_degrees();
            game.seen.locked = game.lock.locked();
            game.seen.scale = game.enemy.scale();
            game.seen.enemy_blink = game.enemy.blink().a;
            recorder.record(game.seen);
        }
        verdicts.insert(words_of(recorder.diagnosis()));
    }
    EXPECT_EQ(verdicts.size(), 1U) << "the verdict follows the frame rate";
    return *verdicts.begin();
}

/// What the same picture shows, held for so many frames at 60 Hz.
std::string held(Observation seen, int frames = 120) {
    seen.step = {.real = 1s / 60.0F, .game = 1s / 60.0F};
    Recorder recorder;
    for (int frame = 0; frame < frames; ++frame) {
        recorder.record(seen);
    }
    return words_of(recorder.diagnosis());
}

void punch(Game& game) { game.camera.punch(); }
void flash(Game& game) { game.enemy.flash(); }
void jump(Game& game) { game.enemy.squash(squash_x::jump); }
void stun(Game& game) { game.lock.lock(500ms); }

TEST(FeelDoctor, FindsMotionSickness) {
    EXPECT_EQ(played({}, 1, [](Game& game) { game.camera.shake(4.0F); }), "motion_sickness by shake_px");
    EXPECT_EQ(foreseen({{"shake.gain", 4.0F}}), "motion_sickness by shake.amplitude_px");
}

TEST(FeelDoctor, SparesAShakeBelowTenPixels) {
    EXPECT_EQ(played({}, 10, [](Game& game) { game.camera.shake(3.9F); }), "");
    EXPECT_EQ(foreseen({{"shake.amplitude_px", 9.9F}}), "");
    EXPECT_EQ(foreseen({{"shake.amplitude_px", 30.0F}, {"shake.on", 0.0F}}), "");
}

TEST(FeelDoctor, FindsScreenPumping) {
    EXPECT_EQ(played(tuned({{"zoom_bump.gain", 1.2F}}), 1, punch), "screen_pumping by zoom");
    EXPECT_EQ(played(tuned({{"fov_bump.gain", 1.3F}}), 1, punch), "screen_pumping by fov_degrees");
    EXPECT_EQ(held({.pixel_scale = 3.09F}), "screen_pumping by pixel_scale");
    EXPECT_EQ(foreseen({{"zoom_bump.max_amount", 0.04F}}), "screen_pumping by zoom_bump.max_amount");
    EXPECT_EQ(foreseen({{"fov_bump.max_degrees", 4.0F}}), "screen_pumping by fov_bump.max_degrees");
}

TEST(FeelDoctor, SparesAZoomAtItsLimit) {
    EXPECT_EQ(played(tuned({{"fov_bump.max_degrees", 3.0F}}), 10, punch), "");
    EXPECT_EQ(held({.pixel_scale = 3.0F}), "");
}

TEST(FeelDoctor, FindsSwampyControls) {
    EXPECT_EQ(played({}, 10, [](Game& game) { game.time.hit_stop(30ms); }), "swampy_controls by step");
    EXPECT_EQ(played({}, 10, [](Game& game) { game.time.hit_stop(135ms); }), "swampy_controls by step");
    EXPECT_EQ(foreseen({{"hit_stop.rapid", 0.03F}}), "swampy_controls by hit_stop.rapid");
}

TEST(FeelDoctor, SparesFinishersAndStopsOf20Ms) {
    EXPECT_EQ(played({}, 10, [](Game& game) { game.time.hit_stop(20ms); }), "");
    EXPECT_EQ(played({}, 1, [](Game& game) { game.time.hit_stop(150ms); }), "");
    EXPECT_EQ(foreseen({{"hit_stop.rapid", 0.02F}}), "");
}

TEST(FeelDoctor, FindsWhatFeelsLikeLag) {
    EXPECT_EQ(played(tuned({{"control_lock.longest", 0.4F}}), 1, stun), "feels_like_lag by locked");
    EXPECT_EQ(held({.locked = true, .buffers_input = false}, 1), "feels_like_lag by buffers_input");
    EXPECT_EQ(foreseen({{"control_lock.longest", 1.0F}, {"landing.lock", 0.4F}}), "feels_like_lag by landing.lock");
    EXPECT_EQ(foreseen({{"input_buffer.on", 0.0F}}), "feels_like_lag by input_buffer.on");
}

TEST(FeelDoctor, SparesAShortBufferedLock) {
    EXPECT_EQ(played({}, 1, stun), "");
    EXPECT_EQ(held({.buffers_input = false}), "");
    EXPECT_EQ(foreseen({{"input_buffer.on", 0.0F}, {"control_lock.on", 0.0F}}), "");
}

TEST(FeelDoctor, FindsHiddenEnemies) {
    EXPECT_EQ(played(tuned({{"blink.hold", 0.2F}}), 6, flash), "hidden_enemies by enemy_blink");
    EXPECT_EQ(held({.enemy_covered = 0.8F}), "hidden_enemies by enemy_covered");
    EXPECT_EQ(foreseen({{"blink.hold", 0.2F}}), "hidden_enemies by blink.hold");
    EXPECT_EQ(foreseen({{"emissive.hold", 0.2F}}), "hidden_enemies by emissive.hold");
}

TEST(FeelDoctor, SparesBriefBlinksAndPassingParticles) {
    EXPECT_EQ(played({}, 10, flash), "");
    EXPECT_EQ(held({.enemy_covered = 0.8F}, 20), "");
    EXPECT_EQ(held({.enemy_covered = 0.3F}), "");
}

/// Spawns nothing but traces until the pool has had more than its fill.
std::string littered(const ParticlePoolDef& def) {
    const auto pool = std::make_unique<ParticlePool>(def);
    for (int i = 0; i < 3000; ++i) {
        pool->spawn({.life = 15s});
    }
    return held({.particles = pool->particles().size(), .traces = pool->particles().size()});
}

TEST(FeelDoctor, FindsFrameDrops) {
    EXPECT_EQ(littered({.trace_share = 1.0F}), "frame_drops by traces");
    EXPECT_EQ(held({.particles = 2049}), "frame_drops by particles");
    EXPECT_EQ(foreseen({{"particles.trace_share", 0.9F}}), "frame_drops by particles.trace_share");
}

TEST(FeelDoctor, SparesAFullPool) {
    EXPECT_EQ(littered({}), "");
    EXPECT_EQ(held({.particles = 2048}), "");
}

TEST(FeelDoctor, FindsAWhiteOut) {
    EXPECT_EQ(held({.additive_matter = 1}), "white_out by additive_matter");
    EXPECT_EQ(held({.glare = 0.4F}), "white_out by glare");
}

TEST(FeelDoctor, SparesABlastAndASmallFire) {
    EXPECT_EQ(held({.glare = 0.9F}, 8), "");
    EXPECT_EQ(held({.glare = 0.1F}), "");
}

/// Shoots and is hit for a second, with a hitbox that takes in `leak` of the picture's offset.
std::string fought(float leak) {
    Motion motion;
    Picture picture;
    Recorder recorder;
    Vec2 body;
    for (int frame = 0; frame < 60; ++frame) {
        body += motion.advance(1s / 60.0F);
        picture.advance(1s / 60.0F);
        motion.hit({40.0F, 0.0F});
        picture.recoil({-1.0F, 0.0F}, 0.5F);
        const Vec2 hitbox = body + picture.offset() * leak;
        recorder.record({.hitbox_drift_px = hitbox.x - body.x});
    }
    return words_of(recorder.diagnosis());
}

TEST(FeelDoctor, FindsAHitboxThatFollowsThePicture) { EXPECT_EQ(fought(1.0F), "hitbox_mismatch by hitbox_drift_px"); }

TEST(FeelDoctor, SparesSeparateLayers) { EXPECT_EQ(fought(0.0F), ""); }

TEST(FeelDoctor, FindsARubberDoll) {
    EXPECT_EQ(played(tuned({{"squash.keep_per_frame", 0.99F}}), 1, jump), "rubber_doll by scale");
    EXPECT_EQ(held({.scale = {0.3F, 1.7F}}, 1), "rubber_doll by scale");
    EXPECT_EQ(foreseen({{"squash.keep_per_frame", 0.95F}}), "rubber_doll by squash.keep_per_frame");
    EXPECT_EQ(foreseen({{"squash.dash", 1.55F}}), "rubber_doll by squash.dash");
}

TEST(FeelDoctor, SparesThePresetSquashes) {
    EXPECT_EQ(played({}, 5, jump), "");
    EXPECT_EQ(played({}, 30, [](Game& game) { game.enemy.squash(squash_x::hit); }), "");
}

/// Jumps on the last frame that the window allows.
std::string jumped_late(const CoyoteDef& def) {
    Coyote coyote{def};
    Seconds latest{};
    for (coyote.stand(); coyote.open(); coyote.advance(1s / 60.0F)) {
        latest = coyote.air_time();
    }
    return held({.jumped_after = latest}, 1);
}

TEST(FeelDoctor, FindsAnAirJump) {
    EXPECT_EQ(jumped_late({.window = 300ms, .longest = 300ms}), "air_jump by jumped_after");
    EXPECT_EQ(foreseen({{"coyote.window", 0.3F}, {"coyote.longest", 0.3F}}), "air_jump by coyote.window");
}

TEST(FeelDoctor, SparesCoyoteTimeWithinItsLimit) {
    EXPECT_EQ(jumped_late({.window = 300ms}), "");
    EXPECT_EQ(foreseen({{"coyote.window", 0.3F}}), "");
}

TEST(FeelDoctor, TheDefaultsOfEveryGenreAreHealthy) {
    for (std::size_t index = 0; index < genre_count; ++index) {
        const auto genre = static_cast<Genre>(index);
        EXPECT_EQ(words_of(diagnose(starting_settings(genre))), "") << id_of(genre);
        EXPECT_EQ(words_of(diagnose(with_genre({}, genre))), "") << id_of(genre);
    }
    EXPECT_EQ(words_of(diagnose(all_off({}))), "");
    constexpr float nan = std::numeric_limits<float>::quiet_NaN();
    EXPECT_EQ(held({.shake_px = nan, .zoom = nan, .pixel_scale = nan, .scale = {nan, nan}, .glare = nan}), "");
}

TEST(FeelDoctor, KeepsTheWorstPrefersPlayAndCanLookAtTheRecentAlone) {
    Recorder recorder;
    recorder.record({.step = {.real = 1s}, .shake_px = 20.0F, .jumped_after = 1s});
    recorder.record({.step = {.real = 1s}, .shake_px = 12.0F});
    recorder.record({.step = {.real = 1s}});
    const Settings settings = tuned({{"shake.gain", 4.0F}, {"zoom_bump.gain", 2.0F}});
    const Diagnosis diagnosis = diagnose(settings, recorder);
    ASSERT_EQ(words_of(diagnosis),
              "motion_sickness by shake_px, screen_pumping by zoom_bump.max_amount, air_jump by jumped_after");
    const Finding& shake = diagnosis.findings().front();
    EXPECT_TRUE(shake.in_play);
    EXPECT_EQ(shake.measured, 20.0F);
    EXPECT_EQ(shake.limit, 10.0F);
    EXPECT_EQ(shake.last_seen.count(), 2.0F);
    EXPECT_EQ(words_of(recorder.diagnosis(1500ms)), "motion_sickness by shake_px");
    EXPECT_TRUE(recorder.diagnosis(500ms).healthy());
}

TEST(FeelDoctor, EachSymptomHasItsOwnCauseAndRemedy) {
    std::set<std::string_view> texts{""};
    for (std::size_t index = 0; index < symptom_count; ++index) {
        const Advice advice = advice_for(static_cast<Symptom>(index));
        texts.insert({advice.id, advice.symptom, advice.cause, advice.remedy});
    }
    EXPECT_EQ(texts.size(), 41U);
}

}  // namespace
}  // namespace feel
