#pragma once

#include "station/geometry.hpp"
#include "view/station/effects_pool.hpp"
#include "view/station/scene.hpp"

namespace gwimun::view::indoors {

/// Bullet holes, blood and soot. Each is cut to its surface, and moves with a door or the lift.
class Marks {
public:
    static constexpr std::size_t most_holes = 128;
    static constexpr std::size_t most_stains = 28;

    struct Mark {
        std::string_view sprite;
        int variant = 0;
        gfx::Quad quad;  ///< In its carrier's space, and without a frame.
        Index door = no_index;
        std::size_t leaf = 0;
        bool in_lift = false;

        /// Where it is now.
        gfx::Quad placed(const station::World& world) const;
    };

    void add_hole(const station::World& world, const station::Hit& hit, float width);
    /// On the first surface between two points, if there is one.
    void add_stain(const station::World& world, Vec3 from, Vec3 to, std::string_view sprite, float width, Colour tint);
    void draw(const Scene& scene) const;

    const Pool<Mark, most_holes>& holes() const { return holes_; }

private:
    std::optional<Mark> fitted(const station::World& world, const station::Hit& hit, float width, int quarter_turns);

    Random random_;
    Pool<Mark, most_holes> holes_;
    Pool<Mark, most_stains> stains_;
};

}  // namespace gwimun::view::indoors
