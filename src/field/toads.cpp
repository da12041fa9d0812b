#include "field/toads.hpp"

#include <algorithm>

#include "field/harm.hpp"

namespace gwimun::field {
namespace {

void light(World& world, Index row, Time burns) {
    Horde& horde = world.horde;
    const Time bursts_at = world.now() + std::max(one_tick, burns);
    const auto lit = std::ranges::find(world.fuses, horde.id[row], &Fuse::toad);
    if (lit != world.fuses.end()) {
        lit->bursts_at = std::min(lit->bursts_at, bursts_at);
        return;
    }
    horde.gait[row] = Gait::swelling;
    horde.gait_ends[row] = never;
    world.fuses.push_back({horde.id[row], horde.position[row], horde.heading[row], world.now(), bursts_at});
    world.events.emplace_back(FuseLit{world.monster(row)});
}

void burst(World& world, const Fuse& fuse) {
    const content::ToadDef& def = world.content.bestiary.toad;
    const Monster toad{fuse.toad, def.breed, fuse.position};
    Horde& horde = world.horde;
    world.events.emplace_back(ToadBurst{toad});
    if (const std::optional<Index> row = horde.find(fuse.toad)) {
        horde.health[*row] = 0;
    }
    if (within(world.player.position, toad.at, def.blast_radius)) {
        hurt_player(world, toad, world.breed(def.breed).stats.damage);
    }
    if (world.config.unarmed || def.to_monsters == 0) {
        return;
    }
    world.neighbours.for_each_touching(toad.at, def.blast_radius, [&](Index row, Vec2 offset, float /*reach*/) {
        if (horde.health[row] > 0) {
            const Vec2 push = unit(offset);
            const Vec2 impulse = push * (world.content.feel.knockback.strongest * world.breed_at(row).stats.push_taken);
            wound(world, row, def.to_monsters);
            horde.knockback[row].hit(world.knockback, {impulse.x, impulse.y});
            world.events.emplace_back(MonsterHurt{world.monster(row), no_index, def.to_monsters, false, push, toad.id});
        }
    });
}

}  // namespace

const Fuse* fuse_of(const World& world, Id toad) {
    const auto found = std::ranges::find(world.fuses, toad, &Fuse::toad);
    return found == world.fuses.end() ? nullptr : &*found;
}

void run_toads(World& world) {
    const content::ToadDef& def = world.content.bestiary.toad;
    const Horde& horde = world.horde;
    const auto is_due = [&](const Fuse& fuse) { return world.now() >= fuse.bursts_at; };
    for (Fuse& fuse : world.fuses) {
        if (const std::optional<Index> row = horde.find(fuse.toad)) {
            fuse.position = horde.position[*row];
        }
        if (is_due(fuse)) {
            burst(world, fuse);
        }
    }
    for (Index row = 0; row < horde.size(); ++row) {
        if (!is_toad(world, horde.breed[row])) {
            continue;
        }
        const Vec2 at = horde.position[row];
        if (horde.health[row] <= 0) {
            light(world, row, def.swells / 2);
        } else if (within(at, world.player.position, def.swells_within) && world.routes.in_the_open(at)) {
            light(world, row, def.swells);
        }
    }
    std::erase_if(world.fuses, is_due);  // Last, or a toad that has just burst would be lit again for being dead.
}

}  // namespace gwimun::field
