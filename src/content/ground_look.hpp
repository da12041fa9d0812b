#pragma once

#include <array>
#include <optional>

#include "content/ground.hpp"

namespace gwimun::content {

/// What drifts over a ground.
enum class Air : std::uint8_t { fireflies, snow, wisps };

/// Planks, laid across every stroke of one surface.
struct BoardwalkDef {
    Surface surface = Surface::stone;
    std::vector<std::string> planks;
    std::string pile;
};

/// How a ground looks and sounds. No rule reads it.
struct GroundLook {
    using BySurface = std::array<std::string, 5>;

    Colour sky;      ///< Multiplies the moonlight.
    float mist = 1;  ///< Multiplies its thickness.
    Air air = Air::fireflies;
    BySurface textures{"grass", "dirt", "stone", "field", "water"};
    BySurface steps{"step_grass", "step_dirt", "step_dirt", "step_dirt", "step_water"};
    std::optional<BoardwalkDef> boardwalk;
};

/// Where a texture is, from assets/.
inline std::string texture_file(const std::string& texture) { return "ground/" + texture + ".png"; }

}  // namespace gwimun::content
