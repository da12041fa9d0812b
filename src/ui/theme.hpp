#pragma once

#include "core/colour.hpp"

namespace gwimun::ui {

// On paper.
inline constexpr Colour ink = rgb(0x201812);
inline constexpr Colour faint_ink = rgb(0x62503C);
inline constexpr Colour cinnabar = rgb(0xA3231B);
inline constexpr Colour pine = rgb(0x1C6146);

// On the night.
inline constexpr Colour bone = rgb(0xF2E9D4);
inline constexpr Colour ash = rgb(0xB4AEA6);
inline constexpr Colour gold = rgb(0xF2C25C);
inline constexpr Colour blood = rgb(0xFF3B34);
inline constexpr Colour jade = rgb(0x5FD8AE);
inline constexpr Colour night = rgb(0x07060C);

}  // namespace gwimun::ui
