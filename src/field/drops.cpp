#include "field/drops.hpp"

#include <utility>

#include "field/finds.hpp"
#include "field/growth.hpp"
#include "field/player.hpp"
#include "field/practice.hpp"

namespace gwimun::field {
namespace {

using content::Boon;

void merge_furthest(std::vector<Gem>& gems, Vec2 player) {
    const auto from = [](Vec2 point) {
        return [point](const Gem& gem) { return length_squared(gem.position - point); };
    };
    const auto furthest = std::ranges::max_element(gems, {}, from(player));
    const Gem merged = *furthest;
    gems.erase(furthest);
    std::ranges::min_element(gems, {}, from(merged.position))->xp += merged.xp;
}

/// Potions wait for a wound, so without a limit they would litter the ground.
bool leaves_potion(World& world, content::Rank rank) {
    if (rank >= content::Rank::named) {
        return rank == content::Rank::named;
    }
    const content::DropsDef& def = world.rules.drops;
    const float chance = def.potion_chance.at(static_cast<std::size_t>(rank)) * (1 + world.build.boon(Boon::luck)) *
                         world.difficulty().potions;
    const auto at_hand = [&](Vec2 potion) { return within(potion, world.player.position, def.potion_range); };
    return world.dice.drops.chance(chance) &&
           std::cmp_less(std::ranges::count_if(world.drops.potions, at_hand), def.most_potions);
}

void collect_gems(World& world) {
    const content::DropsDef& def = world.rules.drops;
    const Vec2 player = world.player.position;
    const float range = pickup_range(world);
    const float dt = world.clocks.player.dt();
    for (Gem& gem : world.drops.gems) {
        if (gem.speed == 0 && !within(gem.position, player, range)) {
            continue;
        }
        gem.speed = std::max(gem.speed, def.gem_speed) + def.gem_acceleration * dt;
        gem.moved = limited(player - gem.position, gem.speed * dt);
        gem.position += gem.moved;
        if (within(gem.position, player, world.rules.player.radius)) {
            world.drops.xp_taken += gem.xp;
            world.events.emplace_back(GemTaken{});
            gain_xp(world, static_cast<float>(std::exchange(gem.xp, 0)));
        }
    }
    std::erase_if(world.drops.gems, [](const Gem& gem) { return gem.xp == 0; });
}

void collect_potion(World& world) {
    std::vector<Vec2>& potions = world.drops.potions;
    const content::DropsDef& def = world.rules.drops;
    const auto potion =
        std::ranges::find_if(potions, [&](Vec2 at) { return within(at, world.player.position, def.potion_reach); });
    if (potion != potions.end() && world.player.health < world.max_health()) {
        potions.erase(potion);
        heal_player(world, def.potion_heals);
    }
}

}  // namespace

float pickup_range(const World& world) {
    return world.rules.player.pickup_range * (1 + world.build.boon(Boon::pickup));
}

void drop_gem(World& world, Vec2 at, std::int64_t xp) {
    world.drops.gems.push_back({.position = at, .moved = {}, .xp = xp});
    world.drops.xp_dropped += xp;
    if (world.drops.gems.size() > world.rules.drops.most_gems) {
        merge_furthest(world.drops.gems, world.player.position);
    }
}

void drop_loot(World& world, const Monster& dead) {
    const content::Breed& breed = world.breed(dead.breed);
    const Vec2 at = world.terrain.push_out(dead.at, Terrain::widest_body);  // A ghost may die inside a house.
    if (breed.stats.xp > 0) {
        drop_gem(world, at, breed.stats.xp);
    }
    if (leaves_potion(world, breed.rank)) {
        constexpr Vec2 beside_the_gem{34, 12};
        world.drops.potions.push_back(world.terrain.push_out(at + beside_the_gem, Terrain::widest_body));
    }
    if (breed.rank == content::Rank::named && !practising(world)) {
        constexpr Vec2 behind_the_gem{-44, -24};
        add_find(world, Find::Kind::chest, world.terrain.push_out(at + behind_the_gem, Terrain::widest_body));
    }
}

void collect_drops(World& world) {
    collect_gems(world);
    if (world.player.health > 0) {
        collect_potion(world);
        tend_finds(world);
    }
}

}  // namespace gwimun::field
