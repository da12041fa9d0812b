#pragma once

#include "app/commands.hpp"

namespace gwimun::app {

/// `gwimun sim` with --record.
void run_recorded_sim(Launch& launch, Time until);
/// `gwimun replay`. Returns the exit code.
int run_replay(Launch& launch);

}  // namespace gwimun::app
