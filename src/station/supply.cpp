#include "station/supply.hpp"

#include "station/bag.hpp"
#include "station/geometry.hpp"
#include "station/guns.hpp"
#include "station/nav_mesh.hpp"
#include "station/scavenging.hpp"

namespace gwimun::station {
namespace {

/// The damage that all the player's ammunition could do, and any that lies at her feet.
std::int64_t firepower(const World& world) {
    const Player& player = world.player;
    std::int64_t total = 0;
    for (const Gun gun : content::all_guns) {
        std::int64_t rounds = player.combat.magazines.at(slot(gun)) + player.inventory.reserve(gun);
        for (const Pickup& pickup : world.pickups) {
            rounds +=
                pickup.stack.item == ammo_of(gun) && within(pickup.at, player.body.at, 6) ? pickup.stack.count : 0;
        }
        total += player.inventory.owns(gun) ? rounds * world.rules.gun(gun).damage * world.rules.gun(gun).pellets : 0;
    }
    return total;
}

}  // namespace

void drop(World& world, content::Stack stack, Vec3 near) {
    Vec3 at = at_height(flat(world.mesh->nearest(near).at), near.y + 0.5F);
    at.y = floor_under(world, at);
    const Pickup pickup{stack, at, world.whims.between(0, 360)};
    // Taken ones make room, so that the list does not grow through a long run.
    const auto spent = std::ranges::find(world.pickups, 0, [](const Pickup& old) { return old.stack.count; });
    (spent == world.pickups.end() ? world.pickups.emplace_back() : *spent) = pickup;
}

void deal_loot(World& world) {
    Random random = Random::of(world.config.seed, Stream::drops);
    for (const content::LootDef& loot : world.building.loot) {
        std::vector<Vec3> spots = loot.spots;
        for (int copy = 0; copy < loot.copies; ++copy) {
            std::swap(spots[random.below(spots.size())], spots.back());
            world.pickups.push_back({supplied(world, loot.stack), spots.back(), random.between(0, 360)});
            spots.pop_back();
        }
    }
    stock_stashes(world);
}

content::Stack supplied(const World& world, content::Stack stack) {
    const int rounds = combat::hit_points(static_cast<float>(stack.count) * world.difficulty().supply);
    return {stack.item, is_ammo(stack.item) && stack.count > 0 ? rounds : stack.count};
}

int room_for(const World& world, Item item) { return room_for(world.rules, world.player.inventory, item); }

int give(World& world, content::Stack stack) {
    Player& player = world.player;
    const int count = std::min(stack.count, room_for(world, stack.item));
    if (count == 0) {
        return stack.count;
    }
    world.events.emplace_back(Took{{stack.item, count}});
    if (!is_gun(stack.item)) {
        stow(world.rules, player.inventory, {stack.item, count});
        player.flashlight = player.flashlight || stack.item == Item::flashlight;
    } else if (const Gun gun = gun_of(stack.item); !player.inventory.owns(gun)) {
        player.inventory[stack.item] = 1;
        player.combat.magazines.at(slot(gun)) = world.rules.gun(gun).magazine;
        draw_gun(world, gun);
    }
    return stack.count - count;
}

void hand_over(World& world, std::span<const content::Stack> stacks, Vec3 near) {
    float bearing = 0;
    for (const content::Stack& stack : stacks) {
        if (const int left = give(world, supplied(world, stack)); left > 0) {
            drop(world, {stack.item, left}, near + at_height(direction(bearing) * 0.25F, 0));
            bearing += 137;  // No two lie on one spot.
        }
    }
}

void drop_rounds_if_dry(World& world, Vec3 near) {
    if (firepower(world) < world.rules.director.nearly_dry) {
        drop(world, {Item::ammo_pistol, world.rules.director.mercy_rounds}, near);
    }
}

void leave_spoils(World& world, const Actor& fallen) {
    const content::Breed& breed = world.breed(fallen.breed);
    constexpr int most_embers = 1'000'000'000;
    int& embers = world.player.inventory.embers;
    embers += std::min(breed.stats.xp, most_embers - embers);
    if (breed.rank == content::Rank::named) {
        drop(world, {Item::first_aid, 1}, fallen.body.at);
    }
    drop_rounds_if_dry(world, fallen.body.at + Vec3{0.3F, 0, 0});
}

}  // namespace gwimun::station
