#pragma once

#include <array>
#include <string>

#include "content/station/items.hpp"

namespace gwimun::view {

/// What the HUD's key caps say, for the device in use. An empty name has no cap.
struct KeyNames {
    std::string use;
    std::string reload;
    std::string warp;
    std::string flashlight;
    std::array<std::string, content::gun_count> guns;
    std::string heal;
    std::string bag;
    std::string map;
    std::string shove;
};

}  // namespace gwimun::view
