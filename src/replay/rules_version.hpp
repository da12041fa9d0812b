#pragma once

namespace gwimun::replay {

/// Builds that share this number turn the same data and inputs into the same run. `scripts/raise-rules` changes it.
inline constexpr int rules_version = 1;

}  // namespace gwimun::replay
