#pragma once

#include <feel/doctor.hpp>
#include <feel/particles.hpp>

#include "view/station/effects_pool.hpp"
#include "view/station/scene.hpp"

namespace gwimun::view::indoors {

/// How one sort of particle looks and moves.
struct ParticleKind {
    enum class Shape : std::uint8_t { facing, streak, upright, level };

    std::string_view sprite;
    Shape shape = Shape::facing;
    float life = 1;  ///< The longest, in seconds.
    Vec2 width{};    ///< Metres, at birth and at death.
    float gravity = 0;
    float drag = 1;        ///< Per second, and above 0. Without gravity a particle goes its speed divided by this.
    float spin = 0;        ///< The most radians in a second.
    float fades_from = 0;  ///< A share of its life.
    gfx::QuadStyle style{};
};

/// Several particles thrown from one place.
struct Burst {
    Vec3 at;
    Vec3 velocity{};
    float scatter = 0;  ///< The most speed that is added, in any direction.
    int count = 1;
    float size = 1;
    Colour tint{};
    float floor = -1e6F;  ///< They fall no lower.
};

/// Each particle's place is worked out from its age, so it is the same at any frame rate.
class Particles {
public:
    static constexpr std::size_t capacity = 768;

    /// `kind` must outlive them.
    void add(const ParticleKind& kind, const Burst& burst);
    /// A light that dies away.
    void flare(const gfx::Light& light, float seconds);
    void advance(float seconds);
    void draw(const Scene& scene) const;

    /// Adds those that are shown to the counts.
    void observe(feel::Observation& frame, const feel::ParticlePoolDef& def) const;

    /// In a ball of radius 1.
    Vec3 any_way();

private:
    struct Particle {
        const ParticleKind* kind = nullptr;
        Vec3 from;
        Vec3 velocity;
        Colour tint;
        float floor = 0;
        float size = 1;
        float life = 1;
        float whim = 0;  ///< From -1 to 1: picks its picture, angle and spin.
        float rank = 0;  ///< From 0 to 1, evenly spread. It is shown if this is below the effect's gain.
        float age = 0;

        Vec3 at(float seconds) const;
        void draw(const Scene& scene) const;
    };
    struct Flare {
        gfx::Light light;
        float life = 1;
        float age = 0;
    };

    Random random_;
    float rank_ = 0;
    Pool<Particle, capacity> particles_;
    Pool<Flare, 4> flares_;
};

}  // namespace gwimun::view::indoors
