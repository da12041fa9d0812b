#pragma once

#include <array>
#include <cstdint>

namespace gwimun::content {

enum class Difficulty : std::uint8_t { easy, normal, hard };
inline constexpr std::array difficulty_names{"easy", "normal", "hard"};

}  // namespace gwimun::content
