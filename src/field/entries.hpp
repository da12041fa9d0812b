#pragma once

#include "field/world.hpp"

namespace gwimun::field {

/// The point `margin` px outside the view, in a direction from the player.
Vec2 outside_view(const World& world, float degrees, float margin);

/// Whether a monster may appear here: free, out of view, and with a way to the player.
bool is_entry(const World& world, Vec2 point, float radius);

struct EntryWish {
    float degrees = 0;
    float spread_degrees = 180;  ///< To either side.
    float margin = 0;
    float radius = 0;
};

/// An entry exactly `margin` beyond an edge of the view, as near the wish as the ground allows.
std::optional<Vec2> find_entry(World& world, const EntryWish& wish);

}  // namespace gwimun::field
