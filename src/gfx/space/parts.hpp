#pragma once

#include "gfx/space/model.hpp"

namespace gwimun::gfx {

/// Sorts a model's triangles by what drawing them takes, and returns the runs.
std::vector<Model::Part> sort_into_parts(ModelData& data);

/// The indices of a rough shape with far fewer triangles, and no use for its texture: enough to cast a shadow.
std::vector<std::uint32_t> outline_of(const ModelData& data);

}  // namespace gwimun::gfx
