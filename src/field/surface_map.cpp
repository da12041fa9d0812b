#include "field/surface_map.hpp"

namespace gwimun::field {
namespace {

constexpr float cell_side = 16;
constexpr float soft_edge = 96;

}  // namespace

SurfaceMap::SurfaceMap(const content::GroundDef& ground)
    : cells_(Cells::covering(Rect{{}, ground.size}.grown(margin), cell_side)), cover_(cells_.count()) {
    for (const content::StrokeDef& stroke : ground.strokes) {
        Vec2 from = stroke.points.front();
        for (const Vec2 to : stroke.points) {
            paint(stroke, from, to);
            from = to;
        }
    }
}

void SurfaceMap::paint(const content::StrokeDef& stroke, Vec2 from, Vec2 to) {
    const auto layers_below = static_cast<std::size_t>(stroke.surface);  // Grass is under them all.
    const Rect bounds = Rect::around(mix(from, to, 0.5F), {std::abs(to.x - from.x), std::abs(to.y - from.y)});
    cells_.for_each_in(bounds.grown((stroke.width + soft_edge) / 2), [&](Cell cell) {
        const float inside = stroke.width / 2 - distance_to_segment(cells_.centre(cell), from, to);
        const auto amount = static_cast<std::uint8_t>(255 * saturate(0.5F + inside / soft_edge));
        Cover& cover = cover_[cells_.index(cell)];
        if (layers_below > 0) {
            cover[layers_below - 1] = std::max(cover[layers_below - 1], amount);
        }
        for (std::size_t above = layers_below; above < cover.size(); ++above) {
            cover[above] = std::min(cover[above], static_cast<std::uint8_t>(255 - amount));
        }
    });
}

content::Surface SurfaceMap::at(Vec2 point) const {
    const Cover& cover = cover_[cells_.index(point)];
    std::size_t top = cover.size();
    while (top > 0 && cover[top - 1] < 128) {
        --top;
    }
    return static_cast<content::Surface>(top);
}

}  // namespace gwimun::field
