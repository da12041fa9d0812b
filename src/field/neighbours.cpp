#include "field/neighbours.hpp"

#include <numeric>

namespace gwimun::field {

void Neighbours::sort(const Horde& horde, Vec2 centre) {
    cells_ = Cells::covering(Rect::around(centre, {2560, 1792}), small_radius * 2);
    starts_.assign(cells_.count() + 1, 0);
    large_.clear();
    for (Index row = 0; row < horde.size(); ++row) {
        if (horde.radius[row] > small_radius) {
            large_.push_back({horde.position[row], horde.radius[row], row});
        } else {
            ++starts_[cells_.index(horde.position[row])];
        }
    }
    // A counting sort: the sums are each cell's end, and filling backwards turns them into its start.
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    small_.resize(starts_.back());
    for (Index row = horde.size(); row-- > 0;) {
        if (horde.radius[row] <= small_radius) {
            small_[--starts_[cells_.index(horde.position[row])]] = {horde.position[row], horde.radius[row], row};
        }
    }
}

}  // namespace gwimun::field
