#pragma once

#include <functional>

#include "field/world.hpp"

// What live tuning and the designer panel do to a run, between two ticks and outside its rules (docs/tuning.md).
namespace gwimun::field {

/// `swap` gives `world.content` new values of the same shape. What the state had copied from the old ones is brought up
/// to date, and everyone keeps the same share of health.
void retune(World& world, const std::function<void()>& swap);

/// Removes every monster and all that they have cast, with no kill and no drop.
void clear_monsters(World& world);

/// Either way in time. She keeps her place and build, the monsters go, and what was due earlier is left out.
void jump_to(World& world, Time time);

/// In view, beside her. Returns how many came: there is one Tiger at a time, and a limit to the rest.
int spawn(World& world, Index breed, int count);

/// The next level of a weapon or charm, and then a weapon's evolution. False if there is none, or no slot.
bool grant(World& world, Card::Kind kind, Index item);

void grant_level(World& world);

enum class Pickup : std::uint8_t { gem, potion, chest, jar, shrine };
inline constexpr std::array pickup_names{"gem", "potion", "chest", "jar", "shrine"};

/// In view, and out of her reach.
void set_down(World& world, Pickup pickup);

}  // namespace gwimun::field
