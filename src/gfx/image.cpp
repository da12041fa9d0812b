#include "gfx/image.hpp"

#include <stb_image.h>
#include <stb_image_write.h>

#ifdef __EMSCRIPTEN__
#include <webp/decode.h>
#endif

#include <memory>
#include <stdexcept>

#include "core/files.hpp"

namespace gwimun::gfx {
namespace {

const stbi_uc* start_of(const ImageFile& file) { return reinterpret_cast<const stbi_uc*>(file.bytes.data()); }

[[noreturn]] void refuse(const ImageFile& file) {
    throw std::runtime_error(file.name + ": is a damaged picture: " + stbi_failure_reason());
}

}  // namespace

ImageFile ImageFile::read(const std::filesystem::path& path) {
    return {path.string(), read_file(path, std::size_t{64} << 20U)};
}

Vec2 ImageFile::size() const {
    int width = 0;
    int height = 0;
    if (stbi_info_from_memory(start_of(*this), static_cast<int>(bytes.size()), &width, &height, nullptr) == 0) {
        refuse(*this);
    }
    return {static_cast<float>(width), static_cast<float>(height)};
}

Image ImageFile::decode() const {
    Image image;
#ifdef __EMSCRIPTEN__
    // The web package has WebP under the names of its PNG files.
    if (WebPGetInfo(start_of(*this), bytes.size(), &image.width, &image.height) != 0) {
        image.rgba.resize(image.offset(0, image.height));
        if (WebPDecodeRGBAInto(start_of(*this), bytes.size(), image.rgba.data(), image.rgba.size(), image.width * 4) ==
            nullptr) {
            throw std::runtime_error(name + ": is a damaged picture");
        }
        return image;
    }
#endif
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
        stbi_load_from_memory(start_of(*this), static_cast<int>(bytes.size()), &image.width, &image.height, nullptr, 4),
        stbi_image_free);
    if (!pixels) {
        refuse(*this);
    }
    image.rgba.assign(pixels.get(), pixels.get() + image.offset(0, image.height));
    return image;
}

void save_png(const Image& image, const std::filesystem::path& path) {
    std::vector<std::uint8_t> rgb;
    for (auto pixel = image.rgba.begin(); pixel != image.rgba.end(); pixel += 4) {
        rgb.insert(rgb.end(), pixel, pixel + 3);
    }
    std::string bytes;
    const auto append = [](void* to, void* data, int size) {
        static_cast<std::string*>(to)->append(static_cast<const char*>(data), static_cast<std::size_t>(size));
    };
    stbi_write_png_to_func(append, &bytes, image.width, image.height, 3, rgb.data(), 0);
    write_file(path, bytes);
}

}  // namespace gwimun::gfx
