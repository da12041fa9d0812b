#pragma once

#include "gfx/light_map.hpp"
#include "gfx/typesetter.hpp"

namespace gwimun::gfx {

class Renderer;

/// Screens are laid out on this stage. A window of another shape shows all of it, and more around it.
inline constexpr Rect stage{{}, {1920, 1080}};

/// What a window of this many pixels shows, in the stage's units.
Rect visible_stage(Vec2 pixels);

/// Everything needed to draw, for one OpenGL context.
class Graphics {
public:
    Graphics(const std::filesystem::path& assets, const std::filesystem::path& fonts);
    ~Graphics();
    Graphics(const Graphics&) = delete;
    Graphics& operator=(const Graphics&) = delete;

    /// Clears the window and points the canvas at the stage.
    void begin_frame(Vec2 window_pixels);
    Vec2 pixels() const { return pixels_; }
    Rect screen() const { return visible_stage(pixels_); }
    /// Waits until all that was asked for has been drawn.
    void finish();
    Image capture();

    /// The renderer for three dimensions. It takes the memory of the sprites that have headings, and keeps its models
    /// from one call to the next.
    Renderer& enter_space();
    /// Frees it. What it gave out must not be used again.
    Graphics& leave_space();

    void draw(std::string_view sprite, const Pose& pose, const Style& style = {}) {
        canvas.draw(atlas[sprite].still(), pose, style);
    }

    Atlas atlas;
    Canvas canvas;
    Typesetter text;
    LightMap light;

private:
    std::filesystem::path assets_;
    std::unique_ptr<Renderer> space_;
    Vec2 pixels_ = stage.size;
};

}  // namespace gwimun::gfx
