#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

#include <feel/genre.hpp>

namespace feel::detail {

inline constexpr std::array<std::string_view, effect_count> effect_ids{
    "hit_stop",     "slow_motion",   "shake",    "camera_bump",  "zoom_bump", "squash",
    "blink",        "sprite_offset", "inertia",  "recoil",       "knockback", "coyote",
    "input_buffer", "gravity_ease",  "landing",  "control_lock", "particles", "tween",
    "pop",          "button",        "response", "haptics",      "pitch",     "pan",
    "reverb",       "sound_gate",    "volume",   "rig",          "fov_bump",  "emissive",
    "anticipation", "trail",         "count_in", "timing_grade", "fade",      "timed_text"};

/// The enumerator's row of a table, or an empty row for a value that is no enumerator.
template <typename Row, std::size_t size, typename Enum>
constexpr Row row_of(const std::array<Row, size>& table, Enum value) {
    const auto index = static_cast<std::size_t>(value);
    return index < size ? table[index] : Row{};
}

template <typename Enum, std::size_t size>
constexpr std::optional<Enum> find_id(const std::array<std::string_view, size>& ids, std::string_view id) {
    for (std::size_t index = 0; index < size; ++index) {
        if (ids[index] == id) {
            return static_cast<Enum>(index);
        }
    }
    return std::nullopt;
}

}  // namespace feel::detail
