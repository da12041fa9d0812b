#pragma once

#include <map>

#include "view/station/effects_particles.hpp"

namespace gwimun::view::indoors {

/// Windows, cameras and gas cylinders as they break, and what is left of windows and cylinders afterwards.
class Wreckage {
public:
    /// After each step.
    void follow(const station::World& world);
    void advance(const Seconds& step) { particles_.advance(step.world); }
    void draw(const Scene& scene) const;
    const Particles& particles() const { return particles_; }

private:
    void shatter(const station::World& world, const station::Broke& broke);
    void short_out(const station::World& world, Vec3 at, float size);
    void draw_cylinder(const Scene& scene, Index fixture) const;

    Random random_;
    Particles particles_;
    std::map<Index, station::Broke> punctures_;  ///< By fixture.
};

}  // namespace gwimun::view::indoors
