#include "app/version.hpp"

namespace gwimun::app {

std::string version() { return GWIMUN_VERSION; }

}  // namespace gwimun::app
