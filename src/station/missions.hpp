#pragma once

#include "station/world.hpp"

namespace gwimun::station {

/// One line of the objectives on screen. `hold_out` counts seconds.
struct Goal {
    Objective objective{};
    int count = 0;
    int needed = 1;
    std::optional<Vec3> place;  ///< Where to go for it, if that can be done now.

    bool done() const { return count >= needed; }
};

Goal goal(const World& world, Objective objective);

/// The Tiger is dead and every seal is burnt: nothing more comes, and the shutter will rise.
inline bool gate_is_closed(const World& world) {
    return world.missions.tiger_slain && world.missions.has(Objective::seals);
}

/// Those of the first unfinished mission.
std::vector<Goal> goals(const World& world);

/// Where to go for the lift: into the car if it stands open on this floor, and otherwise to its button.
std::optional<Vec3> way_to_lift(const World& world);

/// What the waypoint marks: the first open goal, or the next doorway or lift on the way there. It searches for a path,
/// so ask a few times a second and not on every frame.
std::optional<Vec3> waypoint(const World& world);

/// Reports what has been done, in whatever order, and ends the run at the exit.
void follow_missions(World& world);

}  // namespace gwimun::station
