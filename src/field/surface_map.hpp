#pragma once

#include <array>
#include <vector>

#include "content/ground.hpp"
#include "field/cells.hpp"

namespace gwimun::field {

/// What the ground is made of. The rules and the picture both read it, so water slows exactly where it is drawn.
class SurfaceMap {
public:
    /// How much dirt, stone, field and water cover a cell, each lying over those before. 128 is the edge.
    using Cover = std::array<std::uint8_t, 4>;
    /// Scenery goes on this far past the walkable area, since the view does.
    static constexpr float margin = 2048;

    explicit SurfaceMap(const content::GroundDef& ground);

    content::Surface at(Vec2 point) const;
    bool wet(Vec2 point) const { return cover_[cells_.index(point)].back() >= 128; }

    const Cells& cells() const { return cells_; }
    const std::vector<Cover>& cover() const { return cover_; }

private:
    void paint(const content::StrokeDef& stroke, Vec2 from, Vec2 to);

    Cells cells_;
    std::vector<Cover> cover_;
};

}  // namespace gwimun::field
