#pragma once

#include <cstdint>

#include "gfx/space/quality.hpp"
#include "view/effect_sliders.hpp"

namespace gwimun::view {

enum class Crosshair : std::uint8_t { full, dot, none };

/// The player's settings that change the picture and never the run.
struct Preferences {
    float shake = 1;
    float effect_opacity = 0.9F;
    bool damage_numbers = true;
    bool waypoint = true;
    Crosshair crosshair = Crosshair::full;
    gfx::Quality quality = gfx::Quality::low;
    float field_of_view = 65;  ///< Vertical, in degrees.
    float brightness = 1;
    float head_bob = 1;
    float warp_strength = 1;
    bool ink = false;        ///< In place of blood.
    bool prompts = true;     ///< That teach the controls.
    float render_scale = 1;  ///< Of the world's picture, on top of what the quality does.
    bool no_flashes = false;
    EffectGains effects = full_gains;
    friend bool operator==(const Preferences&, const Preferences&) = default;

    /// How strongly a sudden light is drawn.
    float flashes() const { return no_flashes ? 0 : effect_opacity; }
};

}  // namespace gwimun::view
