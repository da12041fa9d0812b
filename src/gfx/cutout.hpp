#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "gfx/image.hpp"
#include "gfx/sheets.hpp"

namespace gwimun::gfx {

/// Takes sprites out of their sheets, for use outside the game. It needs no OpenGL.
class Cutouts {
public:
    explicit Cutouts(const std::filesystem::path& folder) : sheets_(read_sheets(folder)) {}

    /// The sprite's first frame as a PNG file with alpha; empty if there is no such sprite.
    std::string png_of(std::string_view sprite);

private:
    std::vector<Sheet> sheets_;
    const Sheet* decoded_ = nullptr;
    Image image_;
};

}  // namespace gwimun::gfx
