#include "field/horde.hpp"

namespace gwimun::field {

void Horde::remove_dead() {
    std::vector<Index> gaps;
    const auto is_dead = [](int left) { return left <= 0; };
    for (auto at = std::ranges::find_if(health, is_dead); at != health.end();
         at = std::find_if(at + 1, health.end(), is_dead)) {
        gaps.push_back(static_cast<Index>(at - health.begin()));
    }
    gaps.push_back(size());
    // The living between two dead move as one block of memory.
    const auto close_gaps = [&](auto& column) {
        const auto at = [&](std::size_t gap) { return std::ranges::next(column.begin(), static_cast<int>(gaps[gap])); };
        auto end = at(0);
        for (std::size_t gap = 1; gap < gaps.size(); ++gap) {
            end = std::move(at(gap - 1) + 1, at(gap), end);
        }
        column.erase(end, column.end());
    };
    visit(*this, [&](auto&... columns) { (close_gaps(columns), ...); });
}

}  // namespace gwimun::field
