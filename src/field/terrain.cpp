#include "field/terrain.hpp"

namespace gwimun::field {
namespace {

constexpr float cell_side = 64;
/// Twice the widest body, since one obstacle may push it that far toward another.
constexpr float listed_reach = 64;

}  // namespace

Terrain::Terrain(const content::GroundDef& ground)
    : size_(ground.size),
      cells_(Cells::covering({{}, ground.size}, cell_side)),
      surfaces_(ground),
      nearby_(cells_.count()),
      reachable_(cells_.count()) {
    for (const content::Place& place : ground.places) {
        const content::PropDef& prop = ground.props[place.prop];
        if (prop.blocks()) {
            cells_.for_each_in(Rect::around(place.at, prop.half * 2).grown(prop.radius + listed_reach), [&](Cell cell) {
                nearby_[cells_.index(cell)].push_back({place.at, prop.half, prop.radius});
            });
        }
    }
    mark_reachable(push_out(ground.start, widest_body));
}

void Terrain::mark_reachable(Vec2 start) {
    std::vector<Cell> frontier{cells_.cell_at(start)};
    reachable_[cells_.index(start)] = 1;
    while (!frontier.empty()) {
        const auto [column, row] = frontier.back();
        frontier.pop_back();
        for (const Cell next : {Cell{column - 1, row}, {column + 1, row}, {column, row - 1}, {column, row + 1}}) {
            if (cells_.contains(next) && !is_open(next) && is_free(cells_.centre(next), widest_body)) {
                reachable_[cells_.index(next)] = 1;
                frontier.push_back(next);
            }
        }
    }
}

Vec2 Terrain::push_out(Vec2 point, float radius) const {
    for (const Obstacle& obstacle : nearby_[cells_.index(point)]) {
        const float reach = obstacle.radius + radius;
        const Vec2 away = obstacle.from_core(point);
        if (length_squared(away) >= reach * reach) {
            continue;
        }
        if (away != Vec2{}) {
            point += unit(away) * (reach - length(away));
            continue;
        }
        // Inside the box itself, the way out is through the nearest side.
        const Vec2 offset = point - obstacle.centre;
        if (obstacle.half.x - std::abs(offset.x) < obstacle.half.y - std::abs(offset.y)) {
            point.x = obstacle.centre.x + std::copysign(obstacle.half.x + reach, offset.x);
        } else {
            point.y = obstacle.centre.y + std::copysign(obstacle.half.y + reach, offset.y);
        }
    }
    return keep_inside(point, radius);
}

Vec2 Terrain::slide(Vec2 from, Vec2 travel, float radius) const {
    const int steps = 1 + static_cast<int>(length(travel) / radius);
    const float snug = radius - 1;
    for (int i = 0; i < steps; ++i) {
        // Two obstacles push a body into each other, and would squeeze it through a gap that is too narrow.
        const Vec2 to = push_out(from + travel / static_cast<float>(steps), radius);
        if (is_free(to, snug) || !is_free(from, snug)) {
            from = to;
        }
    }
    return from;
}

bool Terrain::is_free(Vec2 point, float radius) const {
    bool free = keep_inside(point, radius) == point;
    cells_.for_each_in(Rect{point, {}}.grown(std::max(0.0F, radius - widest_body)), [&](Cell cell) {
        free = free && std::ranges::none_of(nearby_[cells_.index(cell)], [&](const Obstacle& obstacle) {
                   return length_squared(obstacle.from_core(point)) < square(obstacle.radius + radius);
               });
    });
    return free;
}

/// Whether there is a straight way that widens to a monster's body.
bool Terrain::leads_out(Vec2 from, Vec2 to) const {
    constexpr int stride = 8;
    for (int along = stride; static_cast<float>(along) < distance(from, to); along += stride) {
        const auto gone = static_cast<float>(along);
        if (!is_free(from + unit(to - from) * gone, std::min(gone / 2, widest_body))) {
            return false;
        }
    }
    return true;
}

Cell Terrain::doorstep(Vec2 point) const {
    Cell best = cells_.cell_at(point);
    if (is_open(best)) {
        return best;
    }
    float least = cell_side * 3;
    cells_.for_each_in(Rect{point, {}}.grown(cell_side * 2), [&](Cell cell) {
        const Vec2 centre = cells_.centre(cell);
        if (is_open(cell) && distance(point, centre) < least && leads_out(point, centre)) {
            least = distance(point, centre);
            best = cell;
        }
    });
    return best;
}

}  // namespace gwimun::field
