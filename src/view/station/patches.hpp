#pragma once

#include <optional>

#include "view/station/scene.hpp"

namespace gwimun::view::indoors {

/// A round piece of floor, in metres. What is drawn of it stops at its room's walls.
struct Disc {
    Vec3 at;
    float radius = 0;
    Index room = no_index;

    static Disc of(const combat::Spot& spot, float radius_px) {
        return {station::place_of(spot), radius_px / content::px_per_metre, spot.room};
    }
    Disc times(float factor) const { return {at, radius * factor, room}; }

    void lay(const Scene& scene, std::string_view sprite, const gfx::QuadStyle& style) const;
    /// A fence of light along its edge, which shows where the floor is out of view.
    void fence(const Scene& scene, float height, Colour colour) const;
    /// Upright pictures round its edge.
    void plant(const Scene& scene, std::string_view sprite, int count, Vec2 size, const gfx::QuadStyle& style) const;
};

/// The warnings of the named's signatures, and the pools that they leave.
void draw_patches(const Scene& scene);

/// Whether a patch is yet to strike, or is a lane that is being run.
inline bool warns(const combat::Patch& patch) { return !patch.landed || patch.shape == combat::Patch::Shape::lane; }

/// The warning that the player stands in and that lands soonest, or else the pool. The Tiger's marks count too.
std::optional<combat::Patch> patch_underfoot(const station::World& world);

}  // namespace gwimun::view::indoors
