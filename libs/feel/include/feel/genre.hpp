#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include <feel/detail/limits.hpp>

namespace feel {

/// Everything that has a toggle and a gain. Each is the member of `Settings` with the same name.
enum class Effect : std::uint8_t {
    hit_stop,
    slow_motion,
    shake,
    camera_bump,
    zoom_bump,
    squash,
    blink,
    sprite_offset,
    inertia,
    recoil,
    knockback,
    coyote,
    input_buffer,
    gravity_ease,
    landing,
    control_lock,
    particles,
    tween,
    pop,
    button,
    response,
    haptics,
    pitch,
    pan,
    reverb,
    sound_gate,
    volume,
    rig,
    fov_bump,
    emissive,
    anticipation,
    trail,
    count_in,
    timing_grade,
    fade,
    timed_text,
};
inline constexpr std::size_t effect_count = static_cast<std::size_t>(Effect::timed_text) + 1;

/// A stable name for files and translations: the enumerator's own. Empty for a value that is no enumerator.
[[nodiscard]] std::string_view id_of(Effect effect);
[[nodiscard]] std::optional<Effect> find_effect(std::string_view id);
/// Whether it changes where bodies go or which presses count. The others change only what is seen, heard and felt,
/// or how fast the game is shown.
[[nodiscard]] bool changes_play(Effect effect);

/// `any` is no genre, and forbids nothing.
enum class Genre : std::uint8_t { any, action, physics, idle, explore_3d, party, audio, narrative, xr };
inline constexpr std::size_t genre_count = static_cast<std::size_t>(Genre::xr) + 1;

[[nodiscard]] std::string_view id_of(Genre genre);
[[nodiscard]] std::optional<Genre> find_genre(std::string_view id);

struct GenreProfile {
    std::string_view id;
    std::array<Effect, 3> first{};  ///< The effects to add before any other.
    std::uint64_t forbidden = 0;    ///< One bit for each `Effect`.
    float max_shake_px = detail::max_magnitude;
    bool rapid_hit_stop = true;    ///< Whether `Presets::hit_stop_rapid` may be above 0.
    bool shakes_in_flight = true;  ///< See `Camera::set_in_flight`.
    bool solid = false;            ///< Whether every squash goes through `solid_scale`.

    [[nodiscard]] constexpr bool forbids(Effect effect) const {
        const auto bit = static_cast<std::size_t>(effect);
        return bit < effect_count && ((forbidden >> bit) & 1U) != 0;
    }
};

/// That of `any` for a value that is no enumerator.
[[nodiscard]] const GenreProfile& profile_of(Genre genre);

}  // namespace feel
