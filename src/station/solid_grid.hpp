#pragma once

#include <functional>
#include <optional>
#include <span>

#include "content/station/building.hpp"

namespace gwimun::station {

struct Crossing {
    float share = 0;  ///< Of the way along a segment.
    Vec3 normal;
    Index solid = no_index;
};

/// Where the segment from `from` to `from + way` enters a box. One that starts inside does not.
std::optional<Crossing> enter(const Box& box, Vec3 from, Vec3 way);

/// The building's fixed boxes, sorted into columns.
class SolidGrid {
public:
    /// A column also lists whatever comes this near to it, so that one look serves any body standing in it.
    static constexpr float margin = 0.6F;

    explicit SolidGrid(const content::Building& building);

    std::span<const Index> near(Vec2 point) const;
    /// For bodies wider than the margin.
    std::span<const Index> all() const { return all_; }
    /// `passes`, if given, may excuse a box that is in the way.
    std::optional<Crossing> trace(Vec3 from, Vec3 to, content::Blocks what,
                                  const std::function<bool(const content::Solid&)>& passes = {}) const;

    /// The openings that have a leaf.
    std::span<const Index> movers() const { return movers_; }
    Index shaft() const { return shaft_; }

private:
    const std::vector<content::Solid>& solids_;
    std::vector<std::vector<Index>> columns_;
    std::vector<Index> all_;
    std::vector<Index> movers_;
    Index shaft_;
};

}  // namespace gwimun::station
