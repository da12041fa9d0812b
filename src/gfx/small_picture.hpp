#pragma once

#include "gfx/canvas.hpp"

namespace gwimun::gfx {

/// Stands in for the window with fewer pixels, which are what a software driver's time goes to.
class SmallPicture {
public:
    SmallPicture(Canvas& canvas, Vec2 size);

    Vec2 size() const { return size_; }
    /// Until `enlarge`, the canvas draws here.
    void begin();
    /// Covers the window with it. The canvas then draws there again.
    void enlarge(Vec2 window_pixels);

private:
    Canvas& canvas_;
    Vec2 size_;
    Handle texture_;
    Handle target_;
};

}  // namespace gwimun::gfx
