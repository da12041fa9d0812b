#pragma once

#include <vector>

#include "field/surface_map.hpp"

namespace gwimun::field {

/// Where bodies can stand and walk. It never changes during a run.
class Terrain {
public:
    /// Wider monsters squeeze through whatever this fits through, so one map of routes serves them all.
    static constexpr float widest_body = 30;

    explicit Terrain(const content::GroundDef& ground);

    /// The nearest place to `point` that is inside the bounds and outside the obstacles.
    Vec2 push_out(Vec2 point, float radius) const;
    Vec2 keep_inside(Vec2 point, float radius) const {
        return clamp(point, {radius, radius}, size_ - Vec2{radius, radius});
    }
    /// Where a body ends up that slides along what it meets. No length of `travel` takes it through anything.
    Vec2 slide(Vec2 from, Vec2 travel, float radius) const;
    bool is_free(Vec2 point, float radius) const;
    /// Whether one can walk from here to the start.
    bool is_reachable(Vec2 point) const { return reachable_[cells_.index(point)] != 0; }
    bool is_open(Cell cell) const { return cells_.contains(cell) && reachable_[cells_.index(cell)] != 0; }
    /// The open cell from which a monster gets at this point, which may be pressed against a wall.
    Cell doorstep(Vec2 point) const;

    const Cells& cells() const { return cells_; }
    const SurfaceMap& surfaces() const { return surfaces_; }

private:
    /// A box with round corners.
    struct Obstacle {
        Vec2 centre;
        Vec2 half;
        float radius = 0;

        Vec2 from_core(Vec2 point) const { return point - clamp(point, centre - half, centre + half); }
    };

    void mark_reachable(Vec2 start);
    bool leads_out(Vec2 from, Vec2 to) const;

    Vec2 size_;
    Cells cells_;
    SurfaceMap surfaces_;
    std::vector<std::vector<Obstacle>> nearby_;  ///< For each cell.
    std::vector<std::uint8_t> reachable_;
};

}  // namespace gwimun::field
