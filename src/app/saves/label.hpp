#pragma once

#include <array>
#include <cstdint>

#include "core/time.hpp"

namespace gwimun::app {

/// Each has one place for a suspended run.
enum class RunKind : std::uint8_t { field, parade, station, endless };
inline constexpr std::array run_kind_names{"field", "parade", "station", "endless"};

constexpr bool is_indoors(RunKind kind) { return kind >= RunKind::station; }

/// What the title screen says of a suspended run, without reading the rest.
struct RunLabel {
    RunKind kind = RunKind::field;
    Time clock = 0;
    int kills = 0;
    GWIMUN_STATE(kind, clock, kills)
};

}  // namespace gwimun::app
