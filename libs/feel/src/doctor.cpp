#include <algorithm>
#include <cmath>
#include <initializer_list>

#include <feel/doctor.hpp>
#include <feel/settings.hpp>

#include "ids.hpp"
#include "thresholds.hpp"

namespace feel {

using namespace detail;

namespace {

constexpr std::array<Advice, symptom_count> all_advice{{
    {"motion_sickness", "Players cannot aim, or feel sick", "The camera shakes by 10 px or more",
     "Shake by 0.5 px for a shot, and keep more for the strongest events"},
    {"screen_pumping", "The screen pumps", "Zoom bumps are too big, or pixel art is scaled by a fraction",
     "Zoom by 0.03 or 3 degrees at most, and never on pixel art"},
    {"swampy_controls", "The controls feel like a swamp", "Rapid fire causes hit-stops",
     "Stop only for single blows and kills, and give rapid fire a bump and particles"},
    {"feels_like_lag", "Players say that the game lags", "The controls lock for over 0.3 s, or with no input buffer",
     "Lock for 0.3 s at most, and always buffer presses meanwhile"},
    {"hidden_enemies", "Enemies cannot be seen", "They blink too much, or particles cover them",
     "Hold a blink for 0.06 s, and draw particles behind bodies"},
    {"frame_drops", "The frame rate drops", "Long-lived particles pile up, or there is no pool",
     "Use a pool of 2,048, drop what overflows, and give traces a small share"},
    {"white_out", "The screen burns white", "Too much is drawn additively",
     "Add only light and fire, and blend smoke and blood normally"},
    {"hitbox_mismatch", "Bodies stick in walls, or hits miss", "A visual offset is mixed into the physics",
     "Move hitboxes by the base and bump layers alone, and offset only the picture"},
    {"rubber_doll", "Bodies look like rubber", "The squash is too strong, or recovers too slowly",
     "Keep the scale within 0.6 to 1.4, and recover 0.2 of it each frame"},
    {"air_jump", "Players jump off thin air", "Coyote time lasts over 200 ms", "Allow 80 to 150 ms"},
}};

/// Holds what the settings would do against each limit.
class Forecast {
public:
    Forecast(const Settings& settings, Diagnosis& diagnosis) : settings_(sanitised(settings)), diagnosis_(diagnosis) {}

    void check_camera() {
        const CameraDef camera = camera_def(settings_);
        const Presets& presets = settings_.presets;
        const LandingDef landing = settings_.landing;
        const float power =
            std::max({presets.shake_fire_power, presets.shake_heavy_power, landing.shake_power * landing.gain});
        const float shake = std::min(camera.shake.amplitude_px * camera.shake.gain * power, camera.max_shake_px);
        if (shake >= threshold::shake_px) {
            report(Symptom::motion_sickness, "shake.amplitude_px", shake, threshold::shake_px);
        }
        check(Symptom::screen_pumping, "zoom_bump.max_amount", camera.zoom.max_amount * camera.zoom.gain,
              threshold::zoom);
        check(Symptom::screen_pumping, "fov_bump.max_degrees", camera.fov.max_degrees * camera.fov.gain,
              threshold::fov_degrees);
    }

    void check_controls() {
        const HitStopDef stop = settings_.hit_stop;
        check(Symptom::swampy_controls, "hit_stop.rapid",
              std::min(settings_.presets.hit_stop_rapid * stop.gain, stop.longest).count(),
              threshold::rapid_stop_seconds);

        const ControlLockDef lock = settings_.control_lock;
        const float locked = std::min(land(settings_.landing, max_magnitude).lock * lock.gain, lock.longest).count();
        check(Symptom::feels_like_lag, "landing.lock", locked, threshold::lock_seconds);
        const InputBufferDef buffer = settings_.input_buffer;
        if (locked > 0.0F && std::min(buffer.window * buffer.gain, buffer.longest) == Seconds{}) {
            report(Symptom::feels_like_lag, "input_buffer.on", 0.0F, 1.0F);
        }

        const CoyoteDef coyote = settings_.coyote;
        check(Symptom::air_jump, "coyote.window", std::min(coyote.window * coyote.gain, coyote.longest).count(),
              threshold::coyote_seconds);
    }

    void check_bodies() {
        const PictureDef picture = picture_def(settings_);
        if (picture.blink.gain > 0.0F) {
            check(Symptom::hidden_enemies, "blink.hold", picture.blink.hold.count(), threshold::blink_seconds);
        }
        if (picture.emissive.gain > 0.0F) {
            check(Symptom::hidden_enemies, "emissive.hold", picture.emissive.hold.count(), threshold::blink_seconds);
        }
        if (picture.squash.gain > 0.0F) {
            check(Symptom::rubber_doll, "squash.keep_per_frame", picture.squash.keep_per_frame, threshold::squash_keep);
        }
        for (const char* key : {"squash.jump", "squash.double_jump", "squash.dash", "squash.fire", "squash.hit"}) {
            Picture body{picture};
            body.squash(find_parameter(key)->get(settings_));
            check(Symptom::rubber_doll, key, std::abs(body.scale().x - 1.0F), threshold::preset_deformation);
        }
    }

    void check_particles() {
        const ParticlePoolDef pool = settings_.particles;
        if (pool.gain > 0.0F) {
            check(Symptom::frame_drops, "particles.trace_share", pool.trace_share, threshold::trace_share);
        }
    }

private:
    void check(Symptom symptom, std::string_view key, float measured, float limit) {
        if (threshold::beyond(measured, limit)) {
            report(symptom, key, measured, limit);
        }
    }

    void report(Symptom symptom, std::string_view key, float measured, float limit) {
        diagnosis_.add({.symptom = symptom,
                        .evidence = key,
                        .unit = find_parameter(key)->unit,
                        .measured = measured,
                        .limit = limit});
    }

    Settings settings_;
    Diagnosis& diagnosis_;
};

}  // namespace

Advice advice_for(Symptom symptom) { return row_of(all_advice, symptom); }

void Diagnosis::add(const Finding& finding) {
    if (has(finding.symptom) || advice_for(finding.symptom).id.empty()) {
        return;
    }
    std::size_t place = count_++;
    for (; place > 0 && findings_[place - 1].symptom > finding.symptom; --place) {
        findings_[place] = findings_[place - 1];
    }
    findings_[place] = finding;
}

bool Diagnosis::has(Symptom symptom) const {
    return std::ranges::any_of(findings(), [symptom](const Finding& finding) { return finding.symptom == symptom; });
}

Diagnosis diagnose(const Settings& settings) { return diagnose(settings, {}); }

Diagnosis diagnose(const Settings& settings, const Recorder& play, Seconds recent) {
    Diagnosis diagnosis = play.diagnosis(recent);
    Forecast forecast(settings, diagnosis);
    forecast.check_camera();
    forecast.check_controls();
    forecast.check_bodies();
    forecast.check_particles();
    return diagnosis;
}

}  // namespace feel
