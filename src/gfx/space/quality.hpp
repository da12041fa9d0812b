#pragma once

#include <cstdint>

namespace gwimun::gfx {

/// How finely the world is drawn.
enum class Quality : std::uint8_t { low, medium, high };

/// Low where the processor does the drawing, and high on a graphics card. It needs a current context.
Quality suggested_quality();

}  // namespace gwimun::gfx
