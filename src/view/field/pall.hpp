#pragma once

#include "view/field/standing.hpp"

namespace gwimun::view {

/// In a crush, or from afar, this dims the crowd around the hero, rims her with light and points at her.
void draw_pall(const Scene& scene, const Standing& hero);

}  // namespace gwimun::view
