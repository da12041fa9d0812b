#include "field/blows.hpp"

#include <numbers>

#include "core/angle.hpp"
#include "field/harm.hpp"
#include "field/weapons.hpp"

namespace gwimun::field {
namespace {

using content::Motion;

/// A mod can ask for many thousands. When there are this many, the oldest ends to make room.
constexpr std::size_t most_blows = 512;

void turn_orbits(World& world) {
    constexpr float degrees_per_radian = 180 / std::numbers::pi_v<float>;
    for (Index slot = 0; slot < world.build.weapons.size(); ++slot) {
        if (const content::WeaponDef& def = form_in(world, slot); def.motion == Motion::orbit) {
            float& degrees = world.build.weapons[slot].degrees;
            degrees += def.speed / def.range * degrees_per_radian * world.clocks.player.dt();
            degrees -= 360 * std::floor(degrees / 360);
        }
    }
}

bool has_struck(const Blow& blow, Id id) { return std::ranges::binary_search(blow.struck, id); }

/// Returns false if this blow has hit that monster already, or it is dead.
bool strike(World& world, Blow& blow, Index row, Vec2 push) {
    const Id id = world.horde.id[row];
    if (has_struck(blow, id) || !hurt_monster(world, row, blow.slot, blow.damage, push)) {
        return false;
    }
    blow.struck.insert(std::ranges::lower_bound(blow.struck, id), id);
    return true;
}

void report_landing(World& world, const Blow& blow, float radius, Vec2 aim) {
    world.events.emplace_back(BlowLanded{world.build.weapons[blow.slot].weapon, blow.position, radius, aim});
}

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
        report_landing(world, blow, blow.radius, {1, 0});
    }
}

/// Whether its interval has come round. If so, it may hit again those it has hit.
bool rearm(const World& world, Blow& blow, const content::WeaponDef& def) {
    if (world.clocks.player.now < blow.rearms_at) {
        return false;
    }
    blow.rearms_at += def.interval;
    blow.struck.clear();
    return true;
}

void hurt_all_within(World& world, Blow& blow, float radius, float outward) {
    world.neighbours.for_each_touching(blow.position, radius, [&](Index row, Vec2 offset, float /*reach*/) {
        strike(world, blow, row, unit(offset) * outward);
    });
}

void hit_in_flight(World& world, Blow& blow, const content::WeaponDef& def) {
    const int before = blow.pierce_left;
    bool blocked = false;
    world.neighbours.for_each_touching(blow.position, blow.radius, [&](Index row, Vec2 /*offset*/, float /*reach*/) {
        if (blow.pierce_left > 0 && strike(world, blow, row, unit(blow.velocity))) {
            --blow.pierce_left;
            blocked = blocked || world.breed_at(row).manner.blocks_shots;
        }
    });
    if (def.blast > 0 && blow.pierce_left < before) {
        report_landing(world, blow, def.blast, unit(blow.velocity));
        hurt_all_within(world, blow, def.blast, 1);
    }
    if (blocked || blow.pierce_left == 0) {
        blow.ends = world.clocks.player.now;
    }
}

void circle(World& world, Blow& blow, const content::WeaponDef& def) {
    rearm(world, blow, def);
    world.neighbours.for_each_touching(blow.position, blow.radius, [&](Index row, Vec2 /*offset*/, float /*reach*/) {
        strike(world, blow, row, unit(world.horde.position[row] - world.player.position));
    });
}

/// To its first target, and then to the nearest that it has not hit.
void jump(World& world, Blow& blow, const content::WeaponDef& def) {
    const Time now = world.clocks.player.now;
    if (now < blow.rearms_at) {
        return;
    }
    blow.rearms_at += def.interval;
    std::optional<Index> row = blow.struck.empty() ? world.horde.find(blow.target) : std::nullopt;
    if (!row || world.horde.health[*row] <= 0) {
        row = nearest_monster(world, blow.position, blow.radius, blow.struck);
    }
    if (row) {
        const Vec2 leap = world.horde.position[*row] - blow.position;
        blow.position += leap;
        report_landing(world, blow, blow.radius, leap);
        strike(world, blow, *row, unit(leap));
    }
    if (!row || --blow.pierce_left == 0) {
        blow.ends = now;
    }
}

/// It hits the slice that the blade crosses in this tick.
void swing(World& world, Blow& blow, const content::WeaponDef& def) {
    const Clock& clock = world.clocks.player;
    const float from = swing_degrees(def, blow, clock.now);
    const float to = swing_degrees(def, blow, clock.now + clock.step);
    const Vec2 axis = direction((from + to) / 2);
    const float least_cosine = direction((to - from) / 2).x;
    blow.position = world.player.position;
    blow.moved = world.player.moved;
    world.neighbours.for_each_touching(blow.position, blow.radius, [&](Index row, Vec2 offset, float /*reach*/) {
        const float along = dot(offset, axis);
        if (along >= least_cosine * length(offset) ||
            (along > 0 && std::abs(cross(axis, offset)) < world.horde.radius[row])) {
            strike(world, blow, row, unit(offset));
        }
    });
}

void loose_bird(const World& world, Blow& pole, const content::WeaponDef& def, std::vector<Blow>& birds) {
    const std::optional<Index> row =
        rearm(world, pole, def) ? nearest_monster(world, pole.position, def.range) : std::nullopt;
    if (!row) {
        return;
    }
    Blow& bird = birds.emplace_back(pole);
    bird.velocity = unit(world.horde.position[*row] - pole.position) * def.speed;
    pole.tether = bird.velocity;
    bird.born = bird.lands_at = world.clocks.player.now;
    bird.ends = bird.born + from_seconds(def.range / def.speed);
}

void run_blow(World& world, Blow& blow, std::vector<Blow>& birds) {
    const content::WeaponDef& def = form_in(world, blow.slot);
    travel(world, blow, def);
    if (def.motion == Motion::orbit) {
        circle(world, blow, def);
    } else if (def.motion == Motion::chain) {
        jump(world, blow, def);
    } else if (def.motion == Motion::sweep) {
        swing(world, blow, def);
    } else if (is_pole(def, blow)) {
        loose_bird(world, blow, def, birds);
    } else if (def.motion != Motion::pool && def.motion != Motion::trail) {
        hit_in_flight(world, blow, def);
    } else if (rearm(world, blow, def)) {
        hurt_all_within(world, blow, blow.radius, def.pulls ? -1 : 1);
    }
}

}  // namespace

Blow& add_blow(World& world) {
    if (world.blows.size() >= most_blows) {
        world.blows.erase(world.blows.begin());
    }
    return world.blows.emplace_back();
}

/// The swings of one use go back and forth.
float swing_degrees(const content::WeaponDef& def, const Blow& blow, Time when) {
    const float swung = saturate(to_seconds(when - blow.born) / to_seconds(blow.ends - blow.born)) - 0.5F;
    return blow.degrees + def.spread_degrees * (blow.number % 2 == 0 ? swung : -swung);
}

Vec2 orbit_place(const World& world, const Blow& blow) {
    const float degrees = world.build.weapons[blow.slot].degrees + blow.degrees;
    return world.player.position + direction(degrees) * form_in(world, blow.slot).range;
}

void move_blows(World& world) {
    turn_orbits(world);
    const Time now = world.clocks.player.now;
    std::erase_if(world.blows, [now](const Blow& blow) { return now >= blow.ends; });
    std::vector<Blow> birds;
    for (Blow& blow : world.blows) {
        run_blow(world, blow, birds);
    }
    for (Blow& bird : birds) {
        add_blow(world) = std::move(bird);
    }
}

}  // namespace gwimun::field
