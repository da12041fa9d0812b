#pragma once

#include "gfx/ground_painter.hpp"
#include "view/field/standing.hpp"

namespace gwimun::content {
struct BoardwalkDef;
}  // namespace gwimun::content

namespace gwimun::view {

/// A ground's surfaces, decals, props and lanterns. They are the same in every run on it.
class Scenery {
public:
    Scenery(const content::GroundDef& ground, const gfx::Atlas& atlas, const std::filesystem::path& assets);

    void add_lights(const Scene& scene) const;
    void draw_ground(const Scene& scene) const;
    void add_props(const Scene& scene, std::vector<Standing>& standing) const;
    /// Lantern haloes, and what drifts in the air.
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
    void lay_boardwalk(const content::BoardwalkDef& def, const content::StrokeDef& stroke, const gfx::Atlas& atlas);

    std::shared_ptr<const content::GroundLook> look_;
    gfx::GroundPainter painter_;
    Random random_ = Random::of(0, Stream::looks);
    std::vector<Placed> props_;
    std::vector<Placed> decals_;
    std::vector<std::pair<const gfx::Frame*, gfx::Pose>> planks_;
    std::vector<Lamp> lamps_;
};

}  // namespace gwimun::view
