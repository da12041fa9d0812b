#pragma once

#include "app/commands/options.hpp"

namespace gwimun::app {

/// Throws BadInput, saying what the flag must be.
[[noreturn]] void refuse(std::string_view flag, std::string_view text, std::string_view wanted);

/// Throws BadInput if flags that are each sound do not go together, or would overwrite an input.
void check_options(const Options& options);

}  // namespace gwimun::app
