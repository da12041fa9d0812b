#pragma once

#include "station/world.hpp"

namespace gwimun::station {

/// How a tall body gets under a door's head or a low ceiling. Its model and its hit capsules both follow this.
struct Stoop {
    float bow = 0;    ///< Degrees that it bends forward at the waist.
    float squat = 1;  ///< Multiplies every height, after the bow.

    /// Moves a point in the frame of a model that is `height` tall.
    Vec3 applied(Vec3 point, float height) const;
};

Stoop stoop(const World& world, const Actor& actor, Vec3 feet);

}  // namespace gwimun::station
