#pragma once

#include <cstdint>

namespace gwimun {

/// Names an actor. None is used twice in a run, so a stale one is harmless.
enum class Id : std::uint32_t { player = 0 };

/// A place in one of the content's tables.
using Index = std::uint32_t;
inline constexpr Index no_index = ~Index{0};

}  // namespace gwimun
