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

/// The bytes of a PNG or JPEG file. Its functions throw if they are damaged, giving `name`.
struct ImageFile {
    std::string name;
    std::string bytes;

    static ImageFile read(const std::filesystem::path& path);
    /// In pixels, without decoding it.
    Vec2 size() const;
    bool is_jpeg() const { return bytes.starts_with("\xFF\xD8"); }
    Image decode() const;
};

inline Image load_image(const std::filesystem::path& path) { return ImageFile::read(path).decode(); }

/// Without its alpha. Throws, naming the file.
void save_png(const Image& image, const std::filesystem::path& path);

}  // namespace gwimun::gfx
