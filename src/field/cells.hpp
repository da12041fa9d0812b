#pragma once

#include "core/id.hpp"
#include "core/vec2.hpp"

namespace gwimun::field {

struct Cell {
    int column = 0;
    int row = 0;
    friend bool operator==(Cell, Cell) = default;
};

/// Square cells over a rectangle. A point outside belongs to the nearest cell.
struct Cells {
    Vec2 corner;
    float side = 1;
    int columns = 1;
    int rows = 1;

    static Cells covering(const Rect& area, float cell_side) {
        return {area.corner, cell_side, static_cast<int>(std::ceil(area.size.x / cell_side)),
                static_cast<int>(std::ceil(area.size.y / cell_side))};
    }

    Index count() const { return static_cast<Index>(columns * rows); }
    bool contains(Cell cell) const {
        return cell.column >= 0 && cell.row >= 0 && cell.column < columns && cell.row < rows;
    }
    Index index(Cell cell) const { return static_cast<Index>(cell.row * columns + cell.column); }
    Index index(Vec2 point) const { return index(cell_at(point)); }

    Cell cell_at(Vec2 point) const {
        const Vec2 last{static_cast<float>(columns - 1), static_cast<float>(rows - 1)};
        const Vec2 place = clamp((point - corner) / side, {}, last);
        return {static_cast<int>(place.x), static_cast<int>(place.y)};
    }

    Vec2 centre(Cell cell) const {
        return corner + Vec2{static_cast<float>(cell.column) + 0.5F, static_cast<float>(cell.row) + 0.5F} * side;
    }

    template <class Visit>
    void for_each_in(const Rect& area, Visit visit) const {
        const Cell first = cell_at(area.corner);
        const Cell last = cell_at(area.end());
        for (int row = first.row; row <= last.row; ++row) {
            for (int column = first.column; column <= last.column; ++column) {
                visit(Cell{column, row});
            }
        }
    }
};

}  // namespace gwimun::field
