#pragma once

#include "view/station/effects_pool.hpp"
#include "view/station/scene.hpp"

namespace gwimun::view::indoors {

/// Spent cases, which tumble, bounce off the building and lie where they stop.
class Casings {
public:
    static constexpr std::size_t capacity = 32;

    struct Casing {
        content::Gun gun{};
        Vec3 at;
        Vec3 velocity;
        Look lie;   ///< The way that its mouth points.
        Look spin;  ///< Degrees in a second.
        int bounces = 0;
        bool resting = false;
    };
    /// One of a casing's first strikes, which is loud enough to hear.
    struct Bounce {
        Vec3 at;
        std::string_view sound;
        float gain = 1;
        bool sank = false;
    };

    void eject(const station::World& world, content::Gun gun, Vec3 port);
    std::vector<Bounce> advance(const station::World& world, float seconds);
    void draw(const Scene& scene) const;

    const Pool<Casing, capacity>& all() const { return casings_; }

private:
    std::optional<Bounce> fly(const station::World& world, Casing& casing, float seconds);

    Random random_;
    Pool<Casing, capacity> casings_;
};

}  // namespace gwimun::view::indoors
