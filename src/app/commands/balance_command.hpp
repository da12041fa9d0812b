#pragma once

#include <filesystem>
#include <optional>
#include <vector>

namespace gwimun::app {

/// The flags of `balance` that a run does not have.
struct BalanceOptions {
    std::optional<int> runs;
    int threads = 0;
    std::filesystem::path out;
    std::vector<std::filesystem::path> shards;
    bool fresh = false;
    bool no_compare = false;
    bool no_report = false;

    int count() const { return runs.value_or(100); }
};

struct Launch;

/// False if a design target is missed.
bool run_balance(const Launch& launch);

}  // namespace gwimun::app
