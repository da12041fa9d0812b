#pragma once

#include <string_view>

#include "gfx/graphics.hpp"

namespace gwimun::ui {

enum class Hang : std::uint8_t { top, middle };

/// Breaks text at spaces to fill `area`, in smaller letters if it must. Returns the share of its size that it kept.
float paragraph(gfx::Graphics& graphics, std::string_view text, const Rect& area, gfx::TextStyle style,
                Hang hang = Hang::middle);

}  // namespace gwimun::ui
