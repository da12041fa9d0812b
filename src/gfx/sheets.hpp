#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "gfx/sprite.hpp"

namespace gwimun::gfx {

/// A picture file and the sprites in it (docs/art.md). Their texels are places in that file.
struct Sheet {
    std::filesystem::path picture;
    std::map<std::string, Sprite, std::less<>> sprites;
    bool on_demand = false;
};

/// Every sheet in a folder, without decoding its picture. Throws, naming the file.
std::vector<Sheet> read_sheets(const std::filesystem::path& folder);

}  // namespace gwimun::gfx
