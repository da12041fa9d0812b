#include "station/stage.hpp"

#include "station/geometry.hpp"
#include "station/harm.hpp"
#include "station/nav_mesh.hpp"
#include "station/senses.hpp"
#include "station/walking.hpp"

namespace gwimun::station {
namespace {

/// Near enough for a tree to stop the leaf, or to plug the only way out.
bool is_in_a_doorway(const World& world, Vec3 at) {
    constexpr float clearance = 1;
    return std::ranges::any_of(world.building.openings, [&](const content::OpeningDef& opening) {
        const bool narrow = opening.moves() || opening.width < 2 * content::door_width;
        const Vec2 half = opening.along() * (opening.width / 2);
        return opening.walkable() && narrow && std::abs(opening.at.y - at.y) < content::storey / 2 &&
               distance_to_segment(flat(at), flat(opening.at) - half, flat(opening.at) + half) < clearance;
    });
}

/// Whether there is a ward on the shortest way, were every door open.
bool is_warded_off(const World& world, Vec3 from, Vec3 to) {
    const Path path = world.mesh->find(from, to, std::vector<float>(world.doors.size()));
    return std::ranges::any_of(path.openings, [&](Index door) { return world.warded(door); });
}

}  // namespace

using combat::Spot;
using content::px_per_metre;

combat::Quarry Stage::quarry() const {
    const Body& body = world_.player.body;
    const Vec3 floor = body.grounded ? body.at : at_height(flat(body.at), floor_under(world_, body.at));
    return {.spot = spot_of(floor, body.room),
            .facing = direction(world_.player.look.yaw),
            .radius = body.radius * px_per_metre,
            .now = world_.clocks.player.now,
            .still = distance(body.at, body.was) < 0.15F * world_.rules.player.walk * world_.clocks.player.dt(),
            .airborne = body.at.y - floor.y > 0.2F};
}

std::optional<Spot> Stage::find(Id id) const {
    const Actor* actor = world_.find(id);
    return actor != nullptr && actor->hostile() ? std::optional(spot_of(actor->body.at, actor->body.room))
                                                : std::nullopt;
}

/// Never in a doorway or the lift.
std::optional<Spot> Stage::ground(Vec2 wanted, const Spot& beside) const {
    if (beside.room == no_index) {
        return std::nullopt;
    }
    constexpr Vec2 off_walls{0.5F, 0.5F};
    const content::RoomDef& room = world_.building.rooms[beside.room];
    const Vec3 asked = place_of({wanted, beside.room, beside.height});
    const Vec3 inside =
        at_height(clamp(flat(asked), flat(room.box.low) + off_walls, flat(room.box.high) - off_walls), beside.height);
    Vec3 at = world_.mesh->nearest(inside).at;
    // The mesh gives only a rough height on stairs, which may be inside a step.
    const bool stairs = room.kind == content::RoomDef::Kind::stairs;
    at.y = floor_under(world_, stairs ? at_height(flat(at), room.box.low.y + content::storey + 1) : raised(at, 0.5F));
    const bool fits = room.kind != content::RoomDef::Kind::shaft && world_.building.room_at(at) == beside.room &&
                      within(flat(at), flat(asked), 2.5F) && !is_in_a_doorway(world_, at);
    return fits ? std::optional(spot_of(at, beside.room)) : std::nullopt;
}

float Stage::clear_run(Id id, Vec2 way, float most) const {
    const Body& body = world_.find(id)->body;
    float metres = most / px_per_metre + body.radius;
    bool stopped = false;
    for (const float side : {-0.7F, 0.0F, 0.7F}) {
        const Vec3 shin = body.at + at_height(perpendicular(way) * (side * body.radius), step_height + 0.05F);
        if (const std::optional<Hit> hit =
                trace(world_, shin, shin + at_height(way * metres, 0), content::Blocks::bodies)) {
            metres = hit->distance;
            stopped = true;
        }
    }
    return stopped ? std::max(0.0F, metres - body.radius - 0.01F) * px_per_metre : most;
}

bool Stage::reaches(Id id) const {
    const Actor* actor = world_.find(id);
    return actor != nullptr && std::abs(actor->body.at.y - world_.player.body.at.y) < content::storey / 2 &&
           in_line_of_fire(world_, actor->body.chest(), world_.eye());
}

/// In strides that the walls can stop, since a door may have been shut since the lane was marked.
void Stage::carry(Id id, Vec2 to) {
    Actor& actor = *world_.find(id);
    const Vec2 way = to / px_per_metre - flat(actor.body.at);
    const float strides = std::min(4.0F, std::ceil(length(way) / (fastest_body * tick_seconds)));
    actor.body.velocity = {0, actor.body.velocity.y, 0};
    for (int stride = 0; stride < static_cast<int>(strides); ++stride) {
        move_body(world_, actor.body, {.dt = clock.dt() / strides, .nudge = way / strides});
    }
}

void Stage::put(Id id, const Spot& spot) {
    Actor& actor = *world_.find(id);
    if (spot.room == actor.body.room ||
        (!world_.is_tiger(actor) && !is_warded_off(world_, actor.body.at, place_of(spot)))) {
        place(world_, actor, place_of(spot));
    }
}

void Stage::hurt(const Origin& origin, const Spot& from, int damage) {
    if (!hurt_player(world_, {origin.id, origin.breed, place_of(from)}, static_cast<float>(damage))) {
        return;
    }
    sorcery.last_blow = origin;
    // A pool's small bites earn no grace, or it would be a shelter from everything else.
    if (move_of(origin).kind == content::MoveKind::pool && move_of(origin).holds == 0) {
        world_.player.health.hurt_at -= world_.rules.player.grace;
    }
}

std::optional<Id> Stage::conjure(Index breed, const Spot& spot) {
    constexpr std::size_t most_conjured = 24;
    if (sorcery.conjured.size() >= most_conjured) {
        return std::nullopt;
    }
    Actor& actor = add_monster(world_, breed, place_of(spot));
    if (const content::Breed& def = world_.breed(breed); def.rooted()) {
        constexpr float thickest = 0.6F;
        actor.body.radius = std::min(std::max(def.stats.radius * scale / px_per_metre, actor.body.radius), thickest);
        move_body(world_, actor.body, {.dt = clock.dt()});  // It is wider than the mesh allows for.
        actor.body.was = actor.body.at;
    } else {
        provoke(world_, actor, Id::player);
    }
    return actor.id;
}

void Stage::dismiss(Id id) {
    Actor& actor = *world_.find(id);
    actor.health.points = 0;
    actor.doing = Doing::dying;
    actor.spell = Spell::from(world_.now(), one_second);
}

}  // namespace gwimun::station
