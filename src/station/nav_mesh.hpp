#pragma once

#include <span>

#include "content/station/building.hpp"

namespace gwimun::station {

/// How far the mesh keeps from anything solid.
inline constexpr float mesh_clearance = 0.4F;
/// A doorway has polygons of its own, this deep on each side of its wall's middle.
inline constexpr float doorway_depth = 0.2F;
/// The toll of an opening that cannot be passed.
inline constexpr float no_way = -1;

struct Path {
    std::vector<Vec3> corners;  ///< After the start.
    std::vector<Index> openings;
    float length = 0;
    bool complete = false;  ///< Otherwise it ends as near to the goal as it can.
};

/// Finds ways across the baked mesh. Detour would do this too, but is not to be had for every platform, and a run must
/// give the same bits on all of them.
class NavMesh {
public:
    struct Polygon {
        std::vector<Vec3> corners;
        std::vector<Index> neighbours;  ///< Across the edge that starts at each corner.
        Box bounds;
        Vec3 middle;
        Index opening = no_index;

        Vec3 nearest(Vec3 point) const;
    };
    struct Place {
        Index polygon = 0;
        Vec3 at;
    };

    explicit NavMesh(const content::Building& building);

    /// It prefers the room that the point is in.
    Place nearest(Vec3 point) const;
    /// `tolls` has, for each opening, the metres that passing it is worth, or `no_way`.
    Path find(Vec3 from, Vec3 to, std::span<const float> tolls) const;
    std::span<const Polygon> polygons() const { return polygons_; }

private:
    /// The polygons from the start to the goal, or to the nearest that can be reached.
    std::vector<Index> corridor(const Place& from, const Place& to, std::span<const float> tolls) const;

    const content::Building& building_;
    std::vector<Polygon> polygons_;
};

}  // namespace gwimun::station
