#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

// What is kept of a run. docs/balance-report.md describes it as it is stored.
namespace gwimun::balance {

/// With a named or the boss.
struct Fight {
    std::string kind;
    int tier = 0;        ///< From 1 for a named; 0 for the boss.
    double seconds = 0;  ///< If it was slain.
    bool slain = false;
};

struct WeaponUse {
    std::string id;
    double damage = 0;
    int uses = 0;
    bool evolved = false;
    bool first = false;  ///< The run began with it.
};

struct Death {
    std::string cause;  ///< A monster's name key, `launcher` or `gas`.
    double x = 0;
    double y = 0;
    double height = 0;
};

struct Run {
    std::string summary;  ///< As `gwimun sim` prints it. A stored run has only the next four of its fields.
    std::uint64_t seed = 0;
    std::string outcome;
    double seconds = 0;
    std::string hash;

    std::string bot;
    bool baseline = false;  ///< Played without the mods.
    bool cut = false;       ///< Stopped before the limit at which it would count as stalled.
    std::map<std::string, double, std::less<>> figures;
    std::map<std::string, std::vector<int>, std::less<>> curves;
    std::map<std::string, double> objectives;  ///< When each was done.
    std::vector<Fight> fights;
    std::vector<WeaponUse> weapons;
    std::optional<Death> death;

    bool cleared() const { return outcome == "cleared"; }
};

/// One seed, as each bot played it with the mods and then without them: a line of runs.jsonl.
struct Trial {
    std::vector<Run> runs;
    std::string line;
};

using Trials = std::map<std::uint64_t, Trial>;

}  // namespace gwimun::balance
