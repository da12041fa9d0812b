#include "station/hazards.hpp"

#include "station/geometry.hpp"
#include "station/harm.hpp"
#include "station/hit_zones.hpp"
#include "station/live_water.hpp"
#include "station/stage.hpp"

namespace gwimun::station {
namespace {

/// A flame is flatter than it is wide, so that a jump clears a low one and a crouch a high one.
bool scorches(const Missile& missile, Vec3 to, const Body& body) {
    constexpr float forgiveness = 0.65F;  // A player cannot see her own shoulders.
    const float half_height = missile.radius * 0.4F;
    return distance_to_segment(flat(body.at), flat(missile.at), flat(to)) <
               (missile.radius + body.radius) * forgiveness &&
           to.y + half_height > body.at.y && to.y - half_height < body.at.y + body.height;
}

bool talisman_hits(World& world, const Missile& missile, Vec3 to) {
    const Vec3 way = unit(missile.velocity);
    for (const BodyHit& hit : bodies_along(world, missile.at, way, distance(missile.at, to))) {
        if (Actor& victim = world.actors[hit.actor]; victim.hostile()) {
            hurt_actor(world, victim,
                       {missile.origin.id, Weapon::talisman, static_cast<float>(world.rules.ally.damage), to, way});
            return true;
        }
    }
    return false;
}

bool flame_hits(World& world, const Missile& missile, Vec3 to) {
    const auto damage = static_cast<float>(world.move_of(missile.origin).damage);
    const auto reaches = [&](const Body& body) {
        return scorches(missile, to, body) && in_line_of_fire(world, missile.at, at_height(flat(body.at), to.y));
    };
    if (reaches(world.player.body)) {
        if (hurt_player(world, {missile.origin.id, missile.origin.breed, to - unit(missile.velocity)}, damage)) {
            world.player.legs.slow.apply(world.move_of(missile.origin).slow, world.now());
        }
        return true;
    }
    for (Actor& actor : world.actors) {
        if (actor.faction == Faction::living && actor.present() && reaches(actor.body)) {
            hurt_actor(world, actor, {missile.origin.id, {}, damage, to, unit(missile.velocity)});
            return true;
        }
    }
    return false;
}

void move_missile(World& world, Missile& missile) {
    Vec3 to = missile.at + missile.velocity * world.clocks.world.dt();
    const std::optional<Hit> wall = trace(world, missile.at, to, content::Blocks::shots);
    to = wall ? wall->at + wall->normal * 0.02F : to;
    const bool hit =
        missile.origin.breed == no_index ? talisman_hits(world, missile, to) : flame_hits(world, missile, to);
    missile.at = to;
    if (hit || wall) {
        missile.ends = world.now();
        world.events.emplace_back(MissileEnded{missile.origin, to});
    }
}

void land(World& world, Mark& mark) {
    const Who culprit{mark.origin.id, mark.origin.breed, mark.at};
    if (!mark.landed) {
        world.events.emplace_back(MarkLanded{culprit, mark.origin.move});
    }
    const Body& body = world.player.body;
    const float reaches_up = mark.landed ? 0.3F : 2.5F;
    if (within(flat(mark.at), flat(body.at), mark.radius) && std::abs(body.at.y - mark.at.y) < reaches_up &&
        body.room == world.building.room_at(mark.at)) {
        const int damage = mark.landed ? world.content.bestiary.boss.burn_damage : world.move_of(mark.origin).damage;
        Stage(world).hurt(mark.origin, spot_of(mark.at, body.room), damage);
    }
    mark.landed = true;
}

}  // namespace

void move_hazards(World& world) {
    run_cables(world);
    for (Missile& missile : world.missiles) {
        move_missile(world, missile);
    }
    std::erase_if(world.missiles, [&](const Missile& missile) { return world.now() >= missile.ends; });
    for (Mark& mark : world.marks) {
        if (mark.falls.over(world.now())) {
            land(world, mark);
        }
    }
    std::erase_if(world.marks,
                  [&](const Mark& mark) { return world.now() >= mark.falls.ends + world.move_of(mark.origin).burns; });
}

}  // namespace gwimun::station
