#pragma once

#include "gfx/graphics.hpp"
#include "gfx/space/draw_list.hpp"
#include "station/world.hpp"
#include "view/preferences.hpp"

namespace gwimun::view::indoors {

/// Seconds on each clock. A time warp slows the world's most and the player's less; a hit-stop slows both.
struct Seconds {
    float real = 0;
    float player = 0;
    float world = 0;
};

/// One drawn frame of the Station. Its parts add to `list`; the HUD then draws on the canvas.
struct Scene {
    const station::World& world;
    gfx::Graphics& graphics;
    gfx::Library& library;
    gfx::DrawList& list;
    const content::Phrases& phrases;
    const Preferences& preferences;
    float lag = 0;     ///< The share of the last tick that is not shown yet.
    Seconds seconds;   ///< Since the view began, for looping animation.
    Look aim;          ///< At the display's rate, with recoil and without shake.
    float stride = 0;  ///< The walk's phase, which gains 1 at each footfall.
    float pace = 0;    ///< How hard she is walking, eased: 0 at rest or in the air, 1 at a walk, more at a sprint.

    const gfx::Eye& eye() const { return list.eye; }
    Vec3 shown(const station::Body& body) const { return mix(body.at, body.was, lag); }
    /// For what flies on the world's clock.
    Vec3 shown(Vec3 at, Vec3 velocity) const { return at - velocity * (lag * world.clocks.world.dt()); }

    /// Smooth seconds since a moment on a clock; negative before it.
    float since(Time moment, const Clock& clock) const { return to_seconds(clock.now - moment) - lag * clock.dt(); }
    float since(Time moment) const { return since(moment, world.clocks.world); }
    /// Smoothly from 0 to 1.
    float progress(const station::Spell& spell, const Clock& clock) const {
        return spell.ends > spell.began ? saturate(since(spell.began, clock) / to_seconds(spell.ends - spell.began))
                                        : 1;
    }

    /// Where a point is on the stage. Nothing if it is behind the eye.
    std::optional<Vec2> on_stage(Vec3 point) const {
        const std::optional<Vec2> share = eye().project(point);
        const Rect screen = graphics.screen();
        return share ? std::optional(screen.corner + Vec2{share->x * screen.size.x, share->y * screen.size.y}) : share;
    }
};

}  // namespace gwimun::view::indoors
