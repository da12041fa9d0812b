#pragma once

#include <array>
#include <feel/genre.hpp>

namespace gwimun::content {
struct Content;
}

namespace gwimun::view {

struct Preferences;

/// Each of the feel library's effects that the two modes use and that changes no run.
inline constexpr auto slid_effects = [] {
    using enum feel::Effect;
    return std::array{hit_stop, slow_motion,   shake,   camera_bump, zoom_bump, rig,        fov_bump, squash,
                      blink,    sprite_offset, landing, trail,       particles, tween,      pop,      button,
                      fade,     haptics,       pitch,   pan,         reverb,    sound_gate, volume};
}();

/// From 0 to 1, in the order of `slid_effects`.
using EffectGains = std::array<float, slid_effects.size()>;

inline constexpr EffectGains full_gains = [] {
    EffectGains gains{};
    gains.fill(1);
    return gains;
}();

/// Makes `feel_settings(content)` the data's, turned down as the player asks. A view that is open keeps the old ones.
void apply_sliders(const content::Content& content, const Preferences& preferences);

}  // namespace gwimun::view
