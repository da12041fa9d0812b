#pragma once

#include <cstdint>

namespace gwimun::view {

enum class Crosshair : std::uint8_t { full, dot, none };

/// The player's settings that change the picture and never the run.
struct Preferences {
    float shake = 1;
    float effect_opacity = 0.9F;
    bool damage_numbers = true;
    bool waypoint = true;
    Crosshair crosshair = Crosshair::full;
    friend bool operator==(const Preferences&, const Preferences&) = default;
};

}  // namespace gwimun::view
