#include "field/player.hpp"

#include "field/stage.hpp"

namespace gwimun::field {
namespace {

using content::Boon;

Vec2 finite_or_zero(Vec2 vector) { return std::isfinite(length_squared(vector)) ? vector : Vec2{}; }

Vec2 clear_of_trees(const World& world, Vec2 at) {
    for (const combat::Conjured& thing : world.sorcery.conjured) {
        const std::optional<Index> row = world.horde.find(thing.id);
        if (row && world.breed_at(*row).rooted()) {
            const Vec2 trunk = world.horde.position[*row];
            const float clear = world.horde.radius[*row] + world.rules.player.radius;
            at = within(at, trunk, clear) ? trunk + unit(at - trunk) * clear : at;
        }
    }
    return at;
}

/// Two trees push her into each other, and would squeeze her through the gap between them.
Vec2 round_trees(const World& world, Vec2 from, Vec2 wanted) {
    constexpr float snug = 1;
    const Vec2 to = clear_of_trees(world, wanted);
    const auto is_clear = [&](Vec2 at) { return within(clear_of_trees(world, at), at, snug); };
    return is_clear(to) || !is_clear(from) ? to : from;
}

}  // namespace

float walking_speed(const World& world) {
    const float wading = world.terrain.surfaces().wet(world.player.position) ? world.rules.crowd.wading_factor : 1;
    return world.rules.player.speed * (1 + world.build.boon(Boon::speed)) *
           world.player.slow.at(world.clocks.player.now) * wading;
}

void steer_player(World& world, const Input& input) {
    Player& player = world.player;
    const content::PlayerDef& def = world.rules.player;
    const Clock& clock = world.clocks.player;
    const Vec2 move = limited(finite_or_zero(input.move), 1);
    player.aim = unit(finite_or_zero(input.aim), {});
    if (!world.dashing()) {
        player.facing = unit(move, player.facing);
    }
    Stage stage(world);
    combat::Afflictions& plight = world.sorcery.afflictions;
    if (combat::breaks_out(stage, input.dash) ||
        (input.dash && clock.now >= player.dash_ready_at && !plight.held(clock.now))) {
        player.dash_until = clock.now + def.dash_lasts;
        player.dash_ready_at = clock.now + def.dash_cooldown;
        player.slow = plight.slow = {};
        world.events.emplace_back(Dashed{player.position, player.facing});
    }

    const Vec2 from = player.position;
    const Vec2 walk =
        combat::hindered(plight, world.content.bestiary.named, clock.now, from, move) * walking_speed(world);
    const Vec2 velocity = world.dashing() ? player.facing * def.dash_speed : walk;
    player.position =
        world.terrain.slide(from, round_trees(world, from, from + velocity * clock.dt()) - from, def.radius);
    player.moved = player.position - from;
    player.health = std::min(world.max_health(), player.health + world.build.boon(Boon::regeneration) * clock.dt());
}

void heal_player(World& world, float share) {
    const float gain = std::min(world.max_health() * share, world.max_health() - world.player.health);
    world.player.health += gain;
    world.events.emplace_back(Healed{combat::hit_points(gain)});
}

}  // namespace gwimun::field
