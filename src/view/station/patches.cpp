#include "view/station/patches.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "station/geometry.hpp"
#include "view/station/elements.hpp"
#include "view/station/plume.hpp"

namespace gwimun::view::indoors {
namespace {

using combat::Patch;
using content::Element;
using content::MoveKind;
using content::px_per_metre;

constexpr float hover = 0.03F;  // Unlit quads are cheaper than decals, but must clear the floor.

/// Partly opaque, so that it shows on a pale floor too.
constexpr gfx::QuadStyle glowing(Colour colour) { return {.tint = colour, .additive = 0.6F}; }

bool in_room(const Scene& scene, Index room, Vec3 at) {
    return room == no_index || scene.world.building.rooms[room].box.footprint().contains(flat(at));
}

/// What is at the eye would fill the screen.
float clear_of_eye(const Scene& scene, Vec3 foot) {
    return saturate(2 * distance(flat(foot), flat(scene.eye().position())) - 0.8F);
}

void curtain(const Scene& scene, Vec3 from, Vec3 to, float height, Colour colour) {
    const Vec3 foot = mix(from, to, 0.5F);
    scene.list.quads.push_back({&scene.graphics.atlas["station/curtain"].still(), raised(foot, height / 2), to - foot,
                                skyward * (height / 2), shining(colour.faded(clear_of_eye(scene, foot)))});
}

/// One patch in one frame.
struct Painter {
    const Scene& scene;
    const Patch& patch;
    const content::MoveDef& move = scene.world.move_of(patch.origin);
    const ElementLook& look = look_of(move.element);
    const gfx::Atlas& atlas = scene.graphics.atlas;
    Disc disc = Disc::of(patch.spot, patch.radius);
    float seconds = scene.seconds.world;
    float progress = scene.progress({patch.born, patch.lands_at}, scene.world.clocks.world);
    Colour colour = look.colour.faded(saturate(0.4F + scene.since(patch.born) * 8));
    Vec3 way = at_height(unit(patch.to - patch.spot.at), 0);
    Vec3 side = at_height(perpendicular(flat(way)), 0);
    float length = distance(patch.spot.at, patch.to) / px_per_metre;

    std::uint64_t seed() const { return static_cast<std::uint64_t>(patch.born + std::lround(patch.spot.at.x)); }

    void motes(Vec3 at, float spread, Vec3 travel, int count, float life, float opacity = 1) const {
        const Vec2 width{look.mote_width, 0.7F * look.mote_width};
        Plume{at, {spread, 0, spread}, travel, count, life, width, look.mote_style(opacity), seed()}.draw(
            scene.list, atlas[look.mote], seconds);
    }

    void ripples(float rate, float opacity) const {
        const float spread = std::fmod(seconds * rate, 1.0F);
        disc.times(spread).lay(scene, "sorcery/ripple", shining(look.colour.faded(opacity * (1 - square(spread)))));
    }

    /// Grinning masks wheel round the mark at the height of the eye, so that one is in view whichever way she faces.
    void laughter() const {
        constexpr int masks = 5;
        for (int mask = 0; mask < masks; ++mask) {
            const float turn = 360.0F / masks * static_cast<float>(mask) + 70 * seconds;
            const float jig = std::sin(seconds * 22 + static_cast<float>(mask));
            const Vec3 at = disc.at + at_height(direction(turn) * (disc.radius + 0.5F), 1.5F + 0.03F * jig);
            scene.list.sprite(atlas["station/grin"].still(), at, mix(0.4F, 0.62F, progress),
                              {.tint = Colour{}.faded(0.85F * colour.a * clear_of_eye(scene, at)), .additive = 0.2F},
                              0.15F * jig);
        }
    }

    void circle() const {
        disc.lay(scene, look.rim, glowing(colour));
        disc.times(progress).lay(scene, "sorcery/shockwave", glowing(colour.faded(0.55F)));
        disc.fence(scene, mix(0.7F, 1.25F, progress), colour.faded(0.75F));
        motes(disc.at, 0.65F * disc.radius, {0, 2.4F, 0}, 14, 0.7F);
        if (move.kind == MoveKind::ambush) {
            laughter();
        } else if (move.kind == MoveKind::surface) {
            ripples(3, 1);
            disc.times(0.6F).plant(scene, "sorcery/splash", 3,
                                   Vec2{0.7F, 0.9F + 0.2F * std::sin(seconds * 19)} * progress, {.additive = 0.5F});
        }
    }

