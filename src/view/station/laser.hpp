#pragma once

#include <optional>

#include "view/station/scene.hpp"

namespace gwimun::view::indoors {

struct LaserSpot {
    Vec3 at;
    Vec3 normal;  ///< Zero on a body.
};

/// The first body or surface that a shot would meet. Nothing if there is none in the gun's range.
std::optional<LaserSpot> laser_spot(const station::World& world, Vec3 from, Vec3 way);

/// The dot, where the gun is aimed.
void draw_laser_dot(const Scene& scene);
/// The dot and its beam. `lens` is in the eye's space, with its +Z along the beam. Once the gun is swung well off the
/// aim, as in a sprint or a reload, the dot goes with it.
void draw_laser(const Scene& scene, const gfx::Transform& lens);

}  // namespace gwimun::view::indoors
