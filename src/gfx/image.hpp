#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

#include "core/vec2.hpp"

namespace gwimun::gfx {

struct Image {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> rgba;  ///< Rows from the top.

    std::size_t offset(int x, int y) const { return static_cast<std::size_t>(y * width + x) * 4; }
};

/// PNG or JPEG. Throws, naming the file.
Image load_image(const std::filesystem::path& path);

/// In pixels, without decoding it. Throws, naming the file.
Vec2 image_size(const std::filesystem::path& path);

/// Without its alpha. Throws, naming the file.
void save_png(const Image& image, const std::filesystem::path& path);

}  // namespace gwimun::gfx
