#pragma once

#include "core/colour.hpp"
#include "gfx/space/model.hpp"
#include "gfx/sprite.hpp"

namespace gwimun::gfx {

/// Where the picture is taken from. In the eye's own space, +X is right, +Y is up, and it looks along -Z.
struct Eye {
    Transform place;
    float fov = 65;        ///< Vertical, in degrees.
    float hands_fov = 55;  ///< The same, for what is drawn in first person.
    float aspect = 16.0F / 9;

    Vec3 position() const { return place.origin; }
    Vec3 forward() const { return place.z * -1.0F; }
    /// Where a point falls in the picture, from (0, 0) at its top left to (1, 1). Nothing if it is behind the eye.
    std::optional<Vec2> project(Vec3 point) const;
    /// The place in the world that looks to be where a first-person point does: where a tracer or a casing starts.
    Vec3 from_hands(Vec3 point) const;
};

struct Instance {
    const Model* model = nullptr;
    Transform place;
    Posture posture;           ///< Empty for the rest pose, which costs no skinning.
    Colour tint{};             ///< An alpha below 1 fades it out, as a stipple.
    Colour flash{0, 0, 0, 0};  ///< Light of its own, times its alpha, as when it is hit.
    float glow = 1;            ///< Multiplies the emissive texture.
    float dissolve = 0;        ///< Toward 1 it burns away in patches, edged with `embers`.
    Colour embers = rgb(0xFF7A28);
    float gloss = 0.15F;  ///< How much it glints: 0 for cloth, 1 for what is wet.
    bool casts_shadow = true;
};

struct QuadStyle {
    Colour tint{};
    float lit = 0;       ///< How much the lamps and the flashlight rule it: 0 shines by itself.
    float additive = 0;  ///< At 1 it only brightens what is behind.
};

/// A picture from the atlas, seen from both sides. Walls and models hide it; it hides nothing.
struct Quad {
    const Frame* frame = nullptr;
    Vec3 centre;
    Vec3 right;  ///< From the centre to the middle of the right edge.
    Vec3 up;     ///< Likewise, to the top.
    QuadStyle style;
    Rect part{{}, {1, 1}};  ///< The share of the frame that is shown.
};

/// It lights its own room and spills through openings, but never through a wall. It casts no shadow.
struct Light {
    Vec3 at;
    Colour colour{};  ///< Times its alpha. 1 is an ordinary lamp, and it may be more.
    float reach = 6;
    Vec3 aim;  ///< Zero to shine all round. At length 1 nothing goes backwards, and longer narrows it.
};

/// The one light that casts shadows.
struct Flashlight {
    Vec3 at;
    Vec3 aim{0, 0, -1};
    Colour colour{0, 0, 0, 0};  ///< Times its alpha.
    float reach = 28;
};

/// What is done to the whole picture. Each runs from 0 to 1 unless it says otherwise.
struct Post {
    float brightness = 1;  ///< The player's setting: above 1 it lifts the shadows.
    float grain = 1;
    float hurt = 0;        ///< A red flush from the edges.
    float low_health = 0;  ///< Drains colour and closes in.
    float warp = 0;        ///< Drains colour, fringes and leaves trails.
    float ring = 0;        ///< How far the ring of refraction has spread from the middle.
    float ring_strength = 0;
    Colour veil{0, 0, 0, 0};  ///< Laid over everything by its alpha: a blast's white, or a fade to black.
    float frame_seconds = 1.0F / 60;
};

/// Light and sight pass between rooms only through portals.
struct Room {
    Box box;
    Colour ambient{0, 0, 0};
    bool open_to_sky = false;
};

struct Portal {
    std::array<std::size_t, 2> rooms{};  ///< A number past the last room is the outdoors.
    Box hole;
    Vec3 normal;     ///< Toward `rooms[1]`.
    float open = 1;  ///< The share of light that passes. At 0 nothing is seen through it.
};

/// A piece of a room, already in the world's space. Lamps light it at its vertices on all but the highest quality.
struct Surface {
    enum class Kind : std::uint8_t {
        matte,
        polished,  ///< A floor that mirrors the lamps.
        wet,       ///< The same, under rippling water.
        picture,   ///< Blended over what it lies on.
        glass,     ///< Rain runs down it. It has no texture, and its uv is in metres.
    };
    const Mesh* mesh = nullptr;
    const Texture* texture = nullptr;
    std::size_t room = 0;
    Kind kind = Kind::matte;
    float gloss = 0;
};

/// What is seen and shines in from outdoors.
struct Sky {
    const Texture* picture = nullptr;  ///< It wraps the horizon three times.
    Colour light{0, 0, 0};
    float lightning = 0;
};

/// All that one frame shows. Set `eye` first. Add things freely: what is out of sight is dropped cheaply.
struct DrawList {
    Eye eye;
    Flashlight flashlight;
    Colour fog{0, 0, 0, 0};  ///< Its alpha is its density, per metre.
    Sky sky;
    float seconds = 0;  ///< Moves water and rain.
    Post post;

    std::vector<Room> rooms;
    std::vector<Portal> portals;
    std::vector<Surface> surfaces;
    std::vector<Instance> models;
    std::vector<Light> lights;
    std::vector<Quad> decals;  ///< They lie on surfaces, and are drawn in order, without flicker.
    std::vector<Quad> quads;   ///< Drawn from far to near.

    /// First person: placed in the eye's space, drawn at `hands_fov`, and in front of any wall.
    std::vector<Instance> hands;
    std::vector<Quad> hand_quads;

    /// A quad that faces the eye. `width` is in metres, and the height follows the frame's shape.
    void sprite(const Frame& frame, Vec3 at, float width, const QuadStyle& style, float radians = 0);
    /// A quad whose left edge is at `from` and right edge at `to`, turned about that line to face the eye.
    void beam(const Frame& frame, Vec3 from, Vec3 to, float width, const QuadStyle& style);
    /// A decal on a surface that faces `normal`. On a wall, with no `radians`, it is upright.
    void decal(const Frame& frame, Vec3 at, Vec3 normal, float width, const QuadStyle& style, float radians = 0);

    /// Empties the lists and keeps their memory.
    void clear();
};

/// A quad in the XY plane of `place`, as `sprite` and `decal` make.
Quad quad_at(const Frame& frame, const Transform& place, float width, const QuadStyle& style, float radians = 0);

}  // namespace gwimun::gfx
