#include "station/stage.hpp"

#include "station/geometry.hpp"
#include "station/harm.hpp"
#include "station/nav_mesh.hpp"
#include "station/senses.hpp"
#include "station/walking.hpp"

namespace gwimun::station {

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

/// Never in a doorway or the lift, where a tree would jam it.
std::optional<Spot> Stage::ground(Vec2 wanted, const Spot& beside) const {
    if (beside.room == no_index) {
        return std::nullopt;
    }
    const content::RoomDef& room = world_.building.rooms[beside.room];
    const Vec3 asked = place_of({wanted, beside.room, beside.height});
    const Vec3 inside = at_height(flat(room.box.grown(-0.5F).nearest(asked)), beside.height);
    Vec3 at = world_.mesh->nearest(inside).at;
    at.y = floor_under(world_, raised(at, 0.5F));
    const bool fits = room.kind != content::RoomDef::Kind::shaft && world_.building.room_at(at) == beside.room &&
                      within(flat(at), flat(asked), 2.5F);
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
    return actor != nullptr && in_line_of_fire(world_, actor->body.chest(), world_.eye());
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
    if (!world_.is_tiger(actor) || spot.room == actor.body.room) {
        place(world_, actor, place_of(spot));
    }
}

void Stage::hurt(const Origin& origin, const Spot& from, int damage) {
    hurt_player(world_, {origin.id, origin.breed, place_of(from)}, static_cast<float>(damage));
}

std::optional<Id> Stage::conjure(Index breed, const Spot& spot) {
    constexpr std::size_t most_conjured = 24;
    if (sorcery.conjured.size() >= most_conjured) {
        return std::nullopt;
    }
    Actor& actor = add_monster(world_, breed, place_of(spot));
    if (const content::Breed& def = world_.breed(breed); def.rooted()) {
        actor.body.radius = std::clamp(def.stats.radius * scale / px_per_metre, actor.body.radius, 0.6F);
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
