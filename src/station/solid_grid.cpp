#include "station/solid_grid.hpp"

#include <utility>

namespace gwimun::station {
namespace {

constexpr float column_width = 2;
constexpr int columns_across = 64;

int column_at(float metres) { return static_cast<int>(std::clamp(metres / column_width, 0.0F, columns_across - 1.0F)); }

std::size_t column(int x, int z) { return static_cast<std::size_t>(z) * columns_across + static_cast<std::size_t>(x); }

}  // namespace

std::optional<Crossing> enter(const Box& box, Vec3 from, Vec3 way) {
    Crossing entry{.share = -1};
    float leaves = 1;
    for (const auto axis : {&Vec3::y, &Vec3::x, &Vec3::z}) {
        if (way.*axis == 0) {
            if (from.*axis < box.low.*axis || from.*axis > box.high.*axis) {
                return std::nullopt;
            }
            continue;
        }
        const bool rising = way.*axis > 0;
        const float first = ((rising ? box.low : box.high).*axis - from.*axis) / way.*axis;
        leaves = std::min(leaves, ((rising ? box.high : box.low).*axis - from.*axis) / way.*axis);
        if (first > entry.share) {
            entry = {.share = first};
            entry.normal.*axis = rising ? -1 : 1;
        }
        if (entry.share > leaves) {
            return std::nullopt;
        }
    }
    return entry.share >= 0 ? std::optional(entry) : std::nullopt;
}

SolidGrid::SolidGrid(const content::Building& building)
    : solids_(building.solids),
      columns_(column(0, columns_across)),
      shaft_(building.first_room(content::RoomDef::Kind::shaft)) {
    for (Index index = 0; index < solids_.size(); ++index) {
        const Box box = solids_[index].box.grown(margin);
        for (int z = column_at(box.low.z); z <= column_at(box.high.z); ++z) {
            for (int x = column_at(box.low.x); x <= column_at(box.high.x); ++x) {
                columns_[column(x, z)].push_back(index);
            }
        }
        all_.push_back(index);
    }
    for (Index index = 0; index < building.openings.size(); ++index) {
        if (building.openings[index].moves()) {
            movers_.push_back(index);
        }
    }
}

std::span<const Index> SolidGrid::near(Vec2 point) const {
    return columns_[column(column_at(point.x), column_at(point.y))];
}

// Samples two margins apart leave no point of the segment further than one margin from a sample.
std::optional<Crossing> SolidGrid::trace(Vec3 from, Vec3 to, content::Blocks what,
                                         const std::function<bool(const content::Solid&)>& passes) const {
    const Vec3 way = to - from;
    const int samples = 1 + static_cast<int>(length(flat(way)) / (2 * margin));
    const float low = std::min(from.y, to.y);
    const float high = std::max(from.y, to.y);
    std::optional<Crossing> first;
    const Index* last_column = nullptr;
    for (int sample = 0; sample < samples; ++sample) {
        const float begins = static_cast<float>(sample) / static_cast<float>(samples);
        if (first && first->share < begins) {
            break;
        }
        const std::span<const Index> listed = near(flat(from + way * (begins + 0.5F / static_cast<float>(samples))));
        if (std::exchange(last_column, listed.data()) == listed.data()) {
            continue;
        }
        for (const Index index : listed) {
            const content::Solid& solid = solids_[index];
            if (solid.box.high.y < low || solid.box.low.y > high || solid.blocks < what) {
                continue;
            }
            const std::optional<Crossing> crossing = enter(solid.box, from, way);
            if (crossing && (!first || crossing->share < first->share) && !(passes && passes(solid))) {
                first = {crossing->share, crossing->normal, index};
            }
        }
    }
    return first;
}

}  // namespace gwimun::station
