#pragma once

namespace gwimun::gfx {

/// How far the post pass lifts the shadows for a player's brightness.
constexpr float shadow_lift(float brightness) { return brightness * brightness - 1; }

/// What its shader then makes of a shade.
constexpr float brightened(float shade, float brightness) {
    return shade * (1 + shadow_lift(brightness)) / (1 + shadow_lift(brightness) * shade);
}

}  // namespace gwimun::gfx
