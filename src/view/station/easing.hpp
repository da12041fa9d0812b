#pragma once

#include "core/vec2.hpp"

namespace gwimun::view::indoors {

/// Closes on a goal at the same pace at any frame rate.
inline float eased(float value, float goal, float rate, float seconds) {
    return mix(goal, value, std::exp(-rate * seconds));
}

}  // namespace gwimun::view::indoors
