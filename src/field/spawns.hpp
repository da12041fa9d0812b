#pragma once

#include "field/world.hpp"

namespace gwimun::field {

/// Waves, surges, the named and the boss, each at its time.
void spawn_monsters(World& world);

/// Monsters that the player has outrun come back in ahead of her, so that running alone does not win.
void bring_back_strays(World& world);

/// One of the present wave's.
Index draw_breed(World& world);

/// A ring of the present wave's monsters, just out of view.
void summon_ring(World& world, int count);

/// From `margin` beyond the edge of the view, as near to a bearing as the ground allows. The boss makes its entrance.
void send_in(World& world, Index breed, float degrees, float margin);

/// Returns its row.
Index add_monster(World& world, Index breed, Vec2 at);

}  // namespace gwimun::field
