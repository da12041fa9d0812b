#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace gwimun {

/// The bytes of a file. Throws BadInput, naming it, if it is missing, a folder, unreadable or larger than `most_bytes`.
std::string read_file(const std::filesystem::path& path, std::size_t most_bytes);

/// Replaces a file in one step, so that a full disk or a kill leaves the old one whole. Throws if it cannot.
void write_file(const std::filesystem::path& path, std::string_view bytes);

/// Renames a file that must not be lost to NAME.damaged-N.EXTENSION, with the first N that is free.
void set_aside(const std::filesystem::path& path);

/// Whether it only holds the place of a file that a web page is still downloading (docs/building.md).
bool is_awaited(const std::filesystem::path& path);

}  // namespace gwimun
