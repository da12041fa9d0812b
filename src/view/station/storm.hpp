#pragma once

#include "view/station/effects_particles.hpp"
#include "view/station/patches.hpp"

namespace gwimun::view::indoors {

/// What the White Tiger does to its hall: the light of each phase, lightning, burning tracks, gashes and craters.
class Storm {
public:
    void follow(const station::World& world);
    void advance(const station::World& world, const Seconds& step);
    /// After the lamps and the weather, which it tints, and before any other light.
    void draw(const Scene& scene) const;
    const Particles& particles() const { return particles_; }

private:
    struct Trace {
        enum class Kind : std::uint8_t { print, gash, crater, bolt, parting };
        Kind kind{};
        Disc disc;
        Vec2 way;  ///< A gash's runs the length of its cone, in metres.
        Colour colour;
        Time at = 0;
        bool left = false;  ///< Which paw made it.
    };

    void follow_tiger(const station::World& world, const station::Actor& tiger);
    void show(const station::World& world, const station::Actor& tiger, const station::Event& event);
    void strike(const station::World& world, const station::Actor& tiger, Vec3 at);
    void throw_rubble(Vec3 at, Colour colour);
    void tint_hall(const Scene& scene) const;
    static void draw_gash(const Scene& scene, const Trace& gash, float age);
    static void draw_trace(const Scene& scene, const Trace& trace);

    Particles particles_;
    Pool<Trace, 48> traces_;
    Vec3 last_print_;
    bool left_paw_ = false;
    Colour light_;
    float presence_ = 0;  ///< Eased to 1 while it has form in her hall.
};

}  // namespace gwimun::view::indoors
