#pragma once

#include <filesystem>
#include <string>

namespace gwimun {

/// Text is UTF-8 everywhere, but MinGW's `path` would take a plain string for Latin-1.
inline std::filesystem::path path_from(std::string_view text) { return std::u8string(text.begin(), text.end()); }

}  // namespace gwimun
