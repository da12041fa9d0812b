#pragma once

#include "content/station/building.hpp"

namespace gwimun::content {
struct Content;
}

namespace gwimun::baking {

/// A mesh is in whole centimetres, so that its file gives back the very same bits.
inline std::int64_t centimetres(float metres) { return std::lround(metres * 100); }

/// Recast's mesh of the floor that a body 0.8 m wide can walk on. Throws BadInput if there is none.
content::BakedMesh bake_mesh(const content::Building& building);

/// Bakes it anew if the building has changed since it was baked, and returns whether it had.
bool refresh_mesh(content::Content& content);

/// As data/station_mesh.toml holds it.
std::string to_toml(const content::BakedMesh& mesh);

}  // namespace gwimun::baking
