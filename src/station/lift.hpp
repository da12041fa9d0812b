#pragma once

#include "station/world.hpp"

namespace gwimun::station {

/// The car's floor and roof, and its own door while it travels.
struct CarShell {
    std::array<Box, 3> boxes{};
    std::size_t count = 0;

    const Box* begin() const { return boxes.data(); }
    const Box* end() const { return boxes.data() + count; }
};
CarShell car_shell(const World& world);

bool in_car(const World& world, Vec3 point);

/// The lift's opening nearest to a height, or `no_index` if there is no lift.
Index landing_near(const World& world, float y);
/// The next one above or below where the car stands, or `no_index`.
Index next_landing(const World& world, bool up);

void call_lift(World& world, Index landing);
/// From inside: it shuts its doors now and goes there first.
void send_lift(World& world, Index landing);

/// Its doors open only where the car stands, never close on a body, and are shut while it moves.
void run_lift(World& world);

}  // namespace gwimun::station
