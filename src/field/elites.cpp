#include "field/elites.hpp"

#include "core/angle.hpp"
#include "field/harm.hpp"
#include "field/spawns.hpp"
#include "field/stage.hpp"

namespace gwimun::field {
namespace {

// A mod can ask for millions. When a pool is full, no more are made until some have ended.
constexpr std::size_t most_shots = 4096;
constexpr std::size_t most_marks = 512;

void shape_ring(World& world, Id boss, int phase) {
    const content::BossRules& rules = world.content.bestiary.boss;
    const float closes_to = rules.phases[static_cast<std::size_t>(phase)].ring_radius;
    FireRing& ring = world.ring;
    if (closes_to == 0) {
        ring = {};
    } else if (ring.radius == 0) {
        ring = {boss, world.player.position, std::max(rules.ring_start, closes_to), closes_to};
    } else {
        ring.closes_to = closes_to;
    }
}

/// The boss's roar blows out its own fire, and shakes a potion loose.
void clear_the_air(World& world, Id boss, Vec2 at) {
    std::erase_if(world.shots, [boss](const Shot& shot) { return shot.origin.id == boss; });
    std::erase_if(world.marks, [boss](const Mark& mark) { return mark.origin.id == boss; });
    world.drops.potions.push_back(world.terrain.push_out(mix(world.player.position, at, 0.3F), Terrain::widest_body));
}

combat::Perception perceive(const World& world, const Stage& stage, const Elite& elite, Index row) {
    const Vec2 self = world.horde.position[row];
    combat::Perception seen{.now = world.now(),
                            .self = self,
                            .target = world.player.position,
                            .health_share = world.health_share(row),
                            .target_walk = world.rules.player.speed,
                            .in_water = world.terrain.surfaces().wet(self),
                            .target_pinned = world.player.slow.at(world.clocks.player.now) < 1};
    for (const Elite& other : world.elites) {
        const Index theirs = *world.horde.find(other.id);
        if (other.id != elite.id && !seen.partner && world.breed_at(row).rank == content::Rank::named &&
            world.breed_at(theirs).rank == content::Rank::named) {
            seen.partner = {world.horde.position[theirs], &other.mind, other.id < elite.id};
        }
    }
    combat::perceive_sorcery(stage, elite.id, seen);
    return seen;
}

void play_entrance(World& world, Elite& boss, Index row) {
    if (combat::Leap& leap = boss.mind.leap; leap.ends > 0) {
        // The place moves with her, so that she can neither miss it nor be landed on.
        leap.to = world.terrain.keep_inside(leap.to + world.player.moved, Terrain::widest_body);
        Stage(world).carry(boss.id, mix(leap.from, leap.to, leap.progress(world.now())));
        world.horde.heading[row] = unit(world.player.position - world.horde.position[row]);
        if (world.now() >= leap.ends) {
            leap = {};
            world.events.emplace_back(BossLanded{world.monster(row)});
        }
    }
    if (const Time late = world.now() - (boss.entrance_ends - world.rules.entrance.roar);
        late >= 0 && late < world.clocks.world.step) {
        world.events.emplace_back(BossRoared{world.monster(row)});
    }
}

void carry_out(World& world, Index row, const combat::Intents& intents) {
    const Monster who = world.monster(row);
    for (const Index move : intents.tells) {
        world.events.emplace_back(WoundUp{who, move});
    }
    for (const Index move : intents.releases) {
        world.events.emplace_back(Attacked{who, move});
    }
    for (const combat::ShotIntent& shot : intents.shots) {
        if (world.shots.size() >= most_shots) {
            break;
        }
        const Origin origin{who.id, who.breed, shot.move};
        const content::MoveDef& def = world.move_of(origin);
        world.shots.push_back(
            {origin, who.at, direction(shot.angle_degrees) * def.shot_speed, world.now() + def.shot_life});
        world.events.emplace_back(ShotFired{who, shot.move, shot.angle_degrees, shot.aim_degrees});
    }
    for (const combat::MarkIntent& mark : intents.marks) {
        if (world.marks.size() < most_marks) {
            world.marks.push_back({{who.id, who.breed, mark.move}, mark.at, world.now(), mark.lands_at});
        }
    }
    if (intents.carried_to) {
        Stage(world).carry(who.id, *intents.carried_to);
    }
    if (intents.summons > 0) {
        summon_ring(world, intents.summons);
    }
}

Monster culprit(const Origin& origin, Vec2 at) { return {origin.id, origin.breed, at}; }

void move_shots(World& world) {
    for (Shot& shot : world.shots) {
        const content::MoveDef& def = world.move_of(shot.origin);
        const Vec2 from = shot.position;
        shot.position += shot.velocity * world.clocks.world.dt();
        const float miss = distance_to_segment(world.player.position, from, shot.position);
        if (world.now() < shot.ends && miss < def.radius + world.rules.player.radius &&
            hurt_player(world, culprit(shot.origin, from), def.damage, def.slow)) {
            shot.ends = world.now();
        }
    }
    std::erase_if(world.shots, [&](const Shot& shot) { return world.now() >= shot.ends; });
}

void land_marks(World& world) {
    for (Mark& mark : world.marks) {
        if (world.now() < mark.lands_at) {
            continue;
        }
        const content::MoveDef& def = world.move_of(mark.origin);
        const Monster who = culprit(mark.origin, mark.position);
        if (!mark.landed) {
            world.events.emplace_back(MarkLanded{who, mark.origin.move});
        }
        if (within(mark.position, world.player.position, def.radius)) {
            Stage(world).hurt(mark.origin, {mark.position},
                              mark.landed ? world.content.bestiary.boss.burn_damage : def.damage);
        }
        mark.landed = true;
    }
    std::erase_if(world.marks,
                  [&](const Mark& mark) { return world.now() >= mark.lands_at + world.move_of(mark.origin).burns; });
}

void close_ring(World& world) {
    FireRing& ring = world.ring;
    if (world.boss() == nullptr && world.config.parade) {
        ring = {};  // The Parade outlives the Tiger.
    }
    if (ring.radius == 0) {
        return;
    }
    const content::Bestiary& bestiary = world.content.bestiary;
    ring.radius = std::max(ring.closes_to, ring.radius - bestiary.boss.ring_speed * world.clocks.world.dt());
    const Vec2 outward = world.player.position - ring.centre;
    if (length(outward) > ring.radius) {
        const Monster fire{ring.owner, bestiary.boss_breed(), world.player.position + unit(outward)};
        hurt_player(world, fire, bestiary.boss.burn_damage);
    }
}

}  // namespace

void run_elites(World& world) {
    Stage stage(world);
    for (Elite& elite : world.elites) {
        const Index row = *world.horde.find(elite.id);
        if (world.now() < elite.entrance_ends) {
            play_entrance(world, elite, row);
            continue;
        }
        const content::Breed& breed = world.breed_at(row);
        const combat::Intents intents =
            combat::think(elite.mind, breed, world.content.bestiary, perceive(world, stage, elite, row));
        elite.approaching = intents.approach;
        if (breed.rank == content::Rank::boss) {
            shape_ring(world, elite.id, elite.mind.phase);
        }
        if (intents.new_phase) {
            world.events.emplace_back(PhaseBegan{world.monster(row), elite.mind.phase});
        }
        if (intents.new_phase && breed.rank == content::Rank::boss) {
            clear_the_air(world, elite.id, world.horde.position[row]);
        }
        carry_out(world, row, intents);
        combat::cast(stage, elite.id, world.horde.breed[row], elite.mind, intents);
    }
    combat::run_sorcery(stage);
}

void move_hazards(World& world) {
    land_marks(world);
    move_shots(world);
    close_ring(world);
}

}  // namespace gwimun::field
