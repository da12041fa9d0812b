#include <ranges>

#include "view/overlays.hpp"

#include "content/station/security_rules.hpp"
#include "gfx/space/draw_list.hpp"
#include "station/cameras.hpp"
#include "station/equipment.hpp"
#include "station/geometry.hpp"
#include "station/hit_zones.hpp"
#include "station/senses.hpp"
#include "station/toads.hpp"
#include "ui/theme.hpp"

namespace gwimun::view {
namespace {

using station::Actor;

constexpr Colour sky = rgb(0x6CC8FF);
constexpr Colour violet = rgb(0xD79BFF);
constexpr std::array zone_colours{ui::blood, ui::gold, ui::jade};
constexpr std::array alert_colours{ui::jade, ui::gold, ui::blood};
constexpr std::array alert_keys{"panel.unaware", "panel.searching", "panel.hunting"};

constexpr float furthest = 40;
constexpr float nearest_depth = 0.1F;
constexpr float ankle = 0.05F;

/// Lines in space. They show through walls, faintly for a body that is out of sight.
struct Sketch {
    const Overlays& pen;
    const station::World& world;
    const gfx::Eye& eye;

    float depth(Vec3 point) const { return dot(point - eye.position(), eye.forward()); }
    Vec2 on_stage(Vec3 point) const {
        const Vec2 share = eye.project(point).value_or(Vec2{});
        const Rect screen = pen.graphics.screen();
        return screen.corner + Vec2{share.x * screen.size.x, share.y * screen.size.y};
    }
    Vec3 feet(const station::Body& body) const { return mix(body.at, body.was, pen.lag); }
    float presence(const Actor& actor) const {
        return station::in_sight(world, eye.position(), actor.body.chest()) ? 1 : 0.4F;
    }

    void line(Vec3 from, Vec3 to, Colour colour) const {
        if (depth(from) < depth(to)) {
            std::swap(from, to);
        }
        if (depth(from) <= nearest_depth) {
            return;
        }
        if (depth(to) < nearest_depth) {
            to = mix(from, to, (depth(from) - nearest_depth) / (depth(from) - depth(to)));
        }
        pen.line(on_stage(from), on_stage(to), colour);
    }

    /// `point` takes degrees, from `from` to `to`.
    void curve(float from, float to, Colour colour, const auto& point) const {
        const int pieces = 1 + static_cast<int>((to - from) / 9);
        Vec3 last = point(from);
        for (int piece = 1; piece <= pieces; ++piece) {
            const Vec3 next = point(mix(from, to, static_cast<float>(piece) / static_cast<float>(pieces)));
            line(last, next, colour);
            last = next;
        }
    }

    void ring(Vec3 at, float radius, Colour colour) const {
        curve(0, 360, colour, [&](float degrees) { return at + at_height(direction(degrees) * radius, ankle); });
    }

    void label(std::string_view text, Vec3 at, Colour colour) const {
        if (depth(at) > nearest_depth) {
            pen.label(text, on_stage(at), colour);
        }
    }

    /// Its outline, as seen from the eye.
    void capsule(const station::Capsule& shape, Colour colour) const {
        if (std::min(depth(shape.from), depth(shape.to)) < nearest_depth + shape.radius) {
            return;
        }
        const auto width = [&](Vec3 end) {
            return distance(on_stage(end), on_stage(end + eye.place.x * shape.radius));
        };
        const Vec2 from = on_stage(shape.from);
        const Vec2 to = on_stage(shape.to);
        const Vec2 side = perpendicular(unit(to - from));
        pen.arc(from, width(shape.from), colour, degrees_of(side), 180);
        pen.arc(to, width(shape.to), colour, degrees_of(-side), 180);
        for (const Vec2 out : {side, -side}) {
            pen.line(from + out * width(shape.from), to + out * width(shape.to), colour);
        }
    }

    void hitboxes(const Actor& actor) const {
        const Vec3 behind = feet(actor.body) - actor.body.at;
        const std::vector<content::BodyDef::Part>& parts = world.shape_of(actor).parts;
        const float opacity = presence(actor);
        ring(feet(actor.body), actor.body.radius, ui::bone.faded(0.7F * opacity));
        for (std::size_t part = parts.size(); part-- > 0;) {
            const station::Capsule shape = station::capsule(world, actor, part);
            capsule({shape.from + behind, shape.to + behind, shape.radius},
                    zone_colours.at(static_cast<std::size_t>(parts[part].zone)).faded(opacity));
        }
    }

