#include <feel/time_scale.hpp>

#include <algorithm>
#include <cmath>

#include "decay.hpp"

namespace feel {

using namespace detail;

void TimeScale::configure(const TimeScaleDef& def) {
    constexpr HitStopDef stop;
    def_.hit_stop = {
        .scale = sane_share(def.hit_stop.scale, stop.scale),
        .longest = sane(def.hit_stop.longest, stop.longest),
        .gain = sane_gain(def.hit_stop.gain),
    };
    constexpr SlowMotionDef slow;
    const SlowMotionDef& given = def.slow_motion;
    def_.slow_motion = {
        .floor = sane_share(given.floor, slow.floor),
        .slowing_keep_per_frame = sane_keep(given.slowing_keep_per_frame, slow.slowing_keep_per_frame),
        .recovering_keep_per_frame = sane_keep(given.recovering_keep_per_frame, slow.recovering_keep_per_frame),
        .music_rate = sane_share(given.music_rate, slow.music_rate),
        .longest = sane(given.longest, slow.longest),
        .gain = sane_gain(given.gain),
    };
}

void TimeScale::hit_stop(Seconds length) {
    const Seconds granted = std::min(sane(length) * def_.hit_stop.gain, def_.hit_stop.longest);
    stop_left_ = std::max(stop_left_, to_quanta(granted));
}

bool TimeScale::slow_motion(int id, float factor, Seconds length) {
    end_slow_motion(id);
    for (Request& request : requests_) {
        if (request.left == 0) {
            request = {id, sane_share(factor, 1.0F), to_quanta(std::min(sane(length), def_.slow_motion.longest))};
            return true;
        }
    }
    return false;
}

void TimeScale::end_slow_motion(int id) {
    for (Request& request : requests_) {
        if (request.id == id) {
            request = {};
        }
    }
}

TimeStep TimeScale::advance(Seconds real_dt) {
    const Quanta whole = to_quanta(real_dt);
    Quanta in_stop = 0;
    double game_frames = 0.0;
    for (Quanta left = whole; left > 0;) {
        const Quanta span = until_next_end(left);
        game_frames += approach_wanted_slowdown(span) * (stopped() ? def_.hit_stop.scale : 1.0);
        in_stop += count_down(stop_left_, span);
        for (Request& request : requests_) {
            count_down(request.left, span);
        }
        left -= span;
    }
    return {to_seconds(whole), Seconds{static_cast<float>(game_frames / frames_per_second)}, to_seconds(in_stop)};
}

float TimeScale::scale() const {
    return static_cast<float>(1.0 - slowdown_) * (stopped() ? def_.hit_stop.scale : 1.0F);
}

float TimeScale::music_rate() const { return wanted_slowdown() > 0.0 ? def_.slow_motion.music_rate : 1.0F; }

double TimeScale::wanted_slowdown() const {
    double factor = 1.0;
    for (const Request& request : requests_) {
        factor *= request.left > 0 ? request.factor : 1.0;
    }
    return std::min((1.0 - factor) * def_.slow_motion.gain, 1.0) * (1.0 - def_.slow_motion.floor);
}

Quanta TimeScale::until_next_end(Quanta at_most) const {
    Quanta span = stopped() ? std::min(at_most, stop_left_) : at_most;
    for (const Request& request : requests_) {
        span = request.left > 0 ? std::min(span, request.left) : span;
    }
    return span;
}

double TimeScale::approach_wanted_slowdown(Quanta span) {
    const double frames = to_frames(span);
    const double wanted = wanted_slowdown();
    const double gap = slowdown_ - wanted;
    const double keep =
        gap < 0.0 ? def_.slow_motion.slowing_keep_per_frame : def_.slow_motion.recovering_keep_per_frame;
    const double gap_left = gap * std::pow(keep, frames);
    slowdown_ = std::abs(gap_left) < negligible ? wanted : wanted + gap_left;

    // The integral of gap x keep^n over the span.
    const double gap_frames = keep > 0.0 ? (gap_left - gap) / std::log(keep) : 0.0;
    return std::clamp((1.0 - wanted) * frames - gap_frames, 0.0, frames);
}

}  // namespace feel
