#pragma once

#include "view/field/guises.hpp"

// The White Tiger, as far as its state alone shows it. tiger_signs.hpp has what lingers after a blow.
namespace gwimun::view {

/// The colour of its own spirit. What can hurt stays crimson.
inline constexpr Colour spirit_blue = rgb(0x70B8FF);

/// How high its leap has it.
float leap_lift(const combat::Leap& leap, Time now);

/// Poses it for its leap, rush, claws, roar and opening.
void act_tiger(const Scene& scene, const Guise& guise, int heading, Standing& body);

/// The clouds that circle it, more and faster in each phase.
void draw_tiger_ground(const Scene& scene);

/// Over the crowd: the paw in a pounce's mark, the cuts to come, the blows left in a chain, and its opening.
void draw_tiger_warnings(const Scene& scene);

}  // namespace gwimun::view
