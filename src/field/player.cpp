#include "field/player.hpp"

namespace gwimun::field {
namespace {

using content::Boon;

Vec2 finite_or_zero(Vec2 vector) { return std::isfinite(length_squared(vector)) ? vector : Vec2{}; }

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
    if (input.dash && clock.now >= player.dash_ready_at) {
        player.dash_until = clock.now + def.dash_lasts;
        player.dash_ready_at = clock.now + def.dash_cooldown;
        player.slow = {};
        world.events.emplace_back(Dashed{player.position, player.facing});
    }

    const Vec2 velocity = world.dashing() ? player.facing * def.dash_speed : move * walking_speed(world);
    const Vec2 from = player.position;
    player.position = world.terrain.slide(from, velocity * clock.dt(), def.radius);
    player.moved = player.position - from;
    player.health = std::min(world.max_health(), player.health + world.build.boon(Boon::regeneration) * clock.dt());
}

void heal_player(World& world, float share) {
    const float gain = std::min(world.max_health() * share, world.max_health() - world.player.health);
    world.player.health += gain;
    world.events.emplace_back(Healed{combat::hit_points(gain)});
}

}  // namespace gwimun::field
