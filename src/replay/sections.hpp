#pragma once

#include "replay/bytes.hpp"

// A section is its size, and then its bytes under zlib, whose checksum tells of damage.
namespace gwimun::replay {

enum class Effort : std::uint8_t { usual, quick };

void put_section(std::string& file, const std::string& plain, Effort effort = Effort::usual);
/// Throws BadInput.
std::string take_section(Source& file, std::size_t most);

}  // namespace gwimun::replay
