#include "view/field/standing.hpp"

namespace gwimun::view {
namespace {

constexpr Colour shade = rgb(0x04040E);

bool wades(const Standing& thing) { return thing.wet > 0.05F && !thing.floats && thing.lift == 0; }

/// How far below its anchor the water meets it. A beast's forefeet are well below.
float waterline(const Standing& thing) {
    const float lowest = thing.frame->bounds.end().y;
    return mix(lowest, lowest * 0.55F - 20, thing.wet);
}

void draw_ripples(const Scene& scene, const Standing& thing) {
    const Vec2 at = thing.pose.at - Vec2{0, 12};
    for (const float ahead : {0.0F, 0.5F}) {
        // The phase drifts with the place, which keeps a crowd out of step.
        const float phase = scene.seconds * 0.9F + ahead + (at.x + at.y) / 900;
        const float spread = phase - std::floor(phase);
        const float opacity = saturate(spread * 6) * (1 - spread) * thing.wet * thing.style.tint.a;
        scene.flat_disc("fx/shockwave", at, thing.shadow * mix(0.7F, 2, spread),
                        {.tint = ripple.faded(0.6F * opacity), .lit = 0.5F, .additive = 0.6F});
    }
}

}  // namespace

float wetter(float wet, const field::World& world, Vec2 at) {
    constexpr float step = 0.1F;
    return saturate(wet + (world.terrain.surfaces().wet(at) ? step : -step));
}

void draw_footing(const Scene& scene, const Standing& thing) {
    constexpr Vec2 away_from_the_moon{-0.62F, 0.3F};
    if (thing.shadow == 0) {
        return;
    }
    gfx::Canvas& canvas = scene.graphics.canvas;
    const float opacity = thing.style.tint.a * (1 - thing.sunk);
    if (thing.role != Standing::Role::screen) {  // Large props have theirs painted in.
        canvas.stretch(scene.graphics.atlas["fx/shadow"].still(),
                       Rect::around(thing.pose.at, Vec2{2.2F, 1.1F} * thing.shadow),
                       {shade.faded(mix(0.4F, 0.16F, thing.wet) * opacity)});
    }
    if (thing.wet < 1 && (thing.role != Standing::Role::threat || scene.preferences.quality != gfx::Quality::low)) {
        canvas.skew(*thing.frame, thing.pose.at - away_from_the_moon * thing.lift, {thing.pose.scale.x, 0},
                    away_from_the_moon * thing.pose.scale.y, {shade.faded(0.38F * (1 - thing.wet) * opacity)});
    }
    if (wades(thing)) {
        draw_ripples(scene, thing);
    }
}

void draw_upright(const Scene& scene, const Standing& thing, float opacity) {
    gfx::Style style = thing.style;
    style.tint.a *= opacity;
    const Vec2 scale = thing.pose.scale;
    const Rect& bounds = thing.frame->bounds;
    if (thing.sunk > 0) {
        const float above = 1 - thing.sunk;
        const Vec2 size{bounds.size.x * scale.x, bounds.size.y * above * scale.y};
        const Vec2 corner{bounds.corner.x * scale.x, bounds.end().y * above * scale.y - size.y};
        scene.graphics.canvas.stretch(*thing.frame, {thing.pose.at + corner, size}, style, {{}, {1, above}});
        return;
    }
    if (!wades(thing) || thing.pose.radians != 0) {
        scene.graphics.canvas.draw(*thing.frame, {thing.pose.at - Vec2{0, thing.lift}, scale, thing.pose.radians},
                                   style);
        return;
    }
    const float surface = waterline(thing);
    float top = bounds.corner.y;
    for (const auto& [down_to, shown] :
         {std::pair{surface, 1.0F}, {surface + 3, 0.65F}, {surface + 7, 0.35F}, {bounds.end().y, 0.12F}}) {
        const float height = std::clamp(down_to, top, std::max(top, bounds.end().y)) - top;
        gfx::Style band = style;
        band.tint.a *= shown;
        scene.graphics.canvas.stretch(*thing.frame,
                                      {thing.pose.at + Vec2{bounds.corner.x * scale.x, top * scale.y},
                                       {bounds.size.x * scale.x, height * scale.y}},
                                      band,
                                      {{0, (top - bounds.corner.y) / bounds.size.y}, {1, height / bounds.size.y}});
        top += height;
    }
}

}  // namespace gwimun::view
