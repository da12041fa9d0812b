#pragma once

#include "balance/sweep.hpp"

// runs.jsonl: a line for each seed. Each names its conditions, so that files can be joined with `cat`.
namespace gwimun::balance {

inline constexpr int runs_version = 1;

/// The runs of one seed, as they will be read back.
Trial store(const std::vector<Run>& runs, const Conditions& conditions);

struct StoredRuns {
    Trials trials;
    bool torn = false;  ///< Its last line was cut short, and is left out.
};

/// Throws BadInput, naming the file and line, for a damaged line or one made under other conditions.
StoredRuns read_runs(const std::filesystem::path& file, const Conditions& conditions);

/// Throws BadInput, naming `where`, if the seed is there already with another result.
void add_trial(Trials& trials, Trial trial, const std::string& where);

/// The `hash` in a summary.
std::string hash_in(const std::string& summary);

}  // namespace gwimun::balance
