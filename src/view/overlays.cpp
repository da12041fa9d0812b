#include "view/overlays.hpp"

#include "core/angle.hpp"

namespace gwimun::view {

void Overlays::line(Vec2 from, Vec2 to, Colour colour) const {
    // The canvas leaves half a texel off each side, and this leaves a unit square.
    gfx::Frame strip = graphics.atlas.solid();
    strip.bounds = Rect{{0, -0.5F}, {1, 1}}.grown(0.5F / (strip.texels.size.x - 1));
    const float width = std::max(2.5F, graphics.screen().size.x / graphics.pixels().x);
    graphics.canvas.skew(strip, from, to - from, perpendicular(unit(to - from)) * width, {colour});
}

void Overlays::arc(Vec2 middle, float radius, Colour colour, float from, float degrees) const {
    const int pieces = static_cast<int>(std::ceil(std::clamp(4 * std::sqrt(radius), 10.0F, 120.0F) * degrees / 360));
    const auto point = [&](int piece) {
        return middle + direction(from + degrees * static_cast<float>(piece) / static_cast<float>(pieces)) * radius;
    };
    for (int piece = 0; piece < pieces; ++piece) {
        line(point(piece), point(piece + 1), colour);
    }
}

void Overlays::label(std::string_view text, Vec2 at, Colour colour) const {
    colour.a = 1;
    graphics.text.draw(text, at, {.size = 22, .colour = colour, .align = gfx::Align::centre, .outline = 3});
}

}  // namespace gwimun::view
