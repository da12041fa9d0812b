#include "field/harm.hpp"

#include "combat/hunt.hpp"
#include "field/crowd.hpp"
#include "field/drops.hpp"
#include "field/gift.hpp"
#include "field/toads.hpp"
#include "field/weapons.hpp"

namespace gwimun::field {
namespace {

using content::Boon;

/// It may have appeared just where she has run to.
bool is_springing(const World& world, Id id) {
    return std::ranges::any_of(world.sorcery.patches, [&](const combat::Patch& patch) {
        const content::MoveKind kind = world.move_of(patch.origin).kind;
        return patch.origin.id == id && (kind == content::MoveKind::ambush || kind == content::MoveKind::surface);
    });
}

/// While the boss strikes, only the marked blow hurts, and she has time to get out from under it afterwards.
bool sheathes_its_claws(const World& world, Index row, const combat::Mind& mind) {
    return world.breed_at(row).rank == content::Rank::boss &&
           (mind.combo.move != no_index || world.now() < std::max(mind.busy_until, mind.roars_until));
}

float weakness_of(const World& world, Index row) {
    const content::Breed& breed = world.breed_at(row);
    return breed.elite() ? combat::weakness(world.elite(world.horde.id[row])->mind, breed, world.content.bestiary.boss,
                                            world.now())
                         : 1;
}

bool is_harmless(const World& world, Index row) {
    const Elite* elite = world.elite(world.horde.id[row]);
    return elite != nullptr && (elite->mind.leap.airborne(world.now()) || world.now() < elite->mind.stunned_until ||
                                is_springing(world, elite->id) || sheathes_its_claws(world, row, elite->mind));
}

}  // namespace

int wound(World& world, Index row, int amount) {
    int& health = world.horde.health[row];
    Elite* elite = world.breed_at(row).elite() ? world.elite(world.horde.id[row]) : nullptr;
    const int through = elite == nullptr ? amount : elite->mind.absorb(amount);
    const int wasted = std::max(0, through - health);
    health -= through;
    return amount - wasted;
}

bool hurt_monster(World& world, Index row, Index slot, float damage, Vec2 push) {
    Horde& horde = world.horde;
    if (horde.health[row] <= 0) {
        return false;
    }
    const content::PlayerDef& player = world.rules.player;
    const bool critical = world.dice.hits.chance(player.critical_chance + world.build.boon(Boon::critical)) ||
                          (world.hero().gift == content::Gift::ambush && gift_is_awake(world));
    const int amount = combat::hit_points(damage * weakness_of(world, row) * (critical ? player.critical_factor : 1));
    WeaponSlot& weapon = world.build.weapons[slot];
    weapon.damage_dealt += wound(world, row, amount);

    const content::KnockbackRules& knockback = world.content.feel.knockback;
    const float speed = world.dice.hits.between(knockback.weakest, knockback.strongest);
    const Vec2 impulse = push * (speed * form_in(world, slot).push * world.breed_at(row).stats.push_taken);
    horde.knockback[row].hit(world.knockback, {impulse.x, impulse.y});
    world.events.emplace_back(MonsterHurt{world.monster(row), weapon.weapon, amount, critical, push});
    return true;
}

bool hurt_player(World& world, const Monster& by, int damage, const content::SlowDef& slow) {
    Player& player = world.player;
    const Time now = world.clocks.player.now;
    if (world.config.invulnerable || world.dashing() || now < player.grace_until || player.health <= 0 || damage <= 0) {
        return false;
    }
    player.grace_until = now + world.rules.player.grace;
    if (gift_meets_hit(world)) {
        return false;
    }
    const int amount = combat::hit_points(static_cast<float>(damage) * world.difficulty().damage_taken *
                                          (1 - world.build.boon(Boon::armour)));
    player.health = std::max(0.0F, player.health - static_cast<float>(amount));
    player.slow.apply(slow, now);
    world.tally.last_hurt_by = by.breed;
    world.events.emplace_back(PlayerHurt{by, amount, slow.lasts > 0});
    return true;
}

void touch_player(World& world) {
    std::optional<Index> worst;
    const auto damage_of = [&](Index row) { return world.breed_at(row).stats.damage; };
    world.neighbours.for_each_touching(
        world.player.position, world.rules.player.radius, [&](Index row, Vec2 offset, float /*reach*/) {
            if (world.horde.health[row] > 0 && length(offset) < touch_distance(world, row) &&
                !is_harmless(world, row) && !is_toad(world, world.horde.breed[row]) &&
                (!worst || damage_of(row) > damage_of(*worst))) {
                worst = row;
            }
        });
    if (worst) {
        hurt_player(world, world.monster(*worst), damage_of(*worst), world.breed_at(*worst).manner.slow);
    }
}

void remove_dead(World& world) {
    Horde& horde = world.horde;
    bool any = false;
    for (Index row = 0; row < horde.size(); ++row) {
        if (horde.health[row] > 0) {
            continue;
        }
        const content::Rank rank = world.breed_at(row).rank;
        any = true;
        const bool burst_itself = is_toad(world, horde.breed[row]) && fuse_of(world, horde.id[row]) == nullptr;
        world.tally.kills += burst_itself || world.breed_at(row).conjured ? 0 : 1;
        world.tally.named_kills += rank == content::Rank::named ? 1 : 0;
        if (rank == content::Rank::boss && !world.config.parade) {
            world.tally.outcome = Outcome::cleared;
        }
        drop_loot(world, world.monster(row));
        std::erase_if(world.elites, [&](const Elite& elite) { return elite.id == horde.id[row]; });
        world.events.emplace_back(MonsterDied{world.monster(row)});
    }
    if (any) {
        horde.remove_dead();
    }
}

}  // namespace gwimun::field
