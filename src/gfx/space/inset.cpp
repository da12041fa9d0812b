#include "gfx/space/inset.hpp"

#include <cmath>

#include "gfx/gl.hpp"

namespace gwimun::gfx {
namespace {

int whole(float pixels) { return static_cast<int>(std::lround(pixels)); }

float pixels_per_unit(const Graphics& graphics) { return graphics.pixels().x / graphics.screen().size.x; }

/// From the corner of one framebuffer to a place in another. The window's is 0.
void copy(GLuint from, GLuint to, Vec2 size, Vec2 place) {
    const int x = whole(place.x);
    const int y = whole(place.y);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    glBlitFramebuffer(0, 0, whole(size.x), whole(size.y), x, y, x + whole(size.x), y + whole(size.y),
                      GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

}  // namespace

void Inset::take(Graphics& graphics, Renderer& renderer, const DrawList& list, Quality quality) {
    graphics.canvas.flush();
    const Vec2 exact = area_.size * pixels_per_unit(graphics);
    if (const Vec2 size{std::ceil(exact.x), std::ceil(exact.y)}; size != size_) {
        size_ = size;
        picture_ = new_texture(scene_unit, GL_TEXTURE_2D);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, whole(size.x), whole(size.y), 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
        target_ = new_framebuffer();
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, picture_.name(), 0);
    }
    renderer.draw(list, quality, size_);
    copy(0, target_.name(), size_, {});
    graphics.begin_frame(graphics.pixels());
}

void Inset::show(Graphics& graphics) const {
    graphics.canvas.flush();
    const Rect screen = graphics.screen();
    const Vec2 from_foot{area_.corner.x - screen.corner.x, screen.end().y - area_.end().y};
    copy(target_.name(), 0, size_, from_foot * pixels_per_unit(graphics));
}

}  // namespace gwimun::gfx
