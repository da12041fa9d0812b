#pragma once

#include <stdexcept>

namespace gwimun {

/// The user's flags or files are wrong: exit code 2. Any other exception blames the environment: exit code 1.
struct BadInput : std::runtime_error {
    using std::runtime_error::runtime_error;
};

}  // namespace gwimun
