#pragma once

#include <array>
#include <vector>

#include "station/world.hpp"

// What the officer knows of a floor, for the map to draw. Places are in metres.
namespace gwimun::app::bag {

/// Each is also the sprite `plan/NAME` and the text `bag.marks.NAME`.
enum class Sign : std::uint8_t { you, goal, search, lock, embers, ward, stairs, lift, bench, bed, shrine, seal, crate };
inline constexpr std::array sign_names{"you",  "goal",  "search", "lock",   "embers", "ward", "stairs",
                                       "lift", "bench", "bed",    "shrine", "seal",   "crate"};

struct FloorPlan {
    struct Room {
        Index index = 0;
        bool visited = false;   ///< If not, it adjoins one that was.
        bool has_more = false;  ///< To search or take.
    };
    struct Mark {
        Sign sign{};
        Vec2 at;
    };

    int floor = 0;  ///< 0 is the ground.
    std::vector<Room> rooms;
    std::vector<Index> openings;
    std::vector<Mark> marks;  ///< Those that matter most come last.
};

int floor_of(float height);

/// From the top floor down.
std::vector<FloorPlan> floor_plans(const station::World& world);

}  // namespace gwimun::app::bag
