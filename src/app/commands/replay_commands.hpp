#pragma once

#include "app/launch.hpp"

namespace gwimun::app {

/// `gwimun sim` with --record.
void run_recorded_sim(Launch& launch, Time until);
/// `gwimun replay`. Throws if it diverges or cannot be played.
void run_replay(Launch& launch);

}  // namespace gwimun::app
