#include "station/ballistics.hpp"

#include "station/equipment.hpp"
#include "station/geometry.hpp"
#include "station/harm.hpp"
#include "station/hit_zones.hpp"
#include "station/senses.hpp"

namespace gwimun::station {
namespace {

using content::HitZone;

Vec3 scatter(World& world, float spread_degrees) {
    const Look aim = world.player.aim();
    const Vec2 around = direction(world.spread.between(0, 360));
    const Vec2 off = direction(spread_degrees * std::sqrt(world.spread.share()));
    return aim.forward() * off.x + (aim.right() * around.x + aim.up() * around.y) * off.y;
}

float zone_factor(const World& world, HitZone zone) {
    if (zone == HitZone::body) {
        return 1;
    }
    return zone == HitZone::head ? world.gun().head_factor : world.rules.handling.limb_factor;
}

/// An arm that reaches through a wall or a shut door must not carry a shot to the body behind it.
bool exposed(const World& world, const Actor& actor, Vec3 wound) {
    const std::optional<Hit> hit = trace(world, wound, actor.body.chest(), content::Blocks::shots);
    return !hit || (hit->solid != no_index && world.building.solids[hit->solid].part == content::Solid::Part::prop);
}

/// Adds what one pellet does to `blows`, which has an entry for each actor.
void fly(World& world, Vec3 way, std::vector<Blow>& blows) {
    const content::GunDef& gun = world.gun();
    const Vec3 from = world.eye();
    BulletFlew flight{world.player.combat.gun, from, from + way * gun.range};
    if (const std::optional<Hit> wall = trace(world, from, flight.to, content::Blocks::shots)) {
        flight = {flight.gun, from, wall->at, wall->normal, wall->material, wall->solid, wall->door};
    }
    int pierces = gun.pierces;
    for (const BodyHit& hit : bodies_along(world, from, way, distance(from, flight.to))) {
        const Actor& victim = world.actors[hit.actor];
        const Vec3 wound = from + way * hit.distance;
        if (!victim.hostile() || !exposed(world, victim, wound)) {
            continue;
        }
        Blow& blow = blows[hit.actor];
        if (blow.damage == 0 || hit.zone < blow.zone) {
            blow = {Id::player, static_cast<Weapon>(flight.gun), blow.damage, wound, way, hit.zone};
        }
        blow.damage += figures(world).damage * zone_factor(world, hit.zone) * falloff(gun, hit.distance);
        if (--pierces == 0 || world.breed(victim.breed).manner.blocks_shots) {
            flight = {flight.gun, from, wound};
            break;
        }
    }
    world.events.emplace_back(flight);
}

/// Returns whether it bursts.
bool move_grenade(World& world, Grenade& grenade) {
    constexpr float size = 0.04F;
    const content::GrenadeRules& rules = world.rules.grenade;
    const float dt = world.clocks.world.dt();
    grenade.velocity.y -= rules.gravity * dt;
    const Vec3 way = unit(grenade.velocity);
    const float reach = length(grenade.velocity) * dt;
    std::optional<Hit> touch = trace(world, grenade.at, grenade.at + way * (reach + size), content::Blocks::shots);
    for (const BodyHit& hit : bodies_along(world, grenade.at, way, touch ? touch->distance : reach)) {
        if (world.actors[hit.actor].hostile()) {
            touch = {.distance = hit.distance, .normal = -way};
            break;
        }
    }
    // It stops short along its own line, which is known to be clear.
    const float flown = touch ? std::max(0.0F, touch->distance - size) : reach;
    grenade.at += way * flown;
    grenade.flown += flown;
    if (world.now() >= grenade.explodes_at || (touch && grenade.flown >= rules.arms_after)) {
        return true;
    }
    if (touch) {
        const float into = dot(grenade.velocity, touch->normal);
        grenade.velocity = (grenade.velocity - touch->normal * (2 * into)) * rules.bounce;
        if (into < -1) {
            world.events.emplace_back(GrenadeBounced{grenade.at});
        }
    }
    return false;
}

}  // namespace

float falloff(const content::GunDef& gun, float metres) {
    return mix(1, gun.falloff_share, saturate((metres - gun.falloff_from) / (gun.falloff_to - gun.falloff_from)));
}

void discharge(World& world, float spread_degrees) {
    ++world.tally.shots;
    if (world.player.combat.gun == Gun::launcher) {
        const content::GrenadeRules& rules = world.rules.grenade;
        world.grenades.push_back(
            {world.eye(), scatter(world, spread_degrees) * rules.speed, 0, world.now() + rules.fuse});
    } else {
        std::vector<Blow> blows(world.actors.size());
        for (int pellet = 0; pellet < world.gun().pellets; ++pellet) {
            fly(world, scatter(world, spread_degrees), blows);
        }
        bool hit = false;
        for (std::size_t index = 0; index < blows.size(); ++index) {
            hit = hurt_actor(world, world.actors[index], blows[index]) || hit;
        }
        world.tally.hits += hit ? 1 : 0;
    }
    make_noise(world, world.eye(), figures(world).noise);
}

void move_grenades(World& world) {
    const content::GrenadeRules& rules = world.rules.grenade;
    const auto damage = static_cast<float>(world.rules.gun(Gun::launcher).damage);
    std::vector<Grenade> flying;
    for (Grenade& grenade : world.grenades) {
        if (move_grenade(world, grenade)) {
            world.blasts.push_back({Weapon::launcher, grenade.at, world.now(), rules.full_radius, rules.radius, damage,
                                    damage * rules.self_share});
        } else {
            flying.push_back(grenade);
        }
    }
    world.grenades = std::move(flying);
}

}  // namespace gwimun::station
