#pragma once

#include "view/station/scene.hpp"

namespace gwimun::view {
class Sound;
}

// What Endless adds to the building.
namespace gwimun::view::indoors {

class Air;

/// The crates, the flood's water and the alarm's beacons. The rooms' surfaces must be in the list already.
void draw_endless(const Scene& scene);

/// After each step.
void sound_endless(const station::World& world, const Sound& sound, Air& air);

}  // namespace gwimun::view::indoors
