#include "gfx/graphics.hpp"

#include "gfx/gl.hpp"
#include "gfx/space/renderer.hpp"

namespace gwimun::gfx {

Rect visible_stage(Vec2 pixels) {
    return Rect::around(stage.centre(), pixels / std::min(pixels.x / stage.size.x, pixels.y / stage.size.y));
}

Graphics::Graphics(const std::filesystem::path& assets, const std::filesystem::path& fonts)
    : atlas(assets), canvas(atlas), text(fonts, atlas, canvas), light(canvas), assets_(assets) {}

Graphics::~Graphics() = default;

Renderer& Graphics::enter_space() {
    canvas.flush();
    atlas.shrink();
    if (!space_) {
        space_ = std::make_unique<Renderer>(assets_);
    }
    return *space_;
}

Graphics& Graphics::leave_space() {
    space_.reset();
    return *this;
}

void Graphics::begin_frame(Vec2 window_pixels) {
    canvas.flush();
    pixels_ = window_pixels;
    glViewport(0, 0, static_cast<int>(pixels_.x), static_cast<int>(pixels_.y));
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    canvas.look_at(screen());
    text.set_pixels_per_unit(pixels_.x / screen().size.x);
}

void Graphics::finish() {
    canvas.flush();
    glFinish();
}

Image Graphics::capture() {
    canvas.flush();
    Image image{static_cast<int>(pixels_.x), static_cast<int>(pixels_.y), {}};
    image.rgba.resize(image.offset(0, image.height));
    glReadPixels(0, 0, image.width, image.height, GL_RGBA, GL_UNSIGNED_BYTE, image.rgba.data());
    const auto row = [&](int y) { return image.rgba.data() + image.offset(0, y); };
    for (int y = 0; y < image.height / 2; ++y) {
        std::swap_ranges(row(y), row(y + 1), row(image.height - 1 - y));
    }
    return image;
}

}  // namespace gwimun::gfx
