#pragma once

#include "content/bestiary.hpp"

namespace gwimun::content {

/// All but its damage and cooldown. `calls` is left as a place among `conjured`.
MoveDef read_move(const Value& table, const std::vector<std::string>& conjured);

/// From a member of the roster.
Traits read_traits(const Value& table);

}  // namespace gwimun::content
