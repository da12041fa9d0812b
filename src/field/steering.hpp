#pragma once

#include "field/ground_marks.hpp"
#include "field/world.hpp"

namespace gwimun::field {

/// A breed's manner on open ground, as figures that a loop can use without asking which breed it is.
struct Habit {
    struct Stride {
        float speed = 0;
        float turning = 0;                 ///< 1 if it faces its way in this gait, and 0 if it holds its heading.
        float changes_within_squared = 0;  ///< From the player, once the gait's time is up.
    };

    std::array<Stride, static_cast<std::size_t>(Gait::swelling) + 1> strides{};  ///< By gait.
    std::array<Vec2, 3> turns{{{1, 0}, {1, 0}, {1, 0}}};  ///< Off the straight line: none, and to either flank.
    float close = 0;                                      ///< To the player, where these figures stop holding.
    GroundMarks::Marks heeds = 0;                         ///< The ground on which they do not hold.
    bool special = false;                                 ///< It may be planted, and they never hold.
    bool hops = false;
    bool glides = false;
};

struct Steering {
    GroundMarks ground;
    std::vector<Habit> habits;  ///< By breed.
    std::vector<float> speeds;  ///< By row: what each wants, before the crowd holds it back.
};

/// Once a tick, before `steer`.
void prepare_steering(World& world, Steering& steering);

/// Sets the gait, heading and speed of these rows, and writes to no others. Lists those that begin a rush.
void steer(World& world, Steering& steering, Index first, Index end, std::vector<Index>& rushed);

/// A tree, or a named that its charge is carrying. It neither walks nor is pushed.
bool is_planted(const World& world, Index row);

}  // namespace gwimun::field
