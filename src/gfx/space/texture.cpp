#include "gfx/space/texture.hpp"

#include "core/memory.hpp"
#include "gfx/gl.hpp"

namespace gwimun::gfx {
namespace {

constexpr int widest_emissive = 384;   // A glow is soft, so a wider one is halved.
constexpr int last_clamped_level = 3;  // Further down, the islands of a model's texture run together.

Image halved(const Image& image) {
    Image half{std::max(1, image.width / 2), std::max(1, image.height / 2), {}};
    half.rgba.resize(half.offset(0, half.height));
    const std::size_t right = image.width > 1 ? 4 : 0;
    const std::size_t down = image.height > 1 ? image.offset(0, 1) : 0;
    for (int y = 0; y < half.height; ++y) {
        const std::uint8_t* from = &image.rgba[image.offset(0, 2 * y)];
        std::uint8_t* to = &half.rgba[half.offset(0, y)];
        for (std::size_t byte = 0; byte < half.offset(0, 1); ++byte) {
            const std::uint8_t* first = from + 2 * byte - byte % 4;
            to[byte] = static_cast<std::uint8_t>((first[0] + first[right] + first[down] + first[down + right] + 2) / 4);
        }
    }
    return half;
}

}  // namespace

const Handle& Texture::handle() const {
    idle_frames_ = 0;
    if (bytes_ > 0) {
        return handle_;
    }
    Image image = file_.decode();
    if (use_ == Use::emissive && image.width > widest_emissive) {
        image = halved(image);
    }
    handle_ = new_texture(use_ == Use::emissive ? emissive_unit : colour_unit, GL_TEXTURE_2D);
    // Some drivers guess the sizes of the mipmaps from the filter, when they are given the first level.
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    for (int level = 0;; ++level) {
        glTexImage2D(GL_TEXTURE_2D, level, GL_RGBA8, image.width, image.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     image.rgba.data());
        bytes_ += image.rgba.size();
        if (image.width * image.height == 1 || (use_ != Use::tiling && level == last_clamped_level)) {
            glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, level);
            release_freed_memory();
            return handle_;
        }
        image = halved(image);
    }
}

void Texture::put_away() {
    handle_ = Handle(0, nullptr);
    bytes_ = 0;
}

}  // namespace gwimun::gfx
