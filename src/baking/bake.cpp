#include "baking/bake.hpp"

#include <Recast.h>
#include <fmt/core.h>

#include <memory>

#include "core/error.hpp"
#include "station/level_check.hpp"
#include "station/nav_mesh.hpp"

namespace gwimun::baking {
namespace {

using content::Building;
using content::Solid;

constexpr float cell = 0.1F;
constexpr float layer = 0.05F;
constexpr int body_layers = 34;
constexpr int step_layers = 5;
constexpr int most_corners = 6;
constexpr unsigned char doorway_area = 1;

void ensure(bool succeeded) {
    if (!succeeded) {
        throw BadInput("station.level: Recast could not make a navigation mesh of it");
    }
}

template <class Thing>
using Owned = std::unique_ptr<Thing, void (*)(Thing*)>;

Box bounds_of(const Building& building) {
    Box bounds = building.rooms.front().box;
    for (const content::RoomDef& room : building.rooms) {
        for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z}) {
            bounds.low.*axis = std::min(bounds.low.*axis, room.box.low.*axis);
            bounds.high.*axis = std::max(bounds.high.*axis, room.box.high.*axis);
        }
    }
    return bounds.grown(1);
}

/// Boxes go in as they are, since triangles would only be turned back into these columns.
void add_box(rcContext& context, rcHeightfield& field, const Box& box, unsigned char area) {
    const auto first = [](float metres, float size) { return static_cast<int>(std::floor(metres / size + 0.01F)); };
    const auto last = [](float metres, float size) { return static_cast<int>(std::ceil(metres / size - 0.01F)); };
    const Box local{box.low - Vec3{field.bmin[0], field.bmin[1], field.bmin[2]},
                    box.high - Vec3{field.bmin[0], field.bmin[1], field.bmin[2]}};
    const int bottom = std::max(0, first(local.low.y, layer));
    const int top = std::max(bottom + 1, last(local.high.y, layer));
    for (int z = std::max(0, first(local.low.z, cell)); z < std::min(field.height, last(local.high.z, cell)); ++z) {
        for (int x = std::max(0, first(local.low.x, cell)); x < std::min(field.width, last(local.high.x, cell)); ++x) {
            ensure(rcAddSpan(&context, field, x, z, static_cast<unsigned short>(bottom),
                             static_cast<unsigned short>(top), area, 0));
        }
    }
}

/// Floors go in first: Recast lets a floor that is added under a wall make the top of the wall walkable.
void add_building(rcContext& context, rcHeightfield& field, const Building& building) {
    const auto walkable = [](const Solid& solid) {
        return solid.part == Solid::Part::floor || solid.part == Solid::Part::step;
    };
    for (const Solid& solid : building.solids) {
        if (walkable(solid)) {
            add_box(context, field, solid.box, RC_WALKABLE_AREA);
        }
    }
    for (const content::OpeningDef& opening : building.openings) {
        if (opening.kind == content::OpeningDef::Kind::lift) {  // The car's floor, wherever it can stand.
            const Rect shaft = building.rooms[building.first_room(content::RoomDef::Kind::shaft)].box.footprint();
            add_box(context, field, Box::over(shaft, opening.at.y - 0.2F, opening.at.y), RC_WALKABLE_AREA);
        }
    }
    for (const Solid& solid : building.solids) {
        if (!walkable(solid)) {
            add_box(context, field, solid.box, RC_NULL_AREA);
        }
    }
}

void mark_doorways(rcContext& context, rcCompactHeightfield& compact, const Building& building) {
    for (const content::OpeningDef& opening : building.openings) {
        const Box hole = opening.hole(station::doorway_depth).grown(-0.02F);
        const std::array low{hole.low.x, opening.at.y - 0.3F, hole.low.z};
        const std::array high{hole.high.x, opening.at.y + 0.3F, hole.high.z};
        rcMarkBoxArea(&context, low.data(), high.data(), doorway_area, compact);
    }
}

content::BakedMesh read_out(const rcPolyMesh& polygons) {
    content::BakedMesh mesh;
    const std::span vertices(polygons.verts, static_cast<std::size_t>(polygons.nverts) * 3);
    for (std::size_t first = 0; first < vertices.size(); first += 3) {
        const auto along = [&](std::size_t axis, float size) {
            return static_cast<float>(
                centimetres(polygons.bmin[axis] + static_cast<float>(vertices[first + axis]) * size));
        };
        mesh.vertices.push_back(Vec3{along(0, cell), along(1, layer), along(2, cell)} / 100);
    }
    for (std::ptrdiff_t index = 0; index < polygons.npolys; ++index) {
        const std::span corners(polygons.polys + index * 2 * most_corners, most_corners);
        mesh.polygons.emplace_back(corners.begin(), std::ranges::find(corners, RC_MESH_NULL_IDX));
    }
    return mesh;
}

}  // namespace

content::BakedMesh bake_mesh(const Building& building) {
    rcContext context(false);
    const Box bounds = bounds_of(building);
    const std::array low{bounds.low.x, bounds.low.y, bounds.low.z};
    const std::array high{bounds.high.x, bounds.high.y, bounds.high.z};
    int width = 0;
    int depth = 0;
    rcCalcGridSize(low.data(), high.data(), cell, &width, &depth);

    const Owned<rcHeightfield> field(rcAllocHeightfield(), rcFreeHeightField);
    ensure(rcCreateHeightfield(&context, *field, width, depth, low.data(), high.data(), cell, layer));
    add_building(context, *field, building);
    rcFilterWalkableLowHeightSpans(&context, body_layers, *field);

    const Owned<rcCompactHeightfield> compact(rcAllocCompactHeightfield(), rcFreeCompactHeightfield);
    ensure(rcBuildCompactHeightfield(&context, body_layers, step_layers, *field, *compact));
    ensure(rcErodeWalkableArea(&context, static_cast<int>(std::lround(station::mesh_clearance / cell)), *compact));
    mark_doorways(context, *compact, building);
    ensure(rcBuildDistanceField(&context, *compact));
    constexpr int smallest_island = 150;  // Cells. Smaller ones are nooks behind furniture.
    ensure(rcBuildRegions(&context, *compact, 0, smallest_island, 600));

    const Owned<rcContourSet> contours(rcAllocContourSet(), rcFreeContourSet);
    ensure(rcBuildContours(&context, *compact, 0.9F, 50, *contours));
    const Owned<rcPolyMesh> polygons(rcAllocPolyMesh(), rcFreePolyMesh);
    ensure(rcBuildPolyMesh(&context, *contours, most_corners, *polygons) && polygons->npolys > 0);

    content::BakedMesh mesh = read_out(*polygons);
    for (Index room = 0; room < building.rooms.size(); ++room) {
        mesh.fingerprints.emplace_back(building.rooms[room].id, station::fingerprint(building, room));
    }
    return mesh;
}

}  // namespace gwimun::baking
