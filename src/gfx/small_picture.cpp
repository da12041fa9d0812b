#include "gfx/small_picture.hpp"

#include "gfx/gl.hpp"

namespace gwimun::gfx {
namespace {

int whole(float pixels) { return static_cast<int>(pixels); }

}  // namespace

SmallPicture::SmallPicture(Canvas& canvas, Vec2 size)
    : canvas_(canvas), size_(size), texture_(new_texture(scene_unit, GL_TEXTURE_2D)), target_(new_framebuffer()) {
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, whole(size.x), whole(size.y), 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_.name(), 0);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

void SmallPicture::begin() {
    canvas_.flush();
    glBindFramebuffer(GL_FRAMEBUFFER, target_.name());
    glViewport(0, 0, whole(size_.x), whole(size_.y));
}

void SmallPicture::enlarge(Vec2 window_pixels) {
    canvas_.flush();
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    glBlitFramebuffer(0, 0, whole(size_.x), whole(size_.y), 0, 0, whole(window_pixels.x), whole(window_pixels.y),
                      GL_COLOR_BUFFER_BIT, GL_LINEAR);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glViewport(0, 0, whole(window_pixels.x), whole(window_pixels.y));
}

}  // namespace gwimun::gfx
