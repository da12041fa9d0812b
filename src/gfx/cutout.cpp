#include "gfx/cutout.hpp"

#include <stb_image_write.h>

#include <algorithm>
#include <stdexcept>

namespace gwimun::gfx {

std::string Cutouts::png_of(std::string_view sprite) {
    const auto sheet = std::ranges::find_if(sheets_, [&](const Sheet& one) { return one.sprites.contains(sprite); });
    if (sheet == sheets_.end()) {
        return {};
    }
    if (decoded_ != &*sheet) {
        image_ = load_image(sheet->picture);
        decoded_ = &*sheet;
    }
    const Rect texels = sheet->sprites.find(sprite)->second.still().texels;
    const auto x = static_cast<int>(texels.corner.x);
    const auto y = static_cast<int>(texels.corner.y);
    const auto width = static_cast<int>(texels.size.x);
    const auto height = static_cast<int>(texels.size.y);
    if (std::min({x, y, width - 1, height - 1}) < 0 || x + width > image_.width || y + height > image_.height) {
        throw std::runtime_error(sheet->picture.string() + ": does not hold its sprite " + std::string(sprite));
    }
    std::string bytes;
    const auto append = [](void* to, void* data, int size) {
        static_cast<std::string*>(to)->append(static_cast<const char*>(data), static_cast<std::size_t>(size));
    };
    stbi_write_png_to_func(append, &bytes, width, height, 4, &image_.rgba[image_.offset(x, y)], image_.width * 4);
    return bytes;
}

}  // namespace gwimun::gfx
