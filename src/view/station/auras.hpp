#pragma once

#include "view/station/scene.hpp"

namespace gwimun::view::indoors {

/// Adds the shadow, light, mist and embers around a posed body, and makes the body itself flare or burn away.
void adorn(const Scene& scene, const station::Actor& actor, gfx::Instance& body);

}  // namespace gwimun::view::indoors
