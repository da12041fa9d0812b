#include "field/routes.hpp"

namespace gwimun::field {
namespace {

/// Reaches past where the named enter. The rim of the window is never searched, which spares bounds checks.
constexpr Cell middle{27, 21};

constexpr int toward_zero(int offset) { return -std::clamp(offset, -1, 1); }

}  // namespace

void Routes::lead_to(const Terrain& terrain, Vec2 goal) {
    goal_ = goal;
    const Cell cell = terrain.cells().cell_at(goal);
    if (cell != goal_cell_) {
        goal_cell_ = cell;
        const float side = terrain.cells().side;
        const Vec2 corner = terrain.cells().centre({cell.column - middle.column, cell.row - middle.row});
        window_ = {corner - Vec2{side, side} / 2, side, middle.column * 2 + 1, middle.row * 2 + 1};
        search(terrain);
    }
}

void Routes::search(const Terrain& terrain) {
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
                !terrain.is_open({goal_cell_.column + across, goal_cell_.row + down})) {
                continue;
            }
            // The line to the goal leaves this cell through one of these two, both of which were reached earlier.
            const Cell diagonal{next.column + toward_zero(across), next.row + toward_zero(down)};
            const Cell straight =
                std::abs(across) > std::abs(down) ? Cell{diagonal.column, next.row} : Cell{next.column, diagonal.row};
            at(next) = {distance, at(diagonal).clear && at(straight).clear};
            queue_.push_back(next);
        }
    }
}

bool Routes::in_the_open(Vec2 point) const { return at(window_.cell_at(point)).clear; }

Vec2 Routes::way_from(Vec2 point) const {
    const Cell here = window_.cell_at(point);
    const Vec2 straight = unit(goal_ - point);
    if (at(here).clear || within(point, goal_, window_.side)) {
        return straight;
    }
    // Of the neighbours that are nearer by road, take the one that turns least from the straight line.
    Vec2 best = straight;
    float best_score = -1e9F;
    const auto reached = [&](Cell cell) { return window_.contains(cell) && at(cell).distance != unreached; };
    for (int row = here.row - 1; row <= here.row + 1; ++row) {
        for (int column = here.column - 1; column <= here.column + 1; ++column) {
            const Cell next{column, row};
            const bool diagonal = column != here.column && row != here.row;
            if (!reached(next) || at(next).distance >= at(here).distance ||
                (diagonal && !(reached({column, here.row}) && reached({here.column, row})))) {
                continue;
            }
            const Vec2 way = unit(window_.centre(next) - point);
            const float score = dot(way, straight) * 1.5F - static_cast<float>(at(next).distance) * 0.25F;
            if (score > best_score) {
                best_score = score;
                best = way;
            }
        }
    }
    return best;
}

}  // namespace gwimun::field
