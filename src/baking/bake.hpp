#pragma once

#include "content/station/building.hpp"

namespace gwimun::baking {

/// Recast's mesh of the floor that a body 0.8 m wide can walk on. Throws BadInput if there is none.
content::BakedMesh bake_mesh(const content::Building& building);

/// As data/station_mesh.toml holds it.
std::string to_toml(const content::BakedMesh& mesh);

}  // namespace gwimun::baking
