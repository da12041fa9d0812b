#pragma once

#include "gfx/ground_painter.hpp"
#include "view/field/standing.hpp"

namespace gwimun::view {

/// The village: ground, decals, props and lanterns. It is the same in every run, so it is made once.
class Scenery {
public:
    Scenery(const content::GroundDef& ground, const gfx::Atlas& atlas, const std::filesystem::path& assets);

    void add_lights(const Scene& scene) const;
    void draw_ground(const Scene& scene) const;
    void add_props(const Scene& scene, std::vector<Standing>& standing) const;
    /// Lantern haloes and fireflies.
    void draw_air(const Scene& scene) const;
    /// How much lantern light falls on a point, from 0 to 1.
    float lamplight(Vec2 at) const;

private:
    struct Placed {
        const gfx::Frame* frame = nullptr;
        Vec2 at;
        float shadow = 0;
        float mirror = 1;
    };
    struct Lamp {
        Vec2 flame;
        Vec2 pool;  ///< Where its light falls.
        float radius = 0;
        Colour colour;
    };

    Scenery(const content::GroundDef& ground, const gfx::Atlas& atlas, const std::filesystem::path& assets,
            const field::SurfaceMap& surfaces);
    void plant_border(const content::GroundDef& ground, const gfx::Atlas& atlas, const field::SurfaceMap& surfaces);
    void scatter_decals(const content::GroundDef& ground, const gfx::Atlas& atlas, const field::SurfaceMap& surfaces);

    gfx::GroundPainter painter_;
    Random random_ = Random::of(0, Stream::looks);
    std::vector<Placed> props_;
    std::vector<Placed> decals_;
    std::vector<Lamp> lamps_;
};

}  // namespace gwimun::view
