#pragma once

#include <array>

#include "core/colour.hpp"
#include "gfx/atlas.hpp"

namespace gwimun::gfx {

struct Pose {
    Vec2 at;
    Vec2 scale{1, 1};
    float radians = 0;

    Pose(Vec2 place, Vec2 stretch, float turn = 0) : at(place), scale(stretch), radians(turn) {}
    Pose(Vec2 place, float size = 1, float turn = 0) : Pose(place, {size, size}, turn) {}
};

struct Style {
    Colour tint{};
    float lit = 0;       ///< How much the light map rules it: 0 shines by itself.
    float additive = 0;  ///< At 1 it only brightens what is behind. For light and fire, never smoke or blood.
    Colour flash{0, 0, 0, 0};
};

/// Draws pictures from the atlas in the order given, as instances of one quad: any number are one draw call.
class Canvas {
public:
    explicit Canvas(const Atlas& atlas);

    /// The rectangle that fills the target from here on.
    void look_at(const Rect& area);
    const Rect& area() const { return area_; }

    void draw(const Frame& frame, const Pose& pose, const Style& style = {});
    /// With its x and y axes laid along any two vectors, as for a shadow.
    void skew(const Frame& frame, Vec2 at, Vec2 across, Vec2 down, const Style& style);
    /// `part` is a share of the frame.
    void stretch(const Frame& frame, const Rect& to, const Style& style = {}, const Rect& part = {{}, {1, 1}});
    void nine_slice(const Sprite& sprite, const Rect& to, const Style& style = {}, float border_scale = 1);
    void fill(const Rect& to, Colour colour) { stretch(atlas_.solid(), to, {colour}); }

    /// Call before any drawing or upload that does not go through the canvas.
    void flush();

private:
    struct Quad {
        Vec2 corner;
        Vec2 across;
        Vec2 down;
        Rect uv;
        float page;
        std::array<std::uint8_t, 4> tint;
        std::array<std::uint8_t, 4> flash_and_lit;
    };

    void add_quad(Vec2 corner, Vec2 across, Vec2 down, const Rect& texels, float page, const Style& style);

    const Atlas& atlas_;
    Rect area_;
    std::vector<Quad> quads_;
    Handle program_;
    Handle layout_;
    Handle buffer_;
};

}  // namespace gwimun::gfx
