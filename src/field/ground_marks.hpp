#pragma once

#include "field/routes.hpp"

namespace gwimun::field {

/// One byte for each cell of the terrain, of what a monster there has to look into. Most of a large horde stands where
/// there is nothing, and the larger maps would not stay in the processor's cache.
class GroundMarks {
public:
    using Marks = std::uint8_t;
    static constexpr Marks obstacle = 1;  ///< A body here may touch one, or the edge of the ground.
    static constexpr Marks water = 2;
    static constexpr Marks routed = 4;   ///< The routes reach this far. Beyond them a monster walks straight.
    static constexpr Marks detour = 8;   ///< Routed, with no straight way to the goal.
    static constexpr Marks narrow = 16;  ///< Routed, and by an obstacle.

    /// What a loop needs of the map, to hold in registers.
    struct Reader {
        const Marks* marks;
        float cells_per_px;
        int columns;
        int rows;

        Marks at(Vec2 point) const {
            const int column = std::min(std::max(static_cast<int>(point.x * cells_per_px), 0), columns - 1);
            const int row = std::min(std::max(static_cast<int>(point.y * cells_per_px), 0), rows - 1);
            return marks[row * columns + column];
        }
    };

    explicit GroundMarks(const Terrain& terrain);

    /// Does nothing unless the routes have been searched again.
    void note(const Routes& routes);
    Reader reader() const { return {marks_.data(), 1 / cells_.side, cells_.columns, cells_.rows}; }

private:
    Cells cells_;
    Rect routed_;
    std::vector<Marks> marks_;
};

}  // namespace gwimun::field