    void hazards() const {
        for (const station::Missile& missile : world.missiles) {
            const Vec3 at = missile.at - missile.velocity * (pen.lag * world.clocks.world.dt());
            capsule({at, at, missile.radius}, missile.origin.breed == no_index ? sky : ui::blood);
        }
        for (const station::Mark& mark : world.marks) {
            ring(mark.at, mark.radius, ui::blood);
        }
        ring(feet(world.player.body), world.player.body.radius, ui::jade);
    }

    void path(const Actor& actor) const {
        const std::vector<Vec3>& corners = actor.route.corners;
        Vec3 from = feet(actor.body);
        for (const Vec3 corner : std::views::reverse(corners)) {
            line(raised(from, ankle), raised(corner, ankle), sky);
            line(corner, raised(corner, 0.25F), sky);
            from = corner;
        }
    }

    /// A cone of sight, laid on the floor and cut short by what stops it.
    void cone(Vec3 head, float floor, float yaw, float degrees, float reach, Colour colour) const {
        const auto rim = [&](float bearing) {
            const Vec3 way = at_height(direction(bearing), 0);
            const std::optional<station::Hit> wall =
                station::trace(world, head, head + way * reach, content::Blocks::sight);
            return at_height(flat(head + way * (wall ? wall->distance : reach)), floor + ankle);
        };
        curve(yaw - degrees / 2, yaw + degrees / 2, colour, rim);
        for (const float side : {-0.5F, 0.5F}) {
            line(at_height(flat(head), floor + ankle), rim(yaw + side * degrees), colour);
        }
    }

    void senses(const Actor& actor) const {
        const station::Senses& sensed = actor.senses;
        const auto alert = static_cast<std::size_t>(sensed.alert);
        const Colour colour = alert_colours.at(alert).faded(presence(actor));
        const Vec3 at = feet(actor.body);
        const Vec3 head = raised(at, actor.body.height * 0.9F);
        if (!world.is_elite(actor)) {
            cone(head, at.y, actor.yaw, world.rules.senses.cone_degrees,
                 station::seen_from(world, Id::player, world.player.body), colour);
        }
        if (world.is_toad(actor)) {
            ring(at, station::blast_of(world, actor).radius, ui::blood.faded(colour.a));
        }
        if (sensed.alert != station::Alert::unaware && !sensed.sees) {
            line(head, sensed.last_known, violet.faded(0.6F));
            ring(sensed.last_known, 0.3F, violet);
        }
        label(pen.phrases[alert_keys.at(alert)], raised(at, world.shape_of(actor).height + 0.15F), colour);
    }

    void cameras() const {
        const content::SecurityRules::Cameras& rules = world.rules.security->cameras;
        for (const Index camera : station::camera_channels(world)) {
            const content::FixtureDef& def = world.building.fixtures[camera];
            if (station::camera_vigil(world, camera) >= station::Vigil::sweeping && is_near(def.front)) {
                const bool lit = world.player.flashlight || world.lit(world.player.body.room);
                cone(def.handle, def.front.y, station::camera_look(world, camera).yaw, rules.cone,
                     lit ? rules.sight_lit : rules.sight_dark, ui::bone);
            }
        }
    }

    /// How far her steps carry in the open.
    void footsteps() const {
        const content::SenseRules& rules = world.rules.senses;
        const station::Player& player = world.player;
        const float upright = player.legs.sprinting ? rules.sprint_noise : rules.walk_noise;
        const float metres = (player.legs.crouched ? rules.crouch_noise : upright) *
                             station::standing(world.rules, player.inventory).step_noise;
        ring(feet(player.body), metres, violet);
        label(pen.phrases["panel.steps"],
              feet(player.body) + at_height(unit(flat(eye.forward())) * metres, 0) - eye.place.x * (metres / 3),
              violet);
    }

    /// On her floor, or on the stairs to it.
    bool is_near(Vec3 at) const {
        return within(at, world.player.body.at, furthest) && std::abs(at.y - world.player.body.at.y) < 3;
    }
};

}  // namespace

void draw_overlays(const Overlays& overlays, const station::World& world, const gfx::Eye& eye) {
    const Sketch sketch{overlays, world, eye};
    for (const Actor& actor : world.actors) {
        if (!actor.present() || !sketch.is_near(actor.body.at)) {
            continue;
        }
        if (overlays.show(Overlay::paths)) {
            sketch.path(actor);
        }
        if (overlays.show(Overlay::senses) && actor.hostile()) {
            sketch.senses(actor);
        }
        if (overlays.show(Overlay::hitboxes)) {
            sketch.hitboxes(actor);
        }
    }
    if (overlays.show(Overlay::hitboxes)) {
        sketch.hazards();
    }
    if (overlays.show(Overlay::senses)) {
        sketch.cameras();
        sketch.footsteps();
    }
}

}  // namespace gwimun::view
