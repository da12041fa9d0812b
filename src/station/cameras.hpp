#pragma once

#include "station/world.hpp"

// The security cameras. Each is a fixture, whose `handle` is the middle of its head.
namespace gwimun::station {

/// What a camera's status light and beam tell a person who sees it.
enum class Vigil : std::uint8_t {
    off,       ///< Broken, or without power.
    friendly,  ///< Taken over at the CCTV desk.
    resting,   ///< Blind until the last alarm's cooldown ends.
    sweeping,
    noticing,  ///< It whines, and follows the player.
    alarming
};
Vigil camera_vigil(const World& world, Index fixture);

/// Where its head points.
Look camera_look(const World& world, Index fixture);

/// Whether its beam falls on a point: in the cone, within `reach`, and with nothing in between.
bool camera_covers(const World& world, Index fixture, Vec3 point, float reach);

bool alarm_sounds(const World& world);

/// The cameras in the order of the feed's channels.
std::vector<Index> camera_channels(const World& world);

/// Shows the next camera at the desk, or the first.
void switch_feed(World& world);

/// While a feed is shown, use changes the channel and any other action leaves it. Returns whether one was shown.
bool watch_feed(World& world, const Input& input);

/// Sweeping, noticing and the alarm. It comes after all that can hurt the player, which ends a feed.
void run_cameras(World& world);

}  // namespace gwimun::station
