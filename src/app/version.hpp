#pragma once

#include <string>

namespace gwimun::app {

/// As in 1.2.0.
std::string version();

}  // namespace gwimun::app
