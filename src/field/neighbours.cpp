#include "field/neighbours.hpp"

#include <numeric>

namespace gwimun::field {
namespace {

/// Every search tests each loose body, so the cells grow rather than leave out more than this.
constexpr Index most_too_large = 64;
/// Further than a monster walks or is pushed in a tick.
constexpr float longest_drift = 32;
/// Where no search finds a body.
constexpr Vec2 nowhere{1e18F, 1e18F};

/// Rows that are neighbours in memory are not on the ground, so a loop asks for each body this many rows early.
constexpr Index rows_ahead = 16;

/// The largest radius of any but the few largest monsters.
float usual_radius(std::span<const float> radii) {
    float limit = 32;
    while (true) {
        float widest = 0;
        Index too_large = 0;
        for (const float radius : radii) {
            if (radius > limit) {
                ++too_large;
            } else if (radius > widest) {
                widest = radius;
            }
        }
        if (too_large <= most_too_large) {
            return widest;
        }
        limit *= 1.5F;
    }
}

Rect bounds_of(std::span<const Vec2> points) {
    Vec2 low = points.empty() ? Vec2{} : points.front();
    Vec2 high = low;
    for (const Vec2 point : points) {
        low = {std::min(low.x, point.x), std::min(low.y, point.y)};
        high = {std::max(high.x, point.x), std::max(high.y, point.y)};
    }
    return {low, high - low};
}

}  // namespace

void Neighbours::fit_cells(const Horde& horde) {
    reach_ = widest_ = usual_radius(horde.radius);
    const Rect area = bounds_of(horde.position).grown(1);
    // A thin crowd gets wider cells, or clearing them would cost more than the crowd does.
    const float most_cells = 6 * static_cast<float>(horde.size()) + 64;
    cells_ = Cells::covering(area, std::max(widest_ * 2, std::sqrt(area.size.x * area.size.y / most_cells)));
    cells_per_px_ = 1 / cells_.side;
}

void Neighbours::sort(const Horde& horde) {
    fit_cells(horde);
    const Index count = horde.size();
    const Index loose = cells_.count();
    starts_.assign(loose + 1, 0);
    slots_.resize(count);
    bodies_.resize(count);
    const Vec2* positions = horde.position.data();
    const Vec2* headings = horde.heading.data();
    const float* radii = horde.radius.data();
    const float* weights = horde.weight.data();
    Index* starts = starts_.data();
    Index* slots = slots_.data();
    Body* bodies = bodies_.data();
    // The cells cover every point, so unlike `cell_at` this need guard only against rounding.
    const Cells cells = cells_;
    for (Index row = 0; row < count; ++row) {
        const Vec2 place = (positions[row] - cells.corner) * cells_per_px_;
        const Cell cell{std::min(static_cast<int>(place.x), cells.columns - 1),
                        std::min(static_cast<int>(place.y), cells.rows - 1)};
        slots[row] = radii[row] > widest_ ? loose : cells.index(cell);
    }
    for (Index row = 0; row < count; ++row) {
        ++starts[slots[row]];
    }
    // A counting sort: the sums are each cell's end, and filling backwards turns them into its start.
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    for (Index row = count; row-- > 0;) {
        slots[row] = --starts[slots[row]];
    }
    for (Index row = 0; row < count; ++row) {
        const Body& soon = bodies[slots[std::min(row + rows_ahead, count - 1)]];
        __builtin_prefetch(&soon);
        __builtin_prefetch(&soon.row);
        bodies[slots[row]] = {positions[row], headings[row], radii[row], weights[row], row};
    }
}

void Neighbours::follow(const Horde& horde) {
    const auto sorted = static_cast<Index>(slots_.size());
    const Vec2* positions = horde.position.data();
    const Index* slots = slots_.data();
    Body* bodies = bodies_.data();
    std::vector<Index> loosed;
    float furthest = 0;
    for (Index row = 0; row < sorted; ++row) {
        __builtin_prefetch(&bodies[slots[std::min(row + rows_ahead, sorted - 1)]]);
        Vec2& kept = bodies[slots[row]].position;
        const float drift = length_squared(positions[row] - kept);
        kept = positions[row];
        if (drift > square(longest_drift)) {
            kept = nowhere;
            loosed.push_back(row);
        } else {
            furthest = std::max(furthest, drift);
        }
    }
    reach_ += std::sqrt(furthest);
    slots_.resize(horde.size());
    for (Index row = sorted; row < horde.size(); ++row) {
        loosed.push_back(row);
    }
    for (const Index row : loosed) {
        slots_[row] = static_cast<Index>(bodies_.size());
        bodies_.push_back({horde.position[row], horde.heading[row], horde.radius[row], horde.weight[row], row});
    }
    if (bodies_.size() - starts_.back() > std::size_t{most_too_large} * 2) {
        sort(horde);
    }
}

}  // namespace gwimun::field
