#pragma once

#include <string>
#include <string_view>

#include "content/node.hpp"
#include "replay/replay.hpp"

// Replays to bytes and back. It knows nothing of the rules. Whatever reads throws BadInput, to follow a file's name.
namespace gwimun::replay {

/// So much of the start of a file is enough for `decode_head`.
inline constexpr std::size_t head_reach = most_head_bytes + 1024;
inline constexpr std::size_t most_data_values = 500'000;

std::string encode(const Replay& replay);
/// Of any format, newer ones too.
Head decode_head(std::string_view file);
Replay decode(std::string_view file);

// A file's two sections, as they are before compression.
std::string write_head(const Head& head);
std::string write_body(const Body& body);
Head parse_head(std::string_view section);
Body parse_body(std::string_view section);

/// The merged data. Files keep their names and lose their folders. Throws BadInput if it is over the limit.
std::string pack_data(const content::Node& data);
content::Node unpack_data(std::string_view packed);

}  // namespace gwimun::replay
