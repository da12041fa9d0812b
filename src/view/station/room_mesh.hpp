#pragma once

#include "content/station/building.hpp"
#include "gfx/space/draw_list.hpp"

namespace gwimun::view::indoors {

/// The wall of the building rises this far above a room that is open to the sky.
inline constexpr float facade = 4.26F;

/// Triangles of one texture, in a part of a room that is small enough for a few lamps to light.
struct Patch {
    std::string texture;  ///< A path within the assets. Glass has none.
    gfx::Surface::Kind kind{};
    float gloss = 0;
    std::vector<gfx::Vertex> vertices;
    std::vector<std::uint32_t> indices;
};

/// Meshes the solids and openings of a room on a fine grid, with the shade of corners and furniture in its vertices.
std::vector<Patch> mesh_room(const content::Building& building, Index room);

/// A window's glass, as seen from one of its rooms.
std::vector<Patch> mesh_pane(const content::Building& building, Index room, const content::OpeningDef& window);

/// `size` is in metres.
Patch mesh_picture(const content::Building& building, const content::PictureDef& picture, Vec2 size);

}  // namespace gwimun::view::indoors
