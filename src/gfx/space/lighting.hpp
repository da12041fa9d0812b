#pragma once

#include <span>

#include "gfx/space/visibility.hpp"

namespace gwimun::gfx {

/// A light as the shaders take it. Its power is linear, unlike a Colour.
struct Lamp {
    Vec3 at;
    float fade = 1;  ///< One over the square of its reach.
    Vec3 power;
    float behind = 1;  ///< One less the length of `aim`.
    Vec3 aim;
    float unused = 0;

    static Lamp of(const Light& light);
    /// What falls on a point that faces it. The shaders work out the same.
    Vec3 on(Vec3 point) const;
};

/// The square of a colour, times its alpha: near enough to sRGB's curve, and undone by a square root.
inline Vec3 linear(Colour colour) { return Vec3{square(colour.r), square(colour.g), square(colour.b)} * colour.a; }

/// The lights of one frame, by room. What comes through a portal is a lamp that stands in it.
class Lighting {
public:
    Lighting(const DrawList& list, const Visibility& visibility);

    /// Fills `lamps` with those of a room that matter most to a box, the strongest first. Returns the ambient light.
    Vec3 choose(std::size_t room, const Box& box, std::span<Lamp> lamps) const;
    /// The same for a thing that moves, which takes on the light of a room as it nears the way in.
    Vec3 choose(const Box& box, std::span<Lamp> lamps) const;
    /// From all sides together.
    Vec3 at(Vec3 point) const;

private:
    struct Lit {
        Vec3 ambient;
        std::vector<Lamp> lamps;
        std::size_t own = 0;  ///< The rest are spilt from next door.
    };

    void spill(const Portal& portal, std::size_t into);

    const DrawList& list_;
    std::vector<Lit> rooms_;
};

}  // namespace gwimun::gfx
