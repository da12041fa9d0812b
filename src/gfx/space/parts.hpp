#pragma once

#include "gfx/space/model.hpp"

namespace gwimun::gfx {

/// Sorts a model's triangles by what drawing them takes, and returns the runs.
std::vector<Model::Part> sort_into_parts(ModelData& data);

}  // namespace gwimun::gfx
