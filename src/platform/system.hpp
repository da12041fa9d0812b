#pragma once

#include <filesystem>
#include <string>

namespace gwimun::platform {

/// Holds data/, assets/ and fonts/. It is found from the executable, never from the working directory: it is
/// the executable's own folder, or ../share/gwimun once installed.
std::filesystem::path game_folder();

/// Where this user's files belong; empty if the system has no such place.
std::filesystem::path user_folder();

bool user_prefers_korean();

/// A Windows program with no console of its own writes to that of whoever started it, if there is one.
void join_console();

/// For one who started the game from an icon, and so would never see standard error. Otherwise it does nothing.
void show_failure(const std::string& message);

}  // namespace gwimun::platform
