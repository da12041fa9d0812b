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

Neighbours::Body body_of(const Horde& horde, Index row) {
    return {horde.position[row], horde.heading[row], horde.radius[row], horde.weight[row], row};
}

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
    for (Index row = 0; row < count; ++row) {
        slots_[row] = horde.radius[row] > widest_ ? loose : cells_.index(cell_at(horde.position[row]));
    }
    for (const Index cell : slots_) {
        ++starts_[cell];
    }
    // A counting sort: the sums are each cell's end, and filling backwards turns them into its start.
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    for (Index row = count; row-- > 0;) {
        slots_[row] = --starts_[slots_[row]];
    }
    for (Index row = 0; row < count; ++row) {
        bodies_[slots_[row]] = body_of(horde, row);
    }
}

void Neighbours::follow(const Horde& horde) {
    const auto sorted = static_cast<Index>(slots_.size());
    const auto set_loose = [&](Index row) {
        slots_[row] = static_cast<Index>(bodies_.size());
        bodies_.push_back(body_of(horde, row));
    };
    float furthest = 0;
    for (Index row = 0; row < sorted; ++row) {
        Vec2& kept = bodies_[slots_[row]].position;
        const float drift = length_squared(horde.position[row] - kept);
        if (drift <= square(longest_drift)) {
            kept = horde.position[row];
            furthest = std::max(furthest, drift);
        } else {
            kept = nowhere;
            set_loose(row);
        }
    }
    reach_ += std::sqrt(furthest);
    slots_.resize(horde.size());
    for (Index row = sorted; row < horde.size(); ++row) {
        set_loose(row);
    }
    if (bodies_.size() - starts_.back() > std::size_t{most_too_large} * 2) {
        sort(horde);
    }
}

}  // namespace gwimun::field
