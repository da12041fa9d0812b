#pragma once

#include "station/world.hpp"

namespace gwimun::station {

struct Capsule {
    Vec3 from;
    Vec3 to;
    float radius = 0;

    Vec3 middle() const { return (from + to) / 2; }
    /// From its surface; negative inside.
    float gap(Vec3 point) const {
        const float share = saturate(dot(point - from, to - from) / (length_squared(to - from) + 1e-9F));
        return distance(point, mix(from, to, share)) - radius;
    }
};

inline constexpr std::size_t head_part = 0;
inline constexpr std::size_t trunk_part = 1;

/// One of an actor's parts, where its pose has it now.
Capsule capsule(const World& world, const Actor& actor, std::size_t part);

struct BodyHit {
    Index actor = 0;  ///< Its place in `actors`.
    float distance = 0;
    content::HitZone zone{};
};

/// Every actor that a ray meets within `reach`, nearest first. It ignores the building.
std::vector<BodyHit> bodies_along(const World& world, Vec3 from, Vec3 way, float reach);

/// Who is under the crosshair, or null.
const Actor* aimed_at(const World& world);

}  // namespace gwimun::station
