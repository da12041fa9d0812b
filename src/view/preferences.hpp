#pragma once

namespace gwimun::view {

/// The player's settings that change the picture and never the run.
struct Preferences {
    float shake = 1;
    float effect_opacity = 0.9F;
    bool damage_numbers = true;
    friend bool operator==(const Preferences&, const Preferences&) = default;
};

}  // namespace gwimun::view
