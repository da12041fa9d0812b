#include "station/harm.hpp"

#include "combat/hunt.hpp"
#include "station/endless.hpp"
#include "station/senses.hpp"
#include "station/supply.hpp"
#include "station/toads.hpp"

namespace gwimun::station {
namespace {

constexpr int defence_that_rings = 20;

void kill(World& world, Actor& victim, const Blow& blow) {
    if (victim.faction == Faction::living) {
        victim.doing = Doing::downed;
        victim.spell = Spell::from(world.now(), world.rules.ally.gets_up_after);
        world.events.emplace_back(AllyActed{who(victim), AllyActed::What::downed});
        return;
    }
    const bool head = blow.zone == content::HitZone::head;
    victim.doing = Doing::dying;
    victim.spell = Spell::from(world.now(), world.rules.monsters.corpse);
    world.tally.kills += world.breed(victim.breed).conjured ? 0 : 1;
    world.tally.headshots += head && !world.breed(victim.breed).conjured ? 1 : 0;
    world.tally.named_slain += world.breed(victim.breed).rank == content::Rank::named ? 1 : 0;
    world.tally.tigers_slain += world.is_tiger(victim) ? 1 : 0;
    world.missions.tiger_slain = world.missions.tiger_slain || world.is_tiger(victim);
    world.events.emplace_back(ActorDied{who(victim), blow.source, blow.weapon, head, blow.way});
    leave_spoils(world, victim);
    if (world.is_toad(victim)) {
        toad_fell(world, victim, blow);
    }
}

}  // namespace

void stagger(const World& world, Actor& monster) {
    if (monster.doing == Doing::swelling || world.now() < monster.mind.busy_until) {
        return;
    }
    monster.doing = Doing::flinching;
    monster.spell = Spell::from(world.now(), world.rules.monsters.flinch);
}

bool hurt_actor(World& world, Actor& victim, const Blow& blow) {
    const bool monster = victim.faction == Faction::spirits;
    Health& health = victim.health;
    const bool spared = monster ? world.config.unarmed : world.now() < health.hurt_at + world.rules.player.grace;
    const int attack = blow.source == Id::player ? world.player.combat.attack : 0;
    const float weakness =
        monster ? combat::weakness(victim.mind, world.breed(victim.breed), world.content.bestiary.boss, world.now())
                : 1;
    const int amount = combat::damage_through(blow.damage * weakness, attack, health.defence);
    if (spared || !victim.present() || amount == 0) {
        return false;
    }
    health.points -= std::min(victim.mind.absorb(amount), health.points);
    health.hurt_at = world.now();
    const bool armoured = health.defence >= defence_that_rings && blow.zone != content::HitZone::head;
    world.events.emplace_back(
        ActorHurt{who(victim), blow.source, blow.weapon, amount, blow.at, blow.way, blow.zone, armoured});
    if (monster) {
        world.tally.damage.at(static_cast<std::size_t>(blow.weapon)) += amount;
    }
    if (!health.alive()) {
        kill(world, victim, blow);
    } else if (monster) {
        provoke(world, victim, world.is_elite(victim) ? Id::player : blow.source);
        if (amount >= world.rules.monsters.of(world.breed(victim.breed).rank).staggered_by && !world.is_tiger(victim)) {
            stagger(world, victim);
        }
    }
    return true;
}

bool hurt_player(World& world, const Who& by, float damage) {
    Health& health = world.player.health;
    const Time now = world.clocks.player.now;
    const float factor = world.difficulty().damage_taken * (by.breed == no_index ? 1 : fury(world));
    const int amount = combat::damage_through(damage * factor, 0, health.defence);
    if (now < health.hurt_at + world.rules.player.grace || !health.alive() || amount == 0 ||
        world.config.invulnerable) {
        return false;
    }
    health.points -= std::min(amount, health.points);
    health.hurt_at = now;
    world.director.stress =
        saturate(world.director.stress + static_cast<float>(amount) / world.rules.director.peak_damage);
    world.events.emplace_back(PlayerHurt{by, amount});
    if (!health.alive()) {
        world.tally.outcome = Outcome::died;
        world.tally.killed_by = by.breed;
        world.events.emplace_back(PlayerDied{});
    }
    return true;
}

}  // namespace gwimun::station