    /// Its chevrons brighten from the charger toward the far end, which they reach as he sets off.
    void lane() const {
        const int tiles = std::clamp(static_cast<int>(length / std::max(1.0F, 1.6F * disc.radius)), 1, 24);
        const float tile = length / static_cast<float>(tiles);
        const float run =
            saturate(scene.since(patch.lands_at) / to_seconds(std::max(one_tick, patch.ends - patch.lands_at)));
        for (int number = 0; number < tiles; ++number) {
            const float share = static_cast<float>(number) / static_cast<float>(tiles);
            if (share < run) {
                continue;
            }
            const Vec3 from = disc.at + way * (length * share);
            const Colour shade = colour.faded(share < progress ? 1 : 0.55F);
            scene.list.quads.push_back({&atlas["sorcery/lane"].still(), raised(from + way * (tile / 2), hover),
                                        way * (tile / 2), side * disc.radius, glowing(shade)});
            for (const float hand : {-disc.radius, disc.radius}) {
                curtain(scene, from + side * hand, from + side * hand + way * tile, 0.7F, shade.faded(0.6F));
            }
        }
    }

    /// A gaze passes doorways, so beyond its room the cone is cut to what can be seen from its apex.
    void cone() const {
        constexpr int cells = 10;
        constexpr float cell = 1.0F / cells;
        const auto reached = [&](Vec3 at) {
            return in_room(scene, disc.room, at) ||
                   station::in_line_of_fire(scene.world, raised(disc.at, 1.4F), raised(at, 1.4F));
        };
        for (int row = 0; row < cells; ++row) {
            const float along = cell * static_cast<float>(row);
            const Colour shade = colour.faded(along < progress ? 1 : 0.55F);
            for (int column = 0; column < cells; ++column) {
                const float across = cell * static_cast<float>(column);
                const float aside = 1 - 2 * across - cell;
                const Vec3 at = disc.at + way * (length * (along + cell / 2)) + side * (disc.radius * aside);
                if (std::abs(aside) < along + 2 * cell && reached(at)) {
                    scene.list.quads.push_back({&atlas["sorcery/cone"].still(),
                                                raised(at, hover),
                                                way * (length * cell / 2),
                                                side * (disc.radius * cell),
                                                glowing(shade),
                                                {{along, across}, {cell, cell}}});
                }
            }
            for (const float hand : {-disc.radius, disc.radius}) {
                const Vec3 edge = way * length + side * hand;
                if (reached(disc.at + edge * (along + cell / 2))) {
                    curtain(scene, disc.at + edge * along, disc.at + edge * (along + cell), 0.8F, shade.faded(0.6F));
                }
            }
        }
        if (move.kind == MoveKind::gaze) {
            motes(raised(disc.at + way * (length / 2), 1.1F), disc.radius / 2, way * (-length / 2), 24, 0.9F);
        }
    }

