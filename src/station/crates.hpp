#pragma once

#include <optional>

#include "station/world.hpp"

// The supply crates of Endless.
namespace gwimun::station {

/// A new one takes the place of an opened one or, failing that, of the oldest.
inline constexpr std::size_t most_crates = 3;

/// What a player looks at to open it.
inline Vec3 lid_of(const Crate& crate) { return raised(crate.at, 0.4F); }

/// The unopened crate that the HUD points to, or null.
const Crate* next_crate(const World& world);

/// How far a body must move to be clear of them. They count as round, so that a body slides past.
Vec2 out_of_crates(const World& world, const Body& body);

/// Lands one in another zone than the player's, when it is due.
void drop_crates(World& world);

/// Gives what it holds, and ammunition for each gun that is owned by then.
void open_crate(World& world, Index index);

}  // namespace gwimun::station
