#include <algorithm>
#include <cmath>
#include <numeric>

#include <feel/doctor.hpp>
#include <feel/particles.hpp>

#include "thresholds.hpp"

namespace feel {

using namespace detail;

using threshold::beyond;

namespace {

constexpr Quanta slot_length = quanta_per_second / 10;

}  // namespace

float Recorder::Streak::follow(bool holds, Seconds dt) {
    length = holds && running ? length + to_quanta(dt) : 0;
    running = holds;
    return to_seconds(length).count();
}

void Recorder::record(const Observation& frame) {
    now_ += to_quanta(frame.step.real);
    watch_camera(frame);
    watch_controls(frame);
    watch_bodies(frame);
    watch_particles(frame);
}

Diagnosis Recorder::diagnosis(Seconds recent) const {
    Diagnosis seen;
    for (const Finding& finding : worst_) {
        if (finding.in_play && (to_quanta(recent) == 0 || length() - finding.last_seen <= recent)) {
            seen.add(finding);
        }
    }
    return seen;
}

void Recorder::note(bool broken, Symptom symptom, std::string_view evidence, Unit unit, float measured, float limit) {
    if (broken) {
        Finding& worst = worst_[static_cast<std::size_t>(symptom)];
        const float before = worst.evidence == evidence && worst.unit == unit ? worst.measured : 0.0F;
        worst = {symptom, true, evidence, unit, std::max(before, sane_size(measured)), limit, length()};
    }
}

void Recorder::watch_camera(const Observation& frame) {
    note(frame.shake_px >= threshold::shake_px, Symptom::motion_sickness, "shake_px", Unit::px, frame.shake_px,
         threshold::shake_px);

    constexpr Symptom pumping = Symptom::screen_pumping;
    const float nearest_whole = std::round(frame.pixel_scale);
    note(frame.pixel_scale > 0.0F && std::abs(frame.pixel_scale - nearest_whole) > 0.001F, pumping, "pixel_scale",
         Unit::factor, frame.pixel_scale, sane_size(nearest_whole));
    const float widened = std::abs(frame.fov_degrees);
    note(beyond(widened, threshold::fov_degrees), pumping, "fov_degrees", Unit::degrees, widened,
         threshold::fov_degrees);
    const float zoomed = std::abs(frame.zoom - 1.0F);
    note(beyond(zoomed, threshold::zoom), pumping, "zoom", Unit::factor, zoomed, threshold::zoom);
}

void Recorder::watch_controls(const Observation& frame) {
    const float stopped =
        static_cast<float>(tally_stops(frame.step)) / (slot_length * static_cast<float>(stopped_.size()));
    note(beyond(stopped, threshold::stopped_share), Symptom::swampy_controls, "step", Unit::factor, stopped,
         threshold::stopped_share);

    const float locked = locked_.follow(frame.locked, frame.step.real);
    note(frame.locked && !frame.buffers_input, Symptom::feels_like_lag, "buffers_input", Unit::toggle, 0.0F, 1.0F);
    note(beyond(locked, threshold::lock_seconds), Symptom::feels_like_lag, "locked", Unit::seconds, locked,
         threshold::lock_seconds);

    const float late = frame.jumped_after.count();
    note(beyond(late, threshold::coyote_seconds), Symptom::air_jump, "jumped_after", Unit::seconds, late,
         threshold::coyote_seconds);
}

// On the game's clock, since a hit-stop is meant to hold a flash and a pose.
void Recorder::watch_bodies(const Observation& frame) {
    const float covered = covered_.follow(frame.enemy_covered > threshold::covered_share, frame.step.game);
    note(beyond(covered, threshold::hidden_seconds), Symptom::hidden_enemies, "enemy_covered", Unit::seconds, covered,
         threshold::hidden_seconds);
    const float white = white_.follow(frame.enemy_blink > threshold::white, frame.step.game);
    note(beyond(white, threshold::hidden_seconds), Symptom::hidden_enemies, "enemy_blink", Unit::seconds, white,
         threshold::hidden_seconds);

    note(beyond(frame.hitbox_drift_px, threshold::drift_px), Symptom::hitbox_mismatch, "hitbox_drift_px", Unit::px,
         frame.hitbox_drift_px, threshold::drift_px);

    const float deformation = std::fmax(std::abs(frame.scale.x - 1.0F), std::abs(frame.scale.y - 1.0F));
    const float deformed = deformed_.follow(beyond(deformation, threshold::lasting_deformation), frame.step.game);
    note(beyond(deformation, threshold::deformation), Symptom::rubber_doll, "scale", Unit::factor, deformation,
         threshold::deformation);
    note(beyond(deformed, threshold::deformed_seconds), Symptom::rubber_doll, "scale", Unit::seconds, deformed,
         threshold::deformed_seconds);
}

void Recorder::watch_particles(const Observation& frame) {
    constexpr auto pool = static_cast<float>(ParticlePool::capacity);
    constexpr float most_traces = pool * threshold::trace_share;
    const auto traces = static_cast<float>(frame.traces);
    const auto particles = static_cast<float>(frame.particles);
    note(traces > most_traces, Symptom::frame_drops, "traces", Unit::count, traces, most_traces);
    note(particles > pool, Symptom::frame_drops, "particles", Unit::count, particles, pool);

    const float glaring = glaring_.follow(frame.glare > threshold::glare_share, frame.step.game);
    note(beyond(glaring, threshold::glare_seconds), Symptom::white_out, "glare", Unit::seconds, glaring,
         threshold::glare_seconds);
    note(frame.additive_matter > 0, Symptom::white_out, "additive_matter", Unit::count,
         static_cast<float>(frame.additive_matter), 0.0F);
}

Quanta Recorder::tally_stops(const TimeStep& step) {
    const Quanta real = to_quanta(step.real);
    const auto slots = static_cast<Quanta>(stopped_.size());
    const Quanta first = (now_ - real) / slot_length;
    const Quanta last = now_ / slot_length;
    for (Quanta slot = std::max(first + 1, last - slots + 1); slot <= last; ++slot) {
        stopped_[static_cast<std::size_t>(slot % slots)] = 0;
    }
    // A stop takes the beginning of a step.
    if (last - first < slots) {
        stopped_[static_cast<std::size_t>(first % slots)] += std::min(to_quanta(step.stopped), real);
    }
    return std::accumulate(stopped_.begin(), stopped_.end(), Quanta{0});
}

}  // namespace feel
