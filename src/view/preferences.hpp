#pragma once

#include <cstdint>

#include "gfx/space/quality.hpp"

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
    bool ink = false;     ///< In place of blood.
    bool prompts = true;  ///< That teach the controls.
    friend bool operator==(const Preferences&, const Preferences&) = default;
};

}  // namespace gwimun::view
