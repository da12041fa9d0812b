#pragma once

#include <algorithm>
#include <feel/fade.hpp>
#include <feel/tween.hpp>

// The feel library's tweens and fades, for things that are drawn from their age.
namespace gwimun::ui {

/// `def`, taking `share` of its time.
inline feel::TweenDef lasting(feel::TweenDef def, float share) {
    def.duration *= share;
    return def;
}

/// From 0 to 1, `age` seconds after it began.
inline float tweened(const feel::TweenDef& def, float age, float share = 1) {
    feel::Tween tween(lasting(def, share));
    tween.start(0, 1);
    tween.advance(feel::Seconds{age});
    return tween.value();
}

/// Likewise, as an opacity. For a fade out, `age` is the time that is left.
inline float faded_in(const feel::FadeDef& def, float age, float share = 1) {
    const float opacity = tweened({.duration = def.duration, .curve = def.curve, .gain = def.gain}, age, share);
    return age < 0 ? 0 : std::clamp(opacity, 0.0F, 1.0F);
}

}  // namespace gwimun::ui
