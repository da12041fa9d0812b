#include "station/walking.hpp"

#include "station/crates.hpp"
#include "station/doors.hpp"

namespace gwimun::station {
namespace {

constexpr Time between_plans = one_second / 2;
constexpr float tallest_body = 1.7F;  // Taller ones stoop.

void plan(const World& world, Actor& actor, Vec3 goal, bool flanker) {
    Route& route = actor.route;
    Path path = find_path(world, actor.body.at, goal, route.shuns);
    // It settles on the opening once, from afar. Choosing again on the way would have it dither between two.
    if (flanker && route.shuns == no_index && !path.openings.empty() && path.length > 8) {
        route.shuns = path.openings.back();
        path = find_path(world, actor.body.at, goal, route.shuns);
    } else if (!flanker || path.openings.empty()) {
        route.shuns = no_index;
    }
    route.goal = goal;
    route.corners.assign(path.corners.rbegin(), path.corners.rend());
    route.replan_at = world.now() + between_plans;
}

/// One that has got nowhere for a while steps to the side, each time to the other.
Vec2 unstick(const World& world, Actor& actor, Vec2 way) {
    Route& route = actor.route;
    if (world.now() >= route.check_at) {
        const bool was_walking = world.now() - route.check_at < one_second / 10;
        const bool stuck = was_walking && route.sidestep == Vec2{} && within(actor.body.at, route.checked_place, 0.15F);
        const float side = (world.now() / one_second + static_cast<Time>(actor.id)) % 4 < 2 ? 1 : -1;
        route.sidestep = stuck ? unit(perpendicular(way) * side - way * 0.4F) : Vec2{};
        route.checked_place = actor.body.at;
        route.check_at = world.now() + (stuck ? one_second / 2 : one_second * 7 / 10);
    }
    return route.sidestep == Vec2{} ? way : route.sidestep;
}

Vec2 jostle(const World& world, const Actor& actor) {
    constexpr float firmness = 0.25F;  // Soft, so that two can squeeze through one door.
    const auto weight = [&](const Actor& one) {
        return one.breed == no_index ? 1 : world.breed(one.breed).manner.weight;
    };
    Vec2 nudge =
        overlap(actor.body, world.player.body) + (world.is_tiger(actor) ? Vec2{} : out_of_crates(world, actor.body));
    for (const Actor& other : world.actors) {
        if (other.id != actor.id && other.present()) {
            // Two on the very same spot would otherwise both go the same way.
            const bool flips = flat(actor.body.at) == flat(other.body.at) && actor.id < other.id;
            const Vec2 depth = overlap(actor.body, other.body) * (flips ? -1.0F : 1.0F);
            nudge += depth == Vec2{} ? depth : depth * (2 * firmness * weight(other) / (weight(actor) + weight(other)));
        }
    }
    return nudge;
}

}  // namespace

Vec2 steer(const World& world, Actor& actor, Vec3 goal, bool flanker) {
    Route& route = actor.route;
    if (world.now() >= route.replan_at || !within(goal, route.goal, 2)) {
        plan(world, actor, goal, flanker);
    }
    const float near = std::max(0.2F, (actor.body.radius - mesh_clearance) * 1.5F + 0.2F);
    while (!route.corners.empty() && within(flat(route.corners.back()), flat(actor.body.at), near)) {
        route.corners.pop_back();
    }
    return route.corners.empty() ? Vec2{} : unstick(world, actor, unit(flat(route.corners.back() - actor.body.at)));
}

void face(const World& world, Actor& actor, Vec2 way, float degrees_a_second) {
    if (way != Vec2{}) {
        const float stroke = degrees_a_second * world.clocks.world.dt();
        actor.yaw = wrapped(actor.yaw + std::clamp(wrapped(degrees_of(way) - actor.yaw), -stroke, stroke));
    }
}

void walk(World& world, Actor& actor, Vec2 velocity, float climbs) {
    constexpr float grip = 45;
    constexpr float shove_decay = 5;
    constexpr float breath_seconds = 2.4F;
    Body& body = actor.body;
    const float dt = world.clocks.world.dt();
    const bool glides = actor.breed != no_index && world.breed(actor.breed).manner.glides;
    body.velocity += at_height(limited(limited(velocity, fastest_body) - flat(body.velocity), grip * dt), 0);
    const float walked = body.walked;
    move_body(world, body, {dt, (actor.present() ? jostle(world, actor) : Vec2{}) + actor.shoved * dt, climbs, glides});
    actor.shoved = length(actor.shoved) < 0.05F ? Vec2{} : actor.shoved * (1 - shove_decay * dt);

    // The clip goes by distance, so that feet do not slide.
    const float stride = world.shape_of(actor).stride;
    const bool moving = length(flat(body.velocity)) > 0.2F;
    const float cycles = moving ? body.walked / stride : to_seconds(world.now()) / breath_seconds + actor.yaw / 360;
    actor.pose = {moving ? Clip::move : Clip::idle, cycles - std::floor(cycles)};
    if (moving && took_step(body, walked, stride / 2)) {
        world.events.emplace_back(Stepped{who(actor), world.footing(body.room), world.rules.senses.walk_noise});
    }
}

void place(const World& world, Actor& actor, Vec3 at) {
    actor.body = {.at = at, .was = at, .radius = actor.body.radius, .height = actor.body.height};
    actor.body.room = world.building.room_at(at);
    actor.yaw = degrees_of(flat(world.player.body.at - at));
    actor.route = {};
    actor.met_at = world.now();
}

Actor& add_monster(World& world, Index breed, Vec3 at) {
    const content::Breed& def = world.breed(breed);
    const content::RankRules& rank = world.rules.monsters.of(def.rank);
    Actor& actor = world.actors.emplace_back();
    actor.id = static_cast<Id>(++world.last_id);
    actor.breed = breed;
    actor.shape = world.rules.body_of_breed[breed];
    actor.body.radius = rank.radius;
    actor.body.height = std::clamp(world.shape_of(actor).height, 1.0F, tallest_body);
    const float share = def.rank == content::Rank::boss ? world.rules.tiger.health_share : 1;
    const int health = combat::hit_points(static_cast<float>(def.stats.health) * share);
    actor.health = {health, health, rank.defence};
    actor.mind = combat::new_mind(def, Random::of(world.config.seed + world.last_id, Stream::minds));
    place(world, actor, at);
    world.events.emplace_back(Spawned{who(actor)});
    return actor;
}

}  // namespace gwimun::station
