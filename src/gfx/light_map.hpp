#pragma once

#include "gfx/canvas.hpp"
#include "gfx/space/quality.hpp"

namespace gwimun::gfx {

/// A coarse picture of the light on screen, which the ground and lit sprites are multiplied by. Its alpha is the mist
/// on the ground, which costs nothing here and would cover the screen twice over as sprites.
class LightMap {
public:
    struct Sky {
        Colour ambient;
        Rect sight;         ///< Darkness gathers toward its edge, and is deep beyond it.
        float seconds = 0;  ///< Moves the mist and the shadows of clouds.
        float mist = 1;     ///< Multiplies its thickness.
    };

    explicit LightMap(Canvas& canvas);

    /// Until `finish`, the canvas draws into the map.
    void begin(const Sky& sky);
    /// Draws the light toward `colour` by its alpha, so that lamps close together never burn to white.
    void add(const Frame& falloff, Vec2 at, float radius, Colour colour);
    void finish(Vec2 screen_pixels, Quality quality);

private:
    Canvas& canvas_;
    Handle texture_;
    Handle target_;
    Handle program_;
};

}  // namespace gwimun::gfx
