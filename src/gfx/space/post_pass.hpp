#pragma once

#include "gfx/space/draw_list.hpp"

namespace gwimun::gfx {

/// Holds the picture that a scene is drawn into, and finishes it onto the window.
class PostPass {
public:
    explicit PostPass(Vec2 size);

    Vec2 size() const { return size_; }
    /// Until `finish`, drawing goes into the picture, which has a depth buffer.
    void begin() const;
    void finish(const Post& post, Vec2 window_pixels);

private:
    Vec2 size_;
    Handle depth_;
    Handle finished_;
    Handle scene_;
    Handle scene_target_;
    Handle finished_target_;          ///< It keeps the last frame, for trails.
    std::array<Handle, 2> programs_;  ///< The second can warp, and is slower.
    bool holds_last_frame_ = false;
    unsigned frames_ = 0;
};

}  // namespace gwimun::gfx
