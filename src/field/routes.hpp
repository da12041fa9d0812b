#pragma once

#include <vector>

#include "field/terrain.hpp"

namespace gwimun::field {

/// The way to one goal from everywhere near it. It depends only on the terrain and the goal's doorstep, so it is no
/// part of a run's state.
class Routes {
public:
    /// Searches again only when the goal's doorstep has changed.
    void lead_to(const Terrain& terrain, Vec2 goal);

    /// A unit vector: straight at the goal where nothing is in the way, and around obstacles elsewhere.
    Vec2 way_from(Vec2 point) const;
    bool in_the_open(Vec2 point) const { return at(window_.cell_at(point)).clear; }
    /// Between the centres of the outermost cells that a route may start from.
    Rect searched() const {
        const Vec2 first = window_.centre({1, 1});
        return {first, window_.centre({window_.columns - 2, window_.rows - 2}) - first};
    }

private:
    struct Step {
        std::uint16_t distance = unreached;
        bool clear = false;  ///< Nothing stands between this cell and the goal.
    };
    static constexpr std::uint16_t unreached = 0xFFFF;

    void search(const Terrain& terrain);
    /// A point's own cell or, beside an obstacle that blocks it, the nearest that has a route.
    Cell cell_for(Vec2 point) const;
    bool reached(Cell cell) const { return at(cell).distance != unreached; }
    Step& at(Cell cell) { return steps_[window_.index(cell)]; }
    const Step& at(Cell cell) const { return steps_[window_.index(cell)]; }

    Vec2 goal_;
    Cell goal_cell_{-1, -1};
    Cells window_;
    std::vector<Step> steps_;
    std::vector<Cell> queue_;
};

}  // namespace gwimun::field
