#include "station/geometry.hpp"

#include "station/breakage.hpp"
#include "station/lift.hpp"
#include "station/solid_grid.hpp"

namespace gwimun::station {
namespace {

using content::Blocks;
using content::Material;
using content::OpeningDef;

std::optional<Crossing> enter(const Panel& panel, Vec3 from, Vec3 way) {
    const Vec2 along = unit(panel.to - panel.from);
    const auto local = [&](Vec3 vector) {
        return Vec3{dot(flat(vector), along), vector.y, cross(along, flat(vector))};
    };
    // A little longer than it is, so that nothing slips between a shut leaf and its frame.
    const Box box{{-0.01F, panel.bottom, -half_panel}, {distance(panel.from, panel.to) + 0.01F, panel.top, half_panel}};
    std::optional<Crossing> crossing = station::enter(box, local(from - at_height(panel.from, 0)), local(way));
    if (crossing) {
        const Vec3 normal = crossing->normal;
        crossing->normal = at_height(along * normal.x + perpendicular(along) * normal.z, normal.y);
    }
    return crossing;
}

}  // namespace

Panels panels(const OpeningDef& opening, float open) {
    const Vec2 middle = flat(opening.at);
    const Vec2 half = opening.along() * (opening.width / 2);
    const float floor = opening.at.y;
    const float top = floor + opening.top;
    switch (opening.kind) {
        case OpeningDef::Kind::door: {
            // The hinge moves out to the wall's face, so that the leaf can fold back beside it.
            const Vec2 hinge =
                middle + half * opening.hinge_side +
                opening.normal * (std::clamp(open / 90, -1.0F, 1.0F) * (content::half_wall + half_panel));
            const Vec2 turn = direction(open);
            const Vec2 tip =
                hinge - half * (2 * opening.hinge_side * turn.x) + opening.normal * (opening.width * turn.y);
            return {{Panel{hinge, tip, floor, top}}, 1};
        }
        case OpeningDef::Kind::shutter: return {{Panel{middle - half, middle + half, mix(floor, top, open), top}}, 1};
        case OpeningDef::Kind::lift:
            return {{Panel{middle - half * (1 + open), middle - half * open, floor, top},
                     Panel{middle + half * open, middle + half * (1 + open), floor, top}},
                    2};
        default: return {};
    }
}

std::optional<Hit> trace(const World& world, Vec3 from, Vec3 to, Blocks what) {
    const Vec3 way = to - from;
    std::optional<Hit> first;
    float share = 2;
    const auto meet = [&](const std::optional<Crossing>& crossing, Material material, Index door) {
        if (crossing && crossing->share < share) {
            share = crossing->share;
            first = {length(way) * share, from + way * share, crossing->normal, material, crossing->solid, door};
        }
    };
    const auto passes = [&](const content::Solid& solid) { return what > Blocks::bodies && is_wrecked(world, solid); };
    if (const std::optional<Crossing> crossing = world.solids->trace(from, to, what, passes)) {
        meet(crossing, world.building.solids[crossing->solid].material, no_index);
    }
    for (const Index index : world.solids->movers()) {
        const OpeningDef& opening = world.building.openings[index];
        if (std::max(from.y, to.y) < opening.at.y || std::min(from.y, to.y) > opening.at.y + opening.top ||
            distance_to_segment(flat(opening.at), flat(from), flat(to)) > opening.width * 1.6F ||
            (what > Blocks::bodies && world.building.is_barred(opening))) {
            continue;
        }
        const Material material =
            opening.leaf == no_index ? Material::metal : world.building.props[opening.leaf].material;
        for (const Panel& panel : panels(opening, world.doors[index].open)) {
            meet(enter(panel, from, way), material, index);
        }
    }
    for (const Box& box : car_shell(world)) {
        meet(enter(box, from, way), Material::metal, no_index);
    }
    return first;
}

float floor_under(const World& world, Vec3 from) {
    constexpr float deepest = 3 * content::storey;
    const std::optional<Hit> hit = trace(world, raised(from, 0.01F), raised(from, -deepest), Blocks::bodies);
    return hit ? hit->at.y : from.y - deepest;
}

Box car(const World& world) {
    const Index shaft = world.solids->shaft();
    if (shaft == no_index) {
        return {};
    }
    return Box::over(world.building.rooms[shaft].box.footprint().grown(-content::half_wall), world.lift.y,
                     world.lift.y + content::car_height);
}

}  // namespace gwimun::station
