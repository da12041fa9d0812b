#include "field/stage.hpp"

#include "field/harm.hpp"
#include "field/parade.hpp"
#include "field/spawns.hpp"

namespace gwimun::field {

using combat::Spot;

combat::Quarry Stage::quarry() const {
    const Player& player = world_.player;
    const content::PlayerDef& def = world_.rules.player;
    return {.spot = {player.position},
            .facing = player.facing,
            .radius = def.radius,
            .now = world_.clocks.player.now,
            .still = length(player.moved) < 0.15F * def.speed * world_.clocks.player.dt(),
            .evading = world_.dashing()};
}

std::optional<Spot> Stage::find(Id id) const {
    const std::optional<Index> row = world_.horde.find(id);
    return row && world_.horde.health[*row] > 0 ? std::optional(Spot{world_.horde.position[*row]}) : std::nullopt;
}

std::optional<Spot> Stage::ground(Vec2 wanted, const Spot& /*beside*/) const {
    const Vec2 at = world_.terrain.push_out(wanted, Terrain::widest_body);
    return world_.terrain.is_reachable(at) && world_.terrain.is_free(at, Terrain::widest_body - 1)
               ? std::optional(Spot{at})
               : std::nullopt;
}

float Stage::clear_run(Id id, Vec2 way, float most) const {
    constexpr float body = Terrain::widest_body - 8;  // So that it may start from against a wall.
    const Index row = *world_.horde.find(id);
    const Vec2 from = world_.horde.position[row];
    for (int step = 1; static_cast<float>(step) * body < most; ++step) {
        const Vec2 at = from + way * (static_cast<float>(step) * body);
        if (world_.breed_at(row).manner.glides ? world_.terrain.keep_inside(at, body) != at
                                               : !world_.terrain.is_free(at, body)) {
            return static_cast<float>(step - 1) * body;
        }
    }
    return most;
}

void Stage::carry(Id id, Vec2 to) {
    Horde& horde = world_.horde;
    const Index row = *horde.find(id);
    const Vec2 travel = to - horde.position[row];
    horde.heading[row] = unit(travel, horde.heading[row]);
    horde.moved[row] += travel;
    horde.position[row] = to;
}

void Stage::put(Id id, const Spot& spot) {
    Horde& horde = world_.horde;
    const Index row = *horde.find(id);
    horde.position[row] = spot.at;
    horde.moved[row] = {};
    horde.heading[row] = unit(world_.player.position - spot.at);
    horde.knockback[row] = {};
}

void Stage::hurt(const Origin& origin, const Spot& from, int damage) {
    const Time grace = world_.player.grace_until;
    if (!hurt_player(world_, {origin.id, origin.breed, from.at}, damage)) {
        return;
    }
    sorcery.last_blow = origin;
    // A pool's small bites earn no grace, or it would be a shelter from everything else.
    if (move_of(origin).kind == content::MoveKind::pool && move_of(origin).holds == 0) {
        world_.player.grace_until = grace;
    }
}

std::optional<Id> Stage::conjure(Index breed, const Spot& spot) {
    if (world_.horde.size() >= most_monsters(world_)) {
        return std::nullopt;
    }
    const Index row = add_monster(world_, breed, spot.at);
    return world_.horde.id[row];
}

}  // namespace gwimun::field
