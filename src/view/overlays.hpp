#pragma once

#include <array>

#include "content/texts.hpp"
#include "gfx/graphics.hpp"

namespace gwimun::field {
struct World;
}

namespace gwimun::station {
struct World;
}

namespace gwimun::gfx {
struct Eye;
}

// The designer's lines over a drawn frame: what the rules see, where the picture shows what the player does.
namespace gwimun::view {

enum class Overlay : std::uint8_t { hitboxes, paths, senses };
inline constexpr std::array overlay_names{"hitboxes", "paths", "senses"};

struct Overlays {
    gfx::Graphics& graphics;
    const content::Phrases& phrases;
    std::array<bool, overlay_names.size()> shown{};
    float lag = 0;

    bool show(Overlay overlay) const { return shown.at(static_cast<std::size_t>(overlay)); }

    // These three are on the stage.
    void line(Vec2 from, Vec2 to, Colour colour) const;
    /// Clockwise, in degrees.
    void arc(Vec2 middle, float radius, Colour colour, float from = 0, float degrees = 360) const;
    void label(std::string_view text, Vec2 at, Colour colour) const;
};

/// `camera` is the ground that fills the window.
void draw_overlays(const Overlays& overlays, const field::World& world, const Rect& camera);
void draw_overlays(const Overlays& overlays, const station::World& world, const gfx::Eye& eye);

}  // namespace gwimun::view
