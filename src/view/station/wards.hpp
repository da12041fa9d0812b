#pragma once

#include "view/station/scene.hpp"

namespace gwimun::view::indoors {

/// A ward catches fire this long before it fails.
inline constexpr Time ward_burns = 2 * one_second;

/// The talisman on both faces of each warded door.
void draw_wards(const Scene& scene);

}  // namespace gwimun::view::indoors
