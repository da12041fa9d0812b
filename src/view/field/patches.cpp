#include "view/field/patches.hpp"

#include <algorithm>
#include <cmath>
#include <feel/ease.hpp>
#include <vector>

#include "content/feel_effects.hpp"
#include "core/angle.hpp"
#include "ui/motion.hpp"
#include "view/field/elements.hpp"

namespace gwimun::view {
namespace {

using combat::Patch;
using content::Element;
using content::MoveKind;

constexpr Colour underlay = rgb(0x18040C);

bool is_pool(const Scene& scene, const Patch& patch) {
    return patch.landed && scene.world.move_of(patch.origin).kind == MoveKind::pool;
}

/// A lane is a warning for as long as the charger is in it.
bool warns(const Patch& patch) { return !patch.landed || patch.shape == Patch::Shape::lane; }

float ripeness(const Scene& scene, const Patch& patch) {
    return saturate(scene.since(patch.born) / to_seconds(std::max(one_tick, patch.lands_at - patch.born)));
}

float wetness(const Scene& scene, const Patch& pool) { return saturate(-scene.since(pool.ends) / 0.5F) * scene.night; }

/// The upright strip of a frame between two shares of its width.
gfx::Frame strip_of(gfx::Frame frame, float from, float to) {
    for (Rect* rect : {&frame.texels, &frame.bounds}) {
        rect->corner.x += rect->size.x * from;
        rect->size.x *= to - from;
    }
    return frame;
}

/// A lane's wash: the two halves of a round one, and its middle drawn out between them.
void wash_lane(const Scene& scene, const Patch& lane, float share, Colour colour) {
    const gfx::Frame& round = scene.graphics.atlas["fx/mark_fill"].still();
    const Vec2 run = (lane.to - lane.spot.at) * share;
    const Vec2 along = unit(lane.to - lane.spot.at) * (lane.radius * 2.04F / round.bounds.size.x);
    const float texel = 1 / round.texels.size.x;
    gfx::Canvas& canvas = scene.graphics.canvas;
    canvas.skew(strip_of(round, 0, 0.5F + texel / 2), lane.spot.at, along, perpendicular(along), {colour});
    canvas.skew(strip_of(round, 0.5F - texel, 0.5F + texel), lane.spot.at + run / 2, run, perpendicular(along),
                {colour});
    canvas.skew(strip_of(round, 0.5F - texel / 2, 1), lane.spot.at + run, along, perpendicular(along), {colour});
}

void draw_chevrons(const Scene& scene, const Patch& lane, Colour colour) {
    constexpr float most_tiles = 64;
    const gfx::Frame& tile = scene.graphics.atlas["sorcery/lane"].still();
    const Vec2 run = lane.to - lane.spot.at;
    const float tiles = std::clamp(std::round(length(run) / std::max(1.0F, lane.radius * 1.7F)), 1.0F, most_tiles);
    const float ripe = ripeness(scene, lane);
    for (int i = 0; i < static_cast<int>(tiles); ++i) {
        const float share = (static_cast<float>(i) + 0.5F) / tiles;
        scene.graphics.canvas.skew(tile, lane.spot.at + run * share, run / (tiles * (tile.bounds.size.x - 1)),
                                   perpendicular(unit(run)) * (lane.radius * 2 / tile.bounds.size.y),
                                   {share < ripe ? mix(colour, rgb(0xFFE8C0).faded(colour.a), 0.6F) : colour});
    }
}

/// The corners of its edge, with the first again at the end.
std::vector<Vec2> edge_of(const Patch& patch) {
    constexpr int steps = 20;
    const Vec2 far = patch.shape == Patch::Shape::circle ? patch.spot.at : patch.to;
    const Vec2 aside = perpendicular(unit(far - patch.spot.at, {1, 0})) * patch.radius;
    std::vector<Vec2> edge;
    if (patch.shape == Patch::Shape::cone) {
        const std::array corners{patch.spot.at, far + aside, far - aside, patch.spot.at};
        for (std::size_t side = 1; side < corners.size(); ++side) {
            for (int step = 0; step < steps; ++step) {
                edge.push_back(mix(corners.at(side - 1), corners.at(side), static_cast<float>(step) / steps));
            }
        }
        edge.push_back(edge.front());
        return edge;
    }
    for (const auto& [middle, start] : {std::pair{patch.spot.at, aside}, {far, -aside}}) {
        for (int step = 0; step <= steps; ++step) {
            edge.push_back(middle + rotated(start, 180.0F / steps * static_cast<float>(step)));
        }
    }
    edge.push_back(edge.front());
    return edge;
}

/// Bright on dark, so that it shows on a roof, in a crowd and in the red of the Tiger's last phase.
void draw_edge(const Scene& scene, const Patch& patch, Colour colour) {
    const gfx::Frame line = strip_of(scene.graphics.atlas["fx/shadow"].still(), 0.48F, 0.52F);
    const std::vector<Vec2> edge = edge_of(patch);
    for (const auto& [width, paint] : {std::pair{18.0F, underlay.faded(colour.a)}, {9.0F, colour}}) {
        for (std::size_t i = 1; i < edge.size(); ++i) {
            const Vec2 run = edge[i] - edge[i - 1];
            // A cone is brushed: its sides swell from its point.
            const float out =
                distance(edge[i] - run / 2, patch.spot.at) / std::max(1.0F, distance(patch.to, patch.spot.at));
            const float swell = patch.shape == Patch::Shape::cone ? mix(0.15F, 1.15F, saturate(out)) : 1;
            scene.graphics.canvas.skew(line, edge[i] - run / 2, run / (line.bounds.size.x - 1),
                                       perpendicular(unit(run)) * (width * swell / line.bounds.size.y),
                                       {paint.faded(saturate(swell * 1.4F))});
        }
    }
}

void wash(const Scene& scene, const Patch& patch, float share, Colour colour) {
    switch (patch.shape) {
        case Patch::Shape::circle: scene.disc("fx/mark_fill", patch.spot.at, patch.radius * share, {colour}); break;
        case Patch::Shape::lane: wash_lane(scene, patch, share, colour); break;
        case Patch::Shape::cone: scene.cone("sorcery/cone", patch, share, {colour}); break;
    }
}

void draw_ripples(const Scene& scene, const Patch& patch, float rate, Colour colour) {
    for (const float ahead : {0.0F, 0.33F, 0.67F}) {
        const float spread = std::fmod(scene.seconds * rate + ahead + quirk(patch.spot.at), 1.0F);
        scene.disc("sorcery/ripple", patch.spot.at, patch.radius * spread,
                   {.tint = colour.faded(std::sin(spread * 3.14F)), .additive = 0.5F}, ahead * 9);
    }
}

void draw_rim(const Scene& scene, const Patch& patch, float opacity) {
    const Element element = scene.world.move_of(patch.origin).element;
    const ElementLook& look = element_look(element);
    const float ripe = ripeness(scene, patch);
    const Colour colour = look.colour.faded(opacity * saturate(scene.since(patch.born) / 0.08F + 0.3F));
    if (patch.shape == Patch::Shape::lane) {
        draw_chevrons(scene, patch, colour);
    } else if (patch.shape == Patch::Shape::cone) {
        scene.cone("sorcery/cone", patch, 1, {colour.faded(0.6F)});
    } else {
        // The shadow's has a face, which must stay upright.
        const float turn = element == Element::shadow ? 0.12F * std::sin(scene.seconds * 22) : scene.seconds * 0.7F;
        scene.disc(look.rim, patch.spot.at, patch.radius, {mix(colour, Colour{}.faded(colour.a), 0.6F * square(ripe))},
                   turn);
        // Crimson is the colour of all that is hostile, whatever its element.
        scene.disc("fx/shockwave", patch.spot.at, patch.radius * ripe, {hostile.faded(opacity)});
    }
}

/// Petals are drawn up the cone toward her, as whoever is caught in it will be.
void draw_lure(const Scene& scene, const Patch& cone) {
    constexpr int petals = 36;
    const Vec2 run = cone.to - cone.spot.at;
    for (int i = 0; i < petals; ++i) {
        Random own{static_cast<std::uint64_t>(i)};
        const Vec2 from = run + perpendicular(unit(run)) * (cone.radius * own.between(-0.85F, 0.85F));
        const float come = std::fmod(own.share() + scene.seconds * 0.7F, 1.0F);
        scene.graphics.draw("sorcery/petal", {cone.spot.at + from * (0.97F - 0.9F * square(come)), 1, radians_of(from)},
                            {Colour{}.faded(saturate(come * 5) * saturate(ripeness(scene, cone) * 3))});
    }
}

void draw_warning(const Scene& scene, const Patch& patch) {
    const content::MoveDef& move = scene.world.move_of(patch.origin);
    const Colour colour = element_look(move.element).colour;
    const float ripe = ripeness(scene, patch);
    wash(scene, patch, 1, underlay.faded(0.3F * scene.night));
    wash(scene, patch, ripe, colour.faded((patch.shape == Patch::Shape::cone ? 0.9F : 0.6F) * scene.night));
    if (move.element == Element::wood) {
        scene.disc("sorcery/cracks", patch.spot.at, patch.radius * ripe, {Colour{}.faded(scene.night)},
                   quirk(patch.spot.at) * 6);
    } else if (move.kind == MoveKind::surface) {
        draw_ripples(scene, patch, 1.9F, Colour{}.faded(scene.night));
    } else if (move.kind == MoveKind::gaze) {
        draw_lure(scene, patch);
    } else if (move.kind == MoveKind::conjure) {
        scene.graphics.canvas.draw(scene.graphics.atlas["sorcery/foxfire"].looped(scene.seconds),
                                   {patch.spot.at + Vec2{0, 14}, mix(0.5F, 1.7F, ripe)});
    }
    draw_rim(scene, patch, scene.night);
}

void draw_pool(const Scene& scene, const Patch& pool, float opacity) {
    const Element element = scene.world.move_of(pool.origin).element;
    const ElementLook& look = element_look(element);
    const float there = wetness(scene, pool) * opacity;
    const float spread =
        mix(0.6F, 1, ui::tweened(feel_settings(scene.world.content).tween, scene.since(pool.lands_at), 0.375F));
    const float swirl = element == Element::dark ? scene.seconds * -0.5F : 0;
    scene.disc(look.pool, pool.spot.at, pool.radius * spread, {.tint = Colour{}.faded(there), .lit = 0.3F},
               quirk(pool.spot.at) * 6 + swirl);
    if (element == Element::water) {
        draw_ripples(scene, pool, 0.3F, look.colour.faded(0.35F * there));
    }
}

}  // namespace

void add_patch_lights(const Scene& scene) {
    for (const Patch& patch : scene.world.sorcery.patches) {
        if (is_pool(scene, patch)) {
            const Element element = scene.world.move_of(patch.origin).element;
            const Colour light = element == Element::dark ? rgb(0x180830) : element_look(element).colour;
            scene.light(patch.spot.at, patch.radius * 1.9F, light.faded(0.6F * wetness(scene, patch)));
        }
    }
}

void draw_patches(const Scene& scene) {
    for (const Patch& patch : scene.world.sorcery.patches) {
        if (is_pool(scene, patch)) {
            draw_pool(scene, patch, 1);
        }
    }
    for (const Patch& patch : scene.world.sorcery.patches) {
        if (warns(patch) && !scene.world.over()) {
            draw_warning(scene, patch);
        }
    }
}

void veil_crowd(const Scene& scene) {
    for (const Patch& patch : scene.world.sorcery.patches) {
        if (is_pool(scene, patch)) {
            draw_pool(scene, patch, 0.45F * saturate(scene.since(patch.lands_at) / 0.7F));  // After its splash.
        } else if (warns(patch)) {
            wash(scene, patch, 1, underlay.faded(0.4F));
        }
    }
}

void draw_patch_rims(const Scene& scene) {
    for (const Patch& patch : scene.world.sorcery.patches) {
        const Colour colour = element_look(scene.world.move_of(patch.origin).element).colour;
        if (warns(patch)) {
            const Colour hot = mix(colour, rgb(0xFFF0D8), mix(0.15F, 0.6F, ripeness(scene, patch)));
            draw_rim(scene, patch, patch.landed ? 0.15F : 0.5F);
            draw_edge(scene, patch, hot.faded(patch.landed ? 0.5F : 1));
        } else if (is_pool(scene, patch)) {
            scene.disc("fx/shockwave", patch.spot.at, patch.radius, {colour.faded(0.45F * wetness(scene, patch))});
        }
    }
}

}  // namespace gwimun::view
