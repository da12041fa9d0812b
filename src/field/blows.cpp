#include "field/blows.hpp"

#include <numbers>

#include "core/angle.hpp"
#include "field/harm.hpp"
#include "field/weapons.hpp"

namespace gwimun::field {
namespace {

using content::Motion;

void turn_orbits(World& world) {
    constexpr float degrees_per_radian = 180 / std::numbers::pi_v<float>;
    for (Index slot = 0; slot < world.build.weapons.size(); ++slot) {
        if (const content::WeaponDef& def = world.weapon_in(slot); def.motion == Motion::orbit) {
            float& degrees = world.build.weapons[slot].degrees;
            degrees += def.speed / def.range * degrees_per_radian * world.clocks.player.dt();
            degrees -= 360 * std::floor(degrees / 360);
        }
    }
}

bool has_struck(const Blow& blow, Id id) { return std::ranges::find(blow.struck, id) != blow.struck.end(); }

void home_in(World& world, Blow& blow, const content::WeaponDef& def) {
    std::optional<Index> row = world.horde.find(blow.target);
    if (!row || world.horde.health[*row] <= 0) {
        // Looking from a point ahead keeps a shot that was aimed by hand on its course.
        row = nearest_monster(world, blow.position + unit(blow.velocity) * (def.range / 4), def.range / 2);
    }
    if (row && !has_struck(blow, world.horde.id[*row])) {
        blow.target = world.horde.id[*row];
        const Vec2 wanted = unit(world.horde.position[*row] - blow.position);
        const float turn = saturate(def.turn_rate * world.clocks.player.dt());
        blow.velocity = unit(mix(unit(blow.velocity), wanted, turn), wanted) * def.speed;
    }
}

void travel(World& world, Blow& blow, const content::WeaponDef& def) {
    const Clock& clock = world.clocks.player;
    const Vec2 from = blow.position;
    if (def.motion == Motion::seek) {
        home_in(world, blow, def);
    }
    // A bowl's last step is a short one, so that it comes down on its place.
    const Time flown = def.motion == Motion::pool ? std::clamp(blow.lands_at - clock.now, {}, clock.step) : clock.step;
    blow.position = def.motion == Motion::orbit ? orbit_place(world, blow) : from + blow.velocity * to_seconds(flown);
    blow.moved = blow.position - from;
    if (def.motion == Motion::pool && clock.now >= blow.lands_at && clock.now - clock.step < blow.lands_at) {
        blow.velocity = {};
        world.events.emplace_back(
            BlowLanded{world.build.weapons[blow.slot].weapon, blow.position, blow.radius, {1, 0}});
    }
}

void resolve_hits(World& world, Blow& blow, const content::WeaponDef& def) {
    const Time now = world.clocks.player.now;
    const bool rearmed = now >= blow.rearms_at;
    if (rearmed) {
        blow.rearms_at += def.interval;
        blow.struck.clear();
    }
    if (def.motion == Motion::pool && !rearmed) {
        return;
    }
    const bool flies = def.motion == Motion::seek || def.motion == Motion::gust;
    bool blocked = false;
    world.neighbours.for_each_touching(blow.position, blow.radius, [&](Index row, Vec2 /*offset*/, float /*reach*/) {
        const Id id = world.horde.id[row];
        if (blow.pierce_left == 0 || has_struck(blow, id)) {
            return;
        }
        const Vec2 push = unit(flies ? blow.velocity : world.horde.position[row] - world.player.position);
        if (hurt_monster(world, row, blow.slot, blow.damage, push)) {
            blow.struck.push_back(id);
            blow.pierce_left -= flies ? 1 : 0;
            blocked = blocked || (flies && world.breed_at(row).manner.blocks_shots);
        }
    });
    if (blocked || blow.pierce_left == 0) {
        blow.ends = now;
    }
}

}  // namespace

Vec2 orbit_place(const World& world, const Blow& blow) {
    const float degrees = world.build.weapons[blow.slot].degrees + blow.degrees;
    return world.player.position + direction(degrees) * world.weapon_in(blow.slot).range;
}

void move_blows(World& world) {
    turn_orbits(world);
    const Time now = world.clocks.player.now;
    std::erase_if(world.blows, [now](const Blow& blow) { return now >= blow.ends; });
    for (Blow& blow : world.blows) {
        const content::WeaponDef& def = world.weapon_in(blow.slot);
        travel(world, blow, def);
        resolve_hits(world, blow, def);
    }
}

}  // namespace gwimun::field
