#pragma once

#include "app/saves/settings.hpp"
#include "station/world.hpp"

namespace gwimun::app {

/// Degrees for each count of the mouse, at a sensitivity of 1 and with no zoom.
inline constexpr double degrees_per_count = 0.07;

/// Turns a person's controls into the Station's input, once a frame. It holds the look, which so keeps up with the
/// display and not with the ticks.
class StationHands {
public:
    explicit StationHands(Look look) : yaw_(look.yaw), pitch_(look.pitch) {}

    station::Input read(const platform::Controls& controls, float seconds, const Settings& settings,
                        const station::World& world);
    Look look() const { return {static_cast<float>(yaw_), static_cast<float>(pitch_)}; }

private:
    void turn(const platform::Controls& controls, float seconds, const Settings& settings, const station::World& world);
    void follow_latches(const platform::Controls& controls, const Settings& settings, const station::World& world);

    double yaw_;  ///< Doubles, so that the same motion gives the same look in any number of pieces.
    double pitch_;
    bool crouching_ = false;
    bool sprinting_ = false;
    bool sighting_ = false;
    station::Target working_;  ///< What the use key is latched on.
};

}  // namespace gwimun::app
