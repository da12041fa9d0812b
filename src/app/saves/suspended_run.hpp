#pragma once

#include "app/deeds/judge.hpp"
#include "app/saves/label.hpp"
#include "station/state.hpp"

// What a suspended run holds, and its file (docs/saves.md).
namespace gwimun::app {

inline constexpr int suspended_run_version = 1;
inline constexpr std::size_t most_suspended_bytes = std::size_t{1} << 26U;

/// A recording that is to go on. It is empty if the run was not being recorded.
struct SavedTape {
    int rules = 0;
    std::uint32_t retries = 0;
    std::string body;  ///< A replay's, less its data.
    GWIMUN_STATE(rules, retries, body)
};

struct SavedField {
    field::RunConfig config;
    field::State state;
    DeedJudge::Progress deeds;
    SavedTape tape;
    GWIMUN_STATE(config, state, deeds, tape)
};

struct SavedStation {
    station::State state;
    SavedTape tape;
    bool touched = false;
    GWIMUN_STATE(state, tape, touched)
};

struct SuspendedRun {
    RunLabel label;
    bool at_stake = false;
    std::string data;                   ///< All that it was played with, from `replay::pack_data`.
    std::vector<std::string> roster;    ///< What its indexes stand for.
    SavedField field;                   ///< Of the two, only its own kind's is filled in.
    std::vector<SavedStation> station;  ///< The run, and then its checkpoint if it has one.
    GWIMUN_STATE(label, at_stake, data, roster, field, station)
};

/// The file is sound, and of a later version.
struct NewerFile : std::runtime_error {
    using std::runtime_error::runtime_error;
};

std::string encode(const SuspendedRun& run);
// These throw NewerFile, or BadInput with words that follow a file's name.
RunLabel decode_label(std::string_view file);
SuspendedRun decode_run(std::string_view file);

}  // namespace gwimun::app
