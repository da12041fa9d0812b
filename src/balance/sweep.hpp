#pragma once

#include <filesystem>
#include <functional>
#include <optional>

#include "balance/run.hpp"

namespace gwimun::balance {

inline constexpr int most_seeds = 20'000;

/// Runs may share a report only if all of this is the same.
struct Conditions {
    std::string mode;
    std::string options;            ///< The flags that shape a run.
    std::vector<std::string> bots;  ///< The report is mostly about the first.
    bool compares = false;          ///< Whether each run is played without the mods too.
    std::string data;               ///< Fingerprints of the rules, without the mods and with them.
    std::string mods;

    std::size_t runs_per_seed() const { return bots.size() * (compares ? 2 : 1); }
};

struct Sweep {
    Conditions conditions;
    /// Called from several threads at once.
    std::function<Run(std::uint64_t seed, const std::string& bot, bool baseline)> play;
    std::uint64_t first_seed = 1;
    std::optional<int> seeds;  ///< Without a count, it is those that have been played.
    int threads = 1;
    std::filesystem::path folder;
    std::vector<std::filesystem::path> shards;  ///< Folders or files whose runs it takes in.
    bool fresh = false;                         ///< Whether to discard the runs that are in `folder`.
};

/// Plays the seeds that neither the folder nor a shard has, and adds each to runs.jsonl as it ends. Progress goes to
/// standard error. Throws BadInput, having changed nothing, if stored runs were made under other conditions.
Trials run_sweep(const Sweep& sweep);

}  // namespace gwimun::balance
