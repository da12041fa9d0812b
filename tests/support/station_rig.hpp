#pragma once

#include "app/screens/station_run.hpp"
#include "support/rig.hpp"

namespace gwimun::test {

/// A mod that gives the officer three guns.
inline constexpr const char* well_armed =
    "station.player.starts_with = { pistol = 1, rifle = 1, sniper = 1, ammo_pistol = 90, ammo_rifle = 300 }";

inline const app::StationRun& station_run(const Rig& rig) { return *rig.game.run<app::StationRun>(); }

/// A test may change it, to set a scene.
inline station::World& station_world(const Rig& rig) {
    return const_cast<station::World&>(station_run(rig).session().world());
}

inline void start_station(Rig& rig, const app::RunPlan::Config& config = {}, const std::string& bot = "",
                          Time until = never) {
    rig.start(config, bot, until, app::Next::station);
}

}  // namespace gwimun::test
