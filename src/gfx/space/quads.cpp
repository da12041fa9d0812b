#include "gfx/space/quads.hpp"

#include "gfx/atlas.hpp"
#include "gfx/gl.hpp"

namespace gwimun::gfx {

QuadBatch::QuadBatch() : layout_(new_layout()), buffer_(new_buffer(GL_ARRAY_BUFFER)) {
    set_attribute(0, 3, GL_FLOAT, sizeof(Corner), offsetof(Corner, position));
    set_attribute(1, 3, GL_FLOAT, sizeof(Corner), offsetof(Corner, normal));
    set_attribute(2, 3, GL_FLOAT, sizeof(Corner), offsetof(Corner, place));
    set_attribute(3, 4, GL_FLOAT, sizeof(Corner), offsetof(Corner, tint));
    set_attribute(4, 4, GL_FLOAT, sizeof(Corner), offsetof(Corner, light));
}

void QuadBatch::add(const Quad& quad, Colour tint, Vec3 light) {
    const float opacity = saturate(tint.a);
    if (opacity < 0.004F) {
        return;
    }
    const Four premultiplied{Vec3{tint.r, tint.g, tint.b} * opacity, opacity * (1 - quad.style.additive)};
    const Vec3 normal = unit(cross(quad.right, quad.up) * 1e6F);
    const Rect texels = quad.frame->texels.grown(-0.5F);
    for (const Vec2 corner : {Vec2{0, 0}, {0, 1}, {1, 0}, {1, 0}, {0, 1}, {1, 1}}) {
        const Vec2 share = quad.part.corner + Vec2{quad.part.size.x * corner.x, quad.part.size.y * corner.y};
        const Vec2 uv = (texels.corner + Vec2{texels.size.x * share.x, texels.size.y * share.y}) / Atlas::page_side;
        corners_.push_back({quad.centre + quad.right * (corner.x * 2 - 1) + quad.up * (1 - corner.y * 2),
                            normal,
                            {uv.x, uv.y, quad.frame->page},
                            premultiplied,
                            {light, quad.style.lit}});
    }
}

void QuadBatch::draw(Shaders& shaders, unsigned features) {
    if (corners_.empty()) {
        return;
    }
    shaders.use(features, {});
    glBindVertexArray(layout_.name());
    glBindBuffer(GL_ARRAY_BUFFER, buffer_.name());
    fill_buffer(GL_ARRAY_BUFFER, corners_, GL_STREAM_DRAW);
    glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(corners_.size()));
    corners_.clear();
}

}  // namespace gwimun::gfx