    void pool() const {
        const float left = saturate(-scene.since(patch.ends) * 2);
        const float grown = saturate(0.4F + scene.since(patch.lands_at) * 5);
        const Disc spread = disc.times(grown);
        const gfx::QuadStyle matter{.tint = Colour{}.faded(0.92F * left), .lit = 0.35F};
        if (move.element == Element::frost) {
            spread.lay(scene, "sorcery/ice", matter);
            spread.times(0.95F).plant(scene, "sorcery/icicle", 11, Vec2{0.36F, 0.6F * left} * grown, matter);
        } else if (move.element == Element::dark) {
            spread.lay(scene, "sorcery/dark", {Colour{}.faded(left)});
            const Vec3 scatter{disc.radius / 2, 0, disc.radius / 2};
            Plume{disc.at, scatter, {0, 1.6F, 0}, 3, 2.2F, {0.7F, 1.2F}, {rgb(0x1C0838).faded(0.8F * left)}, seed()}
                .draw(scene.list, atlas["station/smoke"], seconds);
        } else if (move.element == Element::water) {
            spread.lay(scene, "sorcery/water", {.tint = Colour{1.2F, 1.5F, 1.5F, 0.9F * left}, .lit = 0.2F});
            ripples(0.4F, 0.4F * left);
        } else {
            spread.lay(scene, look.rim, glowing(look.colour.faded(left)));
        }
        // The edge of the dark must show to one who is blind in it.
        const float height = move.blinds > 0 ? 0.7F : 0.3F;
        spread.fence(scene, height, look.colour.faded(1.5F * height * left));
        motes(disc.at, 0.65F * disc.radius, {0, 1.7F, 0}, 6, 2, left);
    }
};

}  // namespace

void Disc::lay(const Scene& scene, std::string_view sprite, const gfx::QuadStyle& style) const {
    const Rect whole = Rect::around(flat(at), Vec2{radius, radius} * 2);
    const Rect floor = room == no_index ? whole : scene.world.building.rooms[room].box.footprint();
    const Vec2 low = clamp(whole.corner, floor.corner, floor.end());
    const Vec2 size = clamp(whole.end(), floor.corner, floor.end()) - low;
    if (size.x <= 0 || size.y <= 0) {
        return;
    }
    const bool shines = style.additive > 0;
    (shines ? scene.list.quads : scene.list.decals)
        .push_back({&scene.graphics.atlas[sprite].still(),
                    at_height(low + size / 2, at.y + (shines ? hover : 0)),
                    {size.x / 2, 0, 0},
                    {0, 0, -size.y / 2},
                    style,
                    {(low - whole.corner) / (2 * radius), size / (2 * radius)}});
}

void Disc::fence(const Scene& scene, float height, Colour colour) const {
    constexpr int panels = 18;
    const auto post = [&](int number) {
        return at + at_height(direction(360.0F / panels * static_cast<float>(number)) * radius, 0);
    };
    for (int panel = 0; panel < panels; ++panel) {
        if (in_room(scene, room, mix(post(panel), post(panel + 1), 0.5F))) {
            curtain(scene, post(panel), post(panel + 1), height, colour);
        }
    }
}

void Disc::plant(const Scene& scene, std::string_view sprite, int count, Vec2 size, const gfx::QuadStyle& style) const {
    for (int index = 0; index < count; ++index) {
        const auto number = static_cast<float>(index);
        const Vec3 foot = at + at_height(direction(number * 137.5F + at.x * 50) * radius, 0);
        if (in_room(scene, room, foot)) {
            stand(scene.list, scene.graphics.atlas[sprite].still(), foot, size * (0.8F + 0.2F * std::sin(number * 5)),
                  {style.tint.faded(clear_of_eye(scene, foot)), style.lit, style.additive});
        }
    }
}

void draw_patches(const Scene& scene) {
    for (const Patch& patch : scene.world.sorcery.patches) {
        const Painter painter{scene, patch};
        if (patch.shape == Patch::Shape::lane) {
            painter.lane();
        } else if (patch.shape == Patch::Shape::cone) {
            painter.cone();
        } else if (!patch.landed) {
            painter.circle();
        } else if (painter.move.kind == MoveKind::pool) {
            painter.pool();
        }
    }
}

std::optional<Patch> patch_underfoot(const station::World& world) {
    const station::Body& body = world.player.body;
    const auto urgency = [](const Patch& patch) { return std::pair(!warns(patch), patch.lands_at); };
    std::optional<Patch> found;
    const auto consider = [&](const Patch& patch) {
        const bool here = patch.shape == Patch::Shape::circle
                              ? patch.spot.room == body.room
                              : std::abs(patch.spot.height - body.at.y) < content::storey / 2;
        if (here && world.move_of(patch.origin).kind != MoveKind::conjure &&
            patch.covers(flat(body.at) * px_per_metre) && (!found || urgency(patch) < urgency(*found))) {
            found = patch;
        }
    };
    std::ranges::for_each(world.sorcery.patches, consider);
    for (const station::Mark& mark : world.marks) {
        consider({.origin = mark.origin,
                  .spot = station::spot_of(mark.at, world.building.room_at(mark.at)),
                  .radius = mark.radius * px_per_metre,
                  .born = mark.falls.began,
                  .lands_at = mark.falls.ends,
                  .landed = mark.landed});
    }
    return found;
}

}  // namespace gwimun::view::indoors
