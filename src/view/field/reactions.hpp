#pragma once

#include "view/field/particles.hpp"
#include "view/impacts.hpp"

namespace gwimun::view {

/// Turns the events of a step into particles and impacts.
void show_events(const field::World& world, Particles& particles, Impacts& impacts);

void show_footstep(const field::World& world, Particles& particles, Impacts& impacts);

}  // namespace gwimun::view
