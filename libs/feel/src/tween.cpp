#include <feel/tween.hpp>

#include <cmath>
#include <limits>

namespace feel {

using namespace detail;

namespace {

float square(float t) { return t * t; }
float cube(float t) { return t * t * t; }

float back(float t) {
    constexpr float overshoot = 1.70158F;  // Gives 10%.
    return cube(t) + overshoot * (cube(t) - square(t));
}

/// Scores are tweened too, so the range is far wider than for pixels; the margin leaves room for an overshoot.
float sane_value(float value, float if_nan) {
    constexpr float limit = std::numeric_limits<float>::max() / 4.0F;
    return bounded(value, -limit, limit, if_nan);
}

}  // namespace

float ease(Ease curve, float t) {
    const float in = sane_share(t);
    const float out = 1.0F - in;
    switch (curve) {
        case Ease::linear: break;
        case Ease::in_quad: return square(in);
        case Ease::out_quad: return 1.0F - square(out);
        case Ease::in_out_quad: return in < 0.5F ? 2.0F * square(in) : 1.0F - 2.0F * square(out);
        case Ease::in_cubic: return cube(in);
        case Ease::out_cubic: return 1.0F - cube(out);
        case Ease::in_out_cubic: return in < 0.5F ? 4.0F * cube(in) : 1.0F - 4.0F * cube(out);
        case Ease::in_back: return back(in);
        case Ease::out_back: return 1.0F - back(out);
        case Ease::smoothstep: return square(in) * (3.0F - 2.0F * in);
    }
    return in;
}

void Tween::configure(const TweenDef& def) {
    def_ = {
        .duration = sane(def.duration, TweenDef{}.duration),
        .curve = def.curve,
        .delay = sane(def.delay),
        .gain = sane_gain(def.gain),
    };
}

void Tween::start(float from, float to) {
    from_ = sane_value(from, sane_value(value(), 0.0F));
    to_ = sane_value(to, to_);
    length_ = to_quanta(def_.duration * def_.gain);
    left_ = length_ + to_quanta(def_.delay * def_.gain);
}

void Tween::retarget(float to) {
    if (sane_value(to, to_) != to_) {
        start(value(), to);
    }
}

void Tween::jump_to(float to) {
    to_ = sane_value(to, to_);
    left_ = 0;
}

void Tween::advance(Seconds dt) { count_down(left_, to_quanta(dt)); }

float Tween::value() const {
    if (done()) {
        return to_;
    }
    if (left_ >= length_) {
        return from_;
    }
    return std::lerp(from_, to_, ease(def_.curve, static_cast<float>(length_ - left_) / static_cast<float>(length_)));
}

}  // namespace feel
