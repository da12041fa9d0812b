#pragma once

#include "view/field/particles.hpp"
#include "view/field/standing.hpp"

// What the toads add to the picture. Every circle here is the true size of the blast.
namespace gwimun::view {

/// From 0 when it was lit to 1 as it bursts.
float ripeness(const Scene& scene, const field::Fuse& fuse);

/// The frame and the flashing of a swelling toad, alive or dead.
void swell(const Scene& scene, const field::Fuse& fuse, Standing& body);

/// Those that have been killed, and are no longer in the horde.
void add_dead_toads(const Scene& scene, std::vector<Standing>& standing);
void add_toad_lights(const Scene& scene);
void draw_blast_grounds(const Scene& scene);
/// Again, faintly, over the crowd, which would hide them.
void draw_blast_rims(const Scene& scene);

void show_blast(const field::World& world, Vec2 at, Particles& particles);

}  // namespace gwimun::view
