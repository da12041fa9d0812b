#pragma once

#include <span>

#include "field/cells.hpp"
#include "field/horde.hpp"

namespace gwimun::field {

/// The horde sorted into cells, to find who is near a point. Valid until a monster moves, comes or goes.
class Neighbours {
public:
    struct Body {
        Vec2 position;
        Vec2 heading;  ///< When it was sorted.
        float radius = 0;
        float weight = 0;
        Index row = 0;
    };

    /// The cells are one body wide, and cover the horde wherever it is.
    void sort(const Horde& horde);
    /// Catches up with those that have moved or come since the sort, for a fraction of its cost. None may have gone.
    void follow(const Horde& horde);

    /// Calls `visit(row, offset, reach)` for each monster whose hitbox overlaps the circle. `offset` points from
    /// the circle's centre to the monster, and `reach` is the sum of the radii.
    template <class Visit>
    void for_each_touching(Vec2 centre, float radius, Visit visit) const {
        for_each_run(Rect{centre, {}}.grown(radius), [&](Index first, Index end) {
            for (const Body& body : bodies().subspan(first, end - first)) {
                const Vec2 offset = body.position - centre;
                if (length_squared(offset) < square(radius + body.radius)) {
                    visit(body.row, offset, radius + body.radius);
                }
            }
        });
    }

    /// Calls `visit(first, end)` for stretches of `bodies` that between them hold all that reach into the area.
    template <class Visit>
    void for_each_run(const Rect& area, Visit visit) const {
        const Rect wide = area.grown(reach_);
        const Cell first = cell_at(wide.corner);
        const Cell last = cell_at(wide.end());
        for (int row = first.row; row <= last.row; ++row) {
            visit(starts_[cells_.index(Cell{first.column, row})], starts_[cells_.index(Cell{last.column, row}) + 1]);
        }
        for (Index slot = starts_.back(); slot < bodies_.size(); ++slot) {
            if (area.grown(bodies_[slot].radius).contains(bodies_[slot].position)) {
                visit(slot, slot + 1);
            }
        }
    }

    /// Strip by strip from the top and cell by cell from the left, and after them the loose ones: the few that are
    /// too large for a cell or have left theirs far behind, which would otherwise widen every search.
    std::span<const Body> bodies() const { return bodies_; }
    /// For each row of the horde, its place in `bodies`.
    std::span<const Index> slots() const { return slots_; }
    /// A strip is a row of cells.
    int strips() const { return cells_.rows; }
    /// The strip after the last is that of the loose ones.
    Index start_of(int strip) const { return starts_[cells_.index(Cell{0, strip})]; }

private:
    Cell cell_at(Vec2 point) const {
        const Vec2 last{static_cast<float>(cells_.columns - 1), static_cast<float>(cells_.rows - 1)};
        const Vec2 place = clamp((point - cells_.corner) * cells_per_px_, {}, last);
        return {static_cast<int>(place.x), static_cast<int>(place.y)};
    }
    void fit_cells(const Horde& horde);

    Cells cells_;
    float cells_per_px_ = 1;
    float widest_ = 0;  ///< The largest radius in the cells.
    float reach_ = 0;   ///< How far out of its cell a body may reach.
    std::vector<Index> starts_{0, 0};
    std::vector<Index> slots_;
    std::vector<Body> bodies_;
};

}  // namespace gwimun::field
