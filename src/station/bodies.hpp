#pragma once

#include "station/world.hpp"

namespace gwimun::station {

inline constexpr float step_height = 0.35F;
/// Slower than a radius a tick, so that no body can cross a wall between two.
inline constexpr float fastest_body = 12;

struct Stride {
    float dt = 0;
    Vec2 nudge;  ///< Metres that other bodies push it.
    float climbs = step_height;
    bool through_doors = false;  ///< Unlocked ones.
};

/// Moves a body by its velocity: it slides along walls, climbs steps, falls and bumps its head.
/// Returns the speed at which it landed, or 0.
float move_body(const World& world, Body& body, const Stride& stride);

/// The greatest height that a body has room for where it stands.
float headroom(const World& world, const Body& body);

/// How far `body` must move to be clear of `other`.
Vec2 overlap(const Body& body, const Body& other);

/// Whether the last move took it past a multiple of `pace` metres.
bool took_step(const Body& body, float walked_before, float pace);

}  // namespace gwimun::station
