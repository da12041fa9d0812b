#pragma once

#include "station/world.hpp"

// Bandages, kits, wards and incense.
namespace gwimun::station {

/// What a bandage or a kit heals.
int heals(const World& world, Item dressing);

/// What the heal key would use: the kit if none of it would be wasted, and otherwise a bandage before a kit.
std::optional<Item> best_dressing(const World& world);

/// The nearest door in reach that a ward would seal, or `no_index`.
Index door_to_ward(const World& world);

/// What using an item does. Its order has been checked, and has spent whatever is spent at once.
void apply_remedy(World& world, Item item);

/// The heal key, and the wound that is being dressed.
void dress_wounds(World& world, const Input& input);

/// Returns how many points it gave.
int heal(World& world, int points);

}  // namespace gwimun::station
