#pragma once

#include <filesystem>

namespace gwimun::platform {

/// Holds data/, assets/ and fonts/. It is found from the executable, never from the working directory.
std::filesystem::path game_folder();

/// Where this user's files belong; empty if the system has no such place.
std::filesystem::path user_folder();

bool user_prefers_korean();

}  // namespace gwimun::platform
