#pragma once

#include <span>

#include "gfx/canvas.hpp"
#include "gfx/space/quality.hpp"

namespace gwimun::gfx {

/// Fills the screen with five tiling textures, blended with ragged edges and lit by the light map.
class GroundPainter {
public:
    /// The four channels of `cover` say how much of each later layer lies over the first, across `area`.
    /// The last layer is liquid, and ripples. Throws if the layers differ in size.
    GroundPainter(std::span<const Image, 5> layers, const Image& cover, const Rect& area);

    void draw(Canvas& canvas, float seconds, Quality quality) const;

private:
    Handle layers_;
    Handle cover_;
    Handle program_;
    Vec2 tile_;
};

}  // namespace gwimun::gfx
