#include "audio/space.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace audio {
namespace {

constexpr float full_level_share = 0.1F;
constexpr float reverberant_share = 0.6F;  // Any more hides the direction of a far sound in the garage.
constexpr float muffled_gain = 0.25F;
constexpr float muffled_treble = 0.0064F;  // The filter falls 12 dB an octave, which puts its corner at 400 Hz.
constexpr float treble_from_behind = 0.45F;
constexpr float treble_at_reach = 0.45F;
// Nearer than this a sound drifts to the front, so that one passing through the head does not flip between the ears.
constexpr float head_metres = 0.3F;

Point seen_from(const Hearing& hearing, Point at) {
    constexpr float radians = std::numbers::pi_v<float> / 180.0F;
    const Point offset{at.x - hearing.at.x, at.y - hearing.at.y, at.z - hearing.at.z};
    const float yaw = hearing.yaw * radians;
    const float pitch = hearing.pitch * radians;
    const float ahead = offset.x * std::cos(yaw) + offset.z * std::sin(yaw);
    return {offset.z * std::cos(yaw) - offset.x * std::sin(yaw), offset.y * std::cos(pitch) - ahead * std::sin(pitch),
            -ahead * std::cos(pitch) - offset.y * std::sin(pitch)};
}

}  // namespace

Arrival arrival(const Hearing& hearing, const Place& place, float reach) {
    Point seen = seen_from(hearing, place.at);
    const float straight = std::hypot(seen.x, seen.y, seen.z);
    const float share = (straight + std::max(place.detour, 0.0F)) / reach;
    const bool audible = share >= 0.0F && share < 1.0F && !std::isnan(place.muffle);
    if (!audible) {
        return {.direct = 0.0F, .reverberant = 0.0F};
    }
    seen.z -= 2.0F * std::max(head_metres - straight, 0.0F);
    const float size = std::max(std::hypot(seen.x, seen.y, seen.z), 1e-3F);
    const Point direction{seen.x / size, seen.y / size, seen.z / size};

    const float muffle = std::clamp(place.muffle, 0.0F, 1.0F);
    const float spread = full_level_share / std::max(share, full_level_share);
    const float level = (1.0F - std::pow(share, 4.0F)) * std::pow(muffled_gain, muffle);
    const float treble = std::pow(muffled_treble, muffle) * std::pow(treble_at_reach, share);
    return {.direction = direction,
            .direct = level * spread,
            .reverberant = level * reverberant_share * std::sqrt(spread),
            .direct_treble = treble * std::pow(treble_from_behind, std::max(direction.z, 0.0F)),
            .reverberant_treble = treble};
}

}  // namespace audio
