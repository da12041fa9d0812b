#pragma once

#include "field/world.hpp"
#include "gfx/graphics.hpp"
#include "view/preferences.hpp"
#include "view/readouts.hpp"

namespace gwimun::view {

/// Bodies stand on their hitboxes, so whatever flies is drawn this far above its own to meet them at the chest.
inline constexpr Vec2 chest{0, -40};
inline constexpr Colour hostile = rgb(0xFF2A48);
inline constexpr Colour ripple = rgb(0xB0E4FF);

/// One drawn frame of the Field.
struct Scene {
    const field::World& world;
    gfx::Graphics& graphics;
    const content::Phrases& phrases;
    const Preferences& preferences;
    float lag = 0;      ///< The share of the last tick that is not shown yet.
    float seconds = 0;  ///< Game time, for looping animation.
    float night = 1;    ///< Falls when the run ends, and takes the horde and its fires with it.

    Vec2 shown(Vec2 position, Vec2 moved) const { return position - moved * lag; }
    Vec2 player() const { return shown(world.player.position, world.player.moved); }
    Vec2 monster(Index row) const { return shown(world.horde.position[row], world.horde.moved[row]); }
    bool near_view(Vec2 at, float reach) const { return graphics.canvas.area().grown(reach).contains(at); }
    /// Smooth seconds since a moment on the run clock; negative before it.
    float since(Time moment) const { return to_seconds(world.now() - moment) - lag * tick_seconds; }

    void light(Vec2 at, float radius, Colour colour) const {
        if (near_view(at, radius)) {
            graphics.light.add(graphics.atlas["fx/shadow"].still(), at, radius, colour);
        }
    }
    /// Scaled to a radius, which for the round effects is about half their frame.
    void disc(std::string_view sprite, Vec2 at, float radius, const gfx::Style& style, float radians = 0) const {
        const gfx::Frame& frame = graphics.atlas[sprite].looped(seconds);
        graphics.canvas.draw(frame, {at, radius * 2.06F / frame.bounds.size.x, radians}, style);
    }
    /// The same, seen at the slant of the sprites. For ornament only: what can hurt is drawn at its true shape.
    void flat_disc(std::string_view sprite, Vec2 at, float radius, const gfx::Style& style, float radians = 0) const {
        const gfx::Frame& frame = graphics.atlas[sprite].still();
        const Vec2 across = Vec2{std::cos(radians), std::sin(radians)} * (radius * 2 / frame.bounds.size.x);
        const auto slanted = [](Vec2 axis) { return Vec2{axis.x, axis.y * 0.6F}; };
        graphics.canvas.skew(frame, at, slanted(across), slanted(perpendicular(across)), style);
    }
    /// A picture of a cone, whose anchor is its point, laid over `share` of the length of a real one.
    void cone(std::string_view sprite, const combat::Patch& patch, float share, const gfx::Style& style) const {
        const gfx::Frame& frame = graphics.atlas[sprite].still();
        const Vec2 run = (patch.to - patch.spot.at) * share;
        graphics.canvas.skew(frame, patch.spot.at, run / frame.bounds.size.x,
                             perpendicular(unit(run)) * (patch.radius * share * 2 / frame.bounds.size.y), style);
    }
    void glow(Vec2 at, float radius, Colour colour) const {
        disc("fx/glow", at, radius, {.tint = colour, .additive = 1});
    }
};

/// True on one step in each such span of the run clock.
inline bool every(const field::World& world, float seconds) {
    return world.now() % std::max(one_tick, from_seconds(seconds)) < world.clocks.world.step;
}

inline float radians_of(Vec2 way) { return std::atan2(way.y, way.x); }

/// A fixed number from 0 to 1 for a place, to keep things that stand there out of step.
inline float quirk(Vec2 at) {
    return Random{static_cast<std::uint64_t>(std::llround(at.x) * 7919 + std::llround(at.y))}.share();
}

}  // namespace gwimun::view
