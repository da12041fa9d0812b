#pragma once

#include "view/station/effects_particles.hpp"
#include "view/station/patches.hpp"

namespace gwimun::view::indoors {

/// What the named's signatures throw up as they land, and the named themselves as they run, break and die.
class Signs {
public:
    void follow(const station::World& world);
    void advance(const Seconds& step) { particles_.advance(step.world); }
    void draw(const Scene& scene) const;
    const Particles& particles() const { return particles_; }

private:
    /// Floor that has been struck.
    struct Strike {
        Disc disc;
        content::Element element{};
        Time at = 0;
        bool fatal = false;  ///< A named has died on it, and its spirit leaves in a shaft of light.
    };

    void show(const station::World& world, const combat::Sign& sign);
    void show_landing(const station::World& world, const combat::Sign& sign);
    /// Of a named, or of its rage.
    void show_arrival(const station::World& world, const station::Who& who, float size);
    void show_death(const station::World& world, const station::Who& who);
    void show_gait(const station::World& world, const station::Actor& named);
    /// An element's own matter, thrown out from a body that stands on `feet`.
    void scatter(content::Element element, Vec3 feet, float size);
    void raise_dust(Vec3 feet, int count, float speed);
    static void draw_strike(const Scene& scene, const Strike& strike);

    Particles particles_;
    Pool<Strike, 16> strikes_;
};

}  // namespace gwimun::view::indoors
