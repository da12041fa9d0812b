#include "field/routes.hpp"

#include <limits>

namespace gwimun::field {
namespace {

/// Reaches past where the named enter. The rim of the window is never searched, which spares bounds checks.
constexpr Cell middle{27, 21};

constexpr int toward_zero(int offset) { return -std::clamp(offset, -1, 1); }

}  // namespace

void Routes::lead_to(const Terrain& terrain, Vec2 goal) {
    goal_ = goal;
    const Cell cell = terrain.doorstep(goal);
    if (cell != goal_cell_) {
        goal_cell_ = cell;
        const float side = terrain.cells().side;
        const Vec2 corner = terrain.cells().centre({cell.column - middle.column, cell.row - middle.row});
        window_ = {corner - Vec2{side, side} / 2, side, middle.column * 2 + 1, middle.row * 2 + 1};
        search(terrain);
    }
}

void Routes::search(const Terrain& terrain) {
    const auto is_open = [&](Cell cell) {
        return terrain.is_open(
            {goal_cell_.column + cell.column - middle.column, goal_cell_.row + cell.row - middle.row});
    };
    steps_.assign(window_.count(), {});
    queue_.assign(1, middle);
    at(middle) = {0, true};
    for (std::size_t head = 0; head < queue_.size(); ++head) {
        const auto [column, row] = queue_[head];
        const auto distance = static_cast<std::uint16_t>(at(queue_[head]).distance + 1);
        for (const Cell next : {Cell{column - 1, row}, {column + 1, row}, {column, row - 1}, {column, row + 1}}) {
            const int across = next.column - middle.column;
            const int down = next.row - middle.row;
            if (at(next).distance != unreached || std::abs(across) == middle.column || std::abs(down) == middle.row ||
                !is_open(next)) {
                continue;
            }
            // The line to the goal leaves this cell through one of these two, both of which were reached earlier.
            const Cell diagonal{next.column + toward_zero(across), next.row + toward_zero(down)};
            const bool wide = std::abs(across) > std::abs(down);
            const Cell straight = wide ? Cell{diagonal.column, next.row} : Cell{next.column, diagonal.row};
            // From the cell's rim, the line may also clip the third neighbour on that side.
            const bool clipped = !is_open(wide ? Cell{next.column, diagonal.row} : Cell{diagonal.column, next.row});
            at(next) = {distance, at(diagonal).clear && at(straight).clear && !clipped};
            queue_.push_back(next);
        }
    }
}

Cell Routes::cell_for(Vec2 point) const {
    Cell best = window_.cell_at(point);
    if (reached(best)) {
        return best;
    }
    float least = std::numeric_limits<float>::max();
    window_.for_each_in(Rect{point, {}}.grown(window_.side), [&](Cell cell) {
        if (const float gap = length_squared(window_.centre(cell) - point); reached(cell) && gap < least) {
            least = gap;
            best = cell;
        }
    });
    return best;
}

Vec2 Routes::way_from(Vec2 point) const {
    const Cell here = cell_for(point);
    if (at(here).clear || !reached(here) || within(point, goal_, window_.side)) {
        return unit(goal_ - point);
    }
    // Of the neighbours that are nearer by road, take the one that turns least from the straight line. That is judged
    // from the cell's centre, or a monster dead behind an obstacle would change its mind at every step.
    const Vec2 centre = window_.centre(here);
    const Vec2 straight = unit(goal_ - centre);
    Cell best = here;
    float best_score = std::numeric_limits<float>::lowest();
    window_.for_each_in(Rect{centre, {}}.grown(window_.side), [&](Cell next) {
        if (at(next).distance >= at(here).distance || !reached({next.column, here.row}) ||
            !reached({here.column, next.row})) {
            return;
        }
        const float score =
            dot(unit(window_.centre(next) - centre), straight) * 1.5F - static_cast<float>(at(next).distance) * 0.25F;
        if (score > best_score) {
            best_score = score;
            best = next;
        }
    });
    return unit(window_.centre(best) - point);
}

}  // namespace gwimun::field
