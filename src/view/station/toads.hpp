#pragma once

#include "view/station/effects_marks.hpp"
#include "view/station/effects_particles.hpp"

namespace gwimun::view::indoors {

/// A toad's glands light the floor around it, and it blazes and throbs as it swells.
void kindle(const Scene& scene, const station::Actor& toad, gfx::Instance& body);

/// What a toad's blast has that a grenade's lacks.
void splatter(const station::World& world, const station::Exploded& blast, Particles& particles, Marks& marks);

}  // namespace gwimun::view::indoors
