#include "view/overlays.hpp"

#include "core/angle.hpp"
#include "field/drops.hpp"
#include "field/toads.hpp"
#include "ui/theme.hpp"

namespace gwimun::view {
namespace {

constexpr Colour sky = rgb(0x6CC8FF);
constexpr Colour violet = rgb(0xD79BFF);

// Of the nearest. More would hide the picture.
constexpr std::size_t most_bodies = 1500;
constexpr std::size_t most_paths = 40;
constexpr std::size_t most_sensing = 12;

struct Sketch {
    const Overlays& pen;
    const field::World& world;
    Rect camera;
    float scale = pen.graphics.screen().size.x / camera.size.x;

    Vec2 on_stage(Vec2 at) const { return pen.graphics.screen().corner + (at - camera.corner) * scale; }
    Vec2 player() const { return world.player.position - world.player.moved * pen.lag; }
    Vec2 monster(Index row) const { return world.horde.position[row] - world.horde.moved[row] * pen.lag; }
    void line(Vec2 from, Vec2 to, Colour colour) const { pen.line(on_stage(from), on_stage(to), colour); }
    void ring(Vec2 at, float radius, Colour colour) const {
        if (radius > 0 && camera.grown(radius).contains(at)) {
            pen.arc(on_stage(at), radius * scale, colour);
        }
    }

    /// The named and the boss first, then those in view from the nearest.
    std::vector<Index> nearest(std::size_t most) const {
        std::vector<Index> rows;
        for (Index row = 0; row < world.horde.size(); ++row) {
            if (camera.contains(world.horde.position[row]) || world.breed_at(row).elite()) {
                rows.push_back(row);
            }
        }
        const auto rank = [this](Index row) {
            return world.breed_at(row).elite() ? -1 : length_squared(world.horde.position[row] - world.player.position);
        };
        const auto last = rows.begin() + static_cast<std::ptrdiff_t>(std::min(most, rows.size()));
        std::ranges::partial_sort(rows, last, {}, rank);
        rows.erase(last, rows.end());
        return rows;
    }

    void obstacle(Vec2 at, const content::PropDef& prop) const {
        const Colour colour = ui::bone.faded(0.6F);
        const auto corner = [&](float degrees) {
            const Vec2 way = direction(degrees + 45);
            return at + Vec2{std::copysign(prop.half.x, way.x), std::copysign(prop.half.y, way.y)};
        };
        for (const float degrees : {0.0F, 90.0F, 180.0F, 270.0F}) {
            const Vec2 out = direction(degrees + 90) * prop.radius;
            pen.arc(on_stage(corner(degrees)), prop.radius * scale, colour, degrees, 90);
            line(corner(degrees) + out, corner(degrees + 90) + out, colour);
        }
    }

    void hitboxes() const {
        for (const content::Place& place : world.ground.places) {
            const content::PropDef& prop = world.ground.props[place.prop];
            if (prop.blocks() && camera.grown(length(prop.half) + prop.radius).contains(place.at)) {
                obstacle(place.at, prop);
            }
        }
        for (const Index row : nearest(most_bodies)) {
            ring(monster(row), world.horde.radius[row], ui::gold);
        }
        for (const field::Blow& blow : world.blows) {
            ring(blow.position - blow.moved * pen.lag, blow.radius, sky);
        }
        for (const field::Shot& shot : world.shots) {
            ring(shot.position - shot.velocity * (pen.lag * tick_seconds), world.move_of(shot.origin).radius,
                 ui::blood);
        }
        for (const field::Mark& mark : world.marks) {
            ring(mark.position, world.move_of(mark.origin).radius, ui::blood);
        }
        ring(player(), world.rules.player.radius, ui::jade);
    }

    void path(Index row, const field::Routes& routes) const {
        constexpr float stride = 24;
        constexpr int most_strides = 90;
        const Colour colour = sky.faded(0.7F);
        Vec2 at = monster(row);
        line(at, at + world.horde.heading[row] * (world.horde.radius[row] + stride), ui::bone);
        if (world.horde.gait[row] != field::Gait::walking || world.breed_at(row).stats.speed == 0) {
            return;
        }
        const bool glides = world.breed_at(row).manner.glides;
        for (int strides = 0; strides < most_strides && !within(at, player(), 2 * stride); ++strides) {
            const bool routed = !glides && routes.searched().contains(at);
            const Vec2 next = at + (routed ? routes.way_from(at) : unit(player() - at)) * stride;
            line(at, next, colour);
            at = next;
        }
    }

    void paths() const {
        field::Routes routes;  // The world's own is empty before the first tick.
        routes.lead_to(world.terrain, world.player.position);
        for (const Index row : nearest(most_paths)) {
            path(row, routes);
        }
    }

    /// Lettered where it is nearest to her, and `turn` degrees on from there.
    void range(Vec2 at, float radius, const std::string& name, Colour colour, float turn = 0) const {
        ring(at, radius, colour);
        if (radius > 0) {
            pen.label(name, on_stage(at + direction(degrees_of(player() - at) + turn) * radius), colour);
        }
    }

    void senses() const {
        for (const Index row : nearest(most_sensing)) {
            const content::Breed& breed = world.breed_at(row);
            const Vec2 at = monster(row);
            if (field::is_toad(world, world.horde.breed[row])) {
                range(at, world.content.bestiary.toad.swells_within, pen.phrases["panel.swells"], ui::blood, 60);
            } else if (breed.elite()) {
                range(at, breed.keep_distance, pen.phrases["panel.keeps"], violet, 30);
                for (float turn = 0; const content::MoveDef& move : breed.moves) {
                    range(at, move.range, move.id, ui::blood.faded(0.8F), turn -= 7);
                }
            } else {
                ring(at, breed.manner.rush.range, violet.faded(0.55F));
            }
        }
        range(player(), field::pickup_range(world), pen.phrases["panel.gathers"], ui::jade, 90);
    }
};

}  // namespace

void draw_overlays(const Overlays& overlays, const field::World& world, const Rect& camera) {
    const Sketch sketch{overlays, world, camera};
    if (overlays.show(Overlay::paths)) {
        sketch.paths();
    }
    if (overlays.show(Overlay::senses)) {
        sketch.senses();
    }
    if (overlays.show(Overlay::hitboxes)) {
        sketch.hitboxes();
    }
}

}  // namespace gwimun::view
