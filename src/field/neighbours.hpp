#pragma once

#include "field/cells.hpp"
#include "field/horde.hpp"

namespace gwimun::field {

/// The horde sorted into cells, to find who is near a point. Valid until a monster moves, comes or goes.
class Neighbours {
public:
    /// Cells cover the area around `centre`; monsters outside it share the cells at its rim.
    void sort(const Horde& horde, Vec2 centre);

    /// Calls `visit(row, offset, reach)` for each monster whose hitbox overlaps the circle. `offset` points from
    /// the circle's centre to the monster, and `reach` is the sum of the radii.
    template <class Visit>
    void for_each_touching(Vec2 centre, float radius, Visit visit) const {
        const auto test = [&](const Body& body) {
            const Vec2 offset = body.position - centre;
            if (length_squared(offset) < square(radius + body.radius)) {
                visit(body.row, offset, radius + body.radius);
            }
        };
        const Vec2 reach{radius + small_radius, radius + small_radius};
        const Cell first = cells_.cell_at(centre - reach);
        const Cell last = cells_.cell_at(centre + reach);
        for (int row = first.row; row <= last.row; ++row) {
            const Index end = starts_[cells_.index(Cell{last.column, row}) + 1];
            for (Index i = starts_[cells_.index(Cell{first.column, row})]; i < end; ++i) {
                test(small_[i]);
            }
        }
        for (const Body& body : large_) {
            test(body);
        }
    }

private:
    struct Body {
        Vec2 position;
        float radius = 0;
        Index row = 0;
    };
    /// The few that are larger are tested one by one, so that they do not widen every search.
    static constexpr float small_radius = 32;

    Cells cells_;
    std::vector<Index> starts_;
    std::vector<Body> small_;
    std::vector<Body> large_;
};

}  // namespace gwimun::field
