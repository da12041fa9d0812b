#include <initializer_list>

#include <feel/genre.hpp>

#include "ids.hpp"

namespace feel {

using namespace detail;

namespace {

using enum Effect;

constexpr std::uint64_t bits(std::initializer_list<Effect> effects) {
    std::uint64_t all = 0;
    for (const Effect effect : effects) {
        all |= std::uint64_t{1} << static_cast<unsigned>(effect);
    }
    return all;
}

constexpr std::array<GenreProfile, genre_count> profiles{{
    {.id = "any", .first = {hit_stop, camera_bump, blink}},
    {.id = "action", .first = {hit_stop, camera_bump, blink}, .max_shake_px = 9.9F, .rapid_hit_stop = false},
    {.id = "physics", .first = {anticipation, trail, slow_motion}, .shakes_in_flight = false},
    {.id = "idle", .first = {tween, pop, button}, .forbidden = bits({shake, hit_stop})},
    {.id = "explore_3d", .first = {shake, emissive, fov_bump}, .solid = true},
    {.id = "party", .first = {response, timing_grade, count_in}, .forbidden = bits({control_lock, hit_stop})},
    // Whatever shows where a sound comes from gives the answer away.
    {.id = "audio", .first = {pitch, pan, reverb}, .forbidden = bits({blink, emissive, particles, trail, camera_bump})},
    {.id = "narrative", .first = {tween, fade, timed_text}, .forbidden = bits({particles, shake})},
    // To the eye, a zoom bump is a bump of the field of view.
    {.id = "xr", .first = {response, haptics, pan}, .forbidden = bits({shake, fov_bump, zoom_bump})},
}};

}  // namespace

std::string_view id_of(Effect effect) { return row_of(effect_ids, effect); }

std::optional<Effect> find_effect(std::string_view id) { return find_id<Effect>(effect_ids, id); }

bool changes_play(Effect effect) {
    constexpr std::uint64_t play =
        bits({inertia, recoil, knockback, coyote, input_buffer, gravity_ease, control_lock, anticipation, count_in});
    return !id_of(effect).empty() && (play & bits({effect})) != 0;
}

std::string_view id_of(Genre genre) { return row_of(profiles, genre).id; }

std::optional<Genre> find_genre(std::string_view id) {
    for (std::size_t index = 0; index < genre_count; ++index) {
        if (profiles[index].id == id) {
            return static_cast<Genre>(index);
        }
    }
    return std::nullopt;
}

const GenreProfile& profile_of(Genre genre) {
    return profiles[id_of(genre).empty() ? 0 : static_cast<std::size_t>(genre)];
}

}  // namespace feel
