#pragma once

#include "gfx/graphics.hpp"
#include "gfx/space/renderer.hpp"

namespace gwimun::gfx {

/// A picture in three dimensions that fills one rectangle of a flat screen, and costs only its own pixels.
class Inset {
public:
    /// `area` is on the stage.
    explicit Inset(const Rect& area) : area_(area) {}

    /// It borrows a corner of the window, so it comes before all else in a frame.
    void take(Graphics& graphics, Renderer& renderer, const DrawList& list, Quality quality);
    /// Lays the last picture taken over what has been drawn.
    void show(Graphics& graphics) const;

private:
    Rect area_;
    Vec2 size_;  ///< In pixels.
    Handle picture_{0, nullptr};
    Handle target_{0, nullptr};
};

}  // namespace gwimun::gfx
