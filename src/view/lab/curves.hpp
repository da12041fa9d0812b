#pragma once

#include <feel/parameters.hpp>
#include <vector>

#include "core/vec2.hpp"

namespace gwimun::view::lab {

/// What an effect does, measured by running it.
struct Curve {
    using Line = std::vector<Vec2>;
    std::vector<Line> lines;
    feel::Unit up = feel::Unit::factor;
    feel::Unit across = feel::Unit::seconds;
    bool from_trigger = true;  ///< Whether x is the time since it fired, and not what it was given.

    /// Of the first line. It holds its ends.
    float at(float x) const;
};

/// One over time has a point for each frame, and ends when it has come to rest. `caption` is the text to be timed.
Curve curve_of(feel::Effect effect, const feel::Settings& settings, int frame_rate, std::string_view caption);

}  // namespace gwimun::view::lab
