#pragma once

#include "gfx/space/draw_list.hpp"
#include "gfx/space/quality.hpp"

namespace gwimun::gfx {

/// Draws three dimensions: the flashlight's shadow map, the scene, and one pass of post-effects.
class Renderer {
public:
    explicit Renderer(const std::filesystem::path& assets);
    ~Renderer();
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;

    Library& library() { return library_; }
    /// Covers the window. Flush the canvas first.
    void draw(const DrawList& list, Quality quality, Vec2 window_pixels, float render_scale = 1);

private:
    struct Tools;
    class Painter;

    Library library_;
    std::unique_ptr<Tools> tools_;
};

}  // namespace gwimun::gfx
