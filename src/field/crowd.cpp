#include "field/crowd.hpp"

#include "core/angle.hpp"

namespace gwimun::field {
namespace {

using content::Breed;
using content::Manner;

/// Where it would like to go.
Vec2 chase_way(World& world, Index row, const Manner& manner) {
    const Vec2 at = world.horde.position[row];
    const Vec2 to_player = world.player.position - at;
    if (manner.glides) {
        return unit(to_player);
    }
    const Vec2 way = world.routes.way_from(at);
    if (manner.flank_degrees == 0) {
        return way;
    }
    // Circling again at once would take it back into the obstacle that its route is leading it away from.
    if (!world.routes.in_the_open(at) || !world.terrain.is_free(at, Terrain::widest_body + 1)) {
        world.horde.flanks_at[row] = world.now() + one_second;
    }
    if (world.now() < world.horde.flanks_at[row]) {
        return way;
    }
    const float share = saturate(length(to_player) / world.rules.crowd.flank_until - 1);
    const float side = static_cast<std::uint32_t>(world.horde.id[row]) % 2 == 0 ? 1 : -1;
    return rotated(way, manner.flank_degrees * share * side);
}

void change_gait(World& world, Index row, const content::RushDef& rush) {
    Horde& horde = world.horde;
    const auto become = [&](Gait gait, Time lasts) {
        horde.gait[row] = gait;
        horde.gait_ends[row] = world.now() + lasts;
    };
    if (world.now() < horde.gait_ends[row]) {
        return;
    }
    if (horde.gait[row] == Gait::winding_up) {
        become(Gait::rushing, rush.lasts);
        world.events.emplace_back(Rushed{world.monster(row)});
        return;
    }
    if (horde.gait[row] != Gait::walking) {
        become(Gait::walking, rush.cooldown);
    }
    if (world.now() >= horde.gait_ends[row] && rush.range > 0 &&
        within(horde.position[row], world.player.position, rush.range)) {
        become(Gait::winding_up, rush.windup);
    }
}

/// Turns it, and returns the speed that it wants.
float pace(World& world, Index row, const Breed& breed) {
    Horde& horde = world.horde;
    const bool wading =
        !breed.manner.glides && !breed.manner.swims && world.terrain.surfaces().wet(horde.position[row]);
    const Elite* elite = breed.elite() ? world.elite(horde.id[row]) : nullptr;
    const bool slowed = wading && breed.traits.in_water == 0;
    const float speed =
        (elite == nullptr ? breed.stats.speed : elite->mind.speed) * (slowed ? world.rules.crowd.wading_factor : 1);
    switch (horde.gait[row]) {
        case Gait::rushing:
            // Among obstacles a straight rush would overshoot each turn of the route, to and fro.
            if (!breed.manner.glides && !world.routes.in_the_open(horde.position[row])) {
                horde.heading[row] = chase_way(world, row, breed.manner);
            }
            return speed * breed.manner.rush.speed_factor;
        case Gait::stampeding: return speed * world.rules.crowd.stampede_factor;
        case Gait::winding_up: horde.heading[row] = chase_way(world, row, breed.manner); return 0;
        case Gait::swelling: return 0;
        case Gait::walking: break;
    }
    horde.heading[row] = chase_way(world, row, breed.manner);
    if (elite != nullptr && elite->mind.stride != Vec2{} &&
        world.terrain.is_free(horde.position[row] + elite->mind.stride * Terrain::widest_body, Terrain::widest_body)) {
        horde.heading[row] = elite->mind.stride;
        return speed;
    }
    // It stops just inside its reach, or the whole crowd would heap on one point.
    constexpr float inside_reach = 0.85F;
    if (within(horde.position[row], world.player.position, touch_distance(world, row) * inside_reach)) {
        return 0;
    }
    if (elite != nullptr && !elite->approaching) {
        return 0;
    }
    return speed;
}

struct Pressure {
    Vec2 push;
    float from_ahead = 0;
};

Pressure pressure_on(const World& world, Index row) {
    const Horde& horde = world.horde;
    Pressure pressure;
    world.neighbours.for_each_touching(
        horde.position[row], horde.radius[row], [&](Index other, Vec2 offset, float reach) {
            if (other == row) {
                return;
            }
            const float gap = length(offset);
            const Vec2 toward = gap > 1e-3F ? offset / gap : Vec2{other > row ? 1.0F : -1.0F, 0};
            const float overlap = (reach - gap) * 2 * horde.weight[other] / (horde.weight[other] + horde.weight[row]);
            pressure.push -= toward * overlap;
            pressure.from_ahead += overlap * std::max(0.0F, dot(toward, horde.heading[row]));
        });
    return pressure;
}

}  // namespace

void move_crowd(World& world) {
    Horde& horde = world.horde;
    const content::CrowdDef& crowd = world.rules.crowd;
    const float dt = world.clocks.world.dt();
    world.routes.lead_to(world.terrain, world.player.position);
    world.neighbours.sort(horde, world.player.position);  // A copy of the places, so the order of moving is moot.
    for (Index row = 0; row < horde.size(); ++row) {
        const Breed& breed = world.breed_at(row);
        if (breed.rooted() || (breed.elite() && world.elite(horde.id[row])->mind.charging())) {
            horde.knockback[row] = {};
            horde.moved[row] = {};
            continue;
        }
        change_gait(world, row, breed.manner.rush);
        const float speed = pace(world, row, breed);
        const Pressure pressure = pressure_on(world, row);
        // A named that hops comes down on the crowd. Held back as well as slow, it would never get through.
        const float throttle = breed.traits.hop > 0 ? 1 : saturate(1 - pressure.from_ahead / crowd.stall_overlap);
        const feel::Vec2 knocked = horde.knockback[row].tick(world.knockback);
        const Vec2 travel = horde.heading[row] * (speed * throttle * dt) + pressure.push * crowd.separation +
                            Vec2{knocked.x, knocked.y};

        const Vec2 from = horde.position[row];
        const float body = std::min(horde.radius[row], Terrain::widest_body);
        const Vec2 to = from + limited(travel, body);  // Never far enough to cross a wall.
        horde.position[row] =
            breed.manner.glides ? world.terrain.keep_inside(to, body) : world.terrain.push_out(to, body);
        horde.moved[row] = horde.position[row] - from;
    }
}

}  // namespace gwimun::field
