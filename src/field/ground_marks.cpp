#include "field/ground_marks.hpp"

namespace gwimun::field {

GroundMarks::GroundMarks(const Terrain& terrain) : cells_(terrain.cells()), marks_(cells_.count()) {
    const float to_corner = cells_.side * 0.71F;
    const SurfaceMap& surfaces = terrain.surfaces();
    for (int row = 0; row < cells_.rows; ++row) {
        for (int column = 0; column < cells_.columns; ++column) {
            const Vec2 centre = cells_.centre({column, row});
            Marks& marks = marks_[cells_.index(Cell{column, row})];
            marks = terrain.is_free(centre, to_corner + Terrain::widest_body + 1) ? 0 : obstacle;
            surfaces.cells().for_each_in(Rect{centre, {}}.grown(cells_.side / 2 - 1), [&](Cell patch) {
                if (surfaces.wet(surfaces.cells().centre(patch))) {
                    marks |= water;
                }
            });
        }
    }
}

void GroundMarks::note(const Routes& routes) {
    const Rect searched = routes.searched();
    if (searched.corner == routed_.corner && searched.size == routed_.size) {
        return;
    }
    cells_.for_each_in(routed_, [&](Cell cell) { marks_[cells_.index(cell)] &= obstacle | water; });
    routed_ = searched;
    cells_.for_each_in(routed_, [&](Cell cell) {
        Marks& marks = marks_[cells_.index(cell)];
        marks |= routed;
        if (!routes.in_the_open(cells_.centre(cell))) {
            marks |= detour;
        }
        if ((marks & obstacle) != 0) {
            marks |= narrow;
        }
    });
}

}  // namespace gwimun::field
