#pragma once

#include <optional>

#include "station/world.hpp"

// Where the building is solid at this moment: its boxes, its doors and the lift's car.
namespace gwimun::station {

/// An upright leaf of a door. A swinging one has its hinge at `from`.
struct Panel {
    Vec2 from;
    Vec2 to;
    float bottom = 0;
    float top = 0;
};
inline constexpr float half_panel = 0.04F;

/// None for an opening that does not move, two for the lift's, and otherwise one.
struct Panels {
    std::array<Panel, 2> leaves{};
    std::size_t count = 0;

    const Panel* begin() const { return leaves.data(); }
    const Panel* end() const { return leaves.data() + count; }
};
Panels panels(const content::OpeningDef& opening, float open);

struct Hit {
    float distance = 0;
    Vec3 at;
    Vec3 normal;
    content::Material material{};
    Index solid = no_index;
    Index door = no_index;
};

/// The first thing between two points that stops `what`.
std::optional<Hit> trace(const World& world, Vec3 from, Vec3 to, content::Blocks what);

inline bool in_sight(const World& world, Vec3 from, Vec3 to) { return !trace(world, from, to, content::Blocks::sight); }
inline bool in_line_of_fire(const World& world, Vec3 from, Vec3 to) {
    return !trace(world, from, to, content::Blocks::shots);
}

/// The height of what a thing let go at `from` would land on.
float floor_under(const World& world, Vec3 from);

/// The inside of the lift's car.
Box car(const World& world);

}  // namespace gwimun::station
