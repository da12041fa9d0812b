#pragma once

#include <array>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "content/station/rules.hpp"
#include "content/texts.hpp"
#include "core/id.hpp"
#include "core/time.hpp"
#include "core/vec2.hpp"

namespace gwimun::app {

/// What `--screen` calls the tabs of the Station's bag, in their order.
inline constexpr std::array bag_pages{"bag", "craft", "guns", "map"};

enum class Command : std::uint8_t { play, sim, shot, check, bake, bench, replay, balance };

/// The flags of `bench horde`.
struct BenchOptions {
    int monsters = 0;
    int threads = 0;
    bool portable = false;
    std::filesystem::path dump;
};

struct BalanceOptions;

/// The command line (docs/command-line.md).
struct Options {
    Command command = Command::play;
    std::string mode = "title";
    std::optional<std::uint64_t> seed;
    std::string bot;
    std::optional<Time> until;
    bool invulnerable = false;
    bool unarmed = false;
    std::optional<content::Difficulty> difficulty;
    std::optional<std::string> hero;
    std::optional<std::string> ground;
    bool unlocked = false;
    std::optional<std::string> practice;
    std::optional<Index> tier;
    int host = 0;
    std::filesystem::path events;
    std::filesystem::path record;
    std::filesystem::path replay;
    bool verify = false;
    std::vector<std::filesystem::path> mods;
    std::optional<content::Language> language;
    std::filesystem::path user_dir;
    std::optional<Vec2> size;

    Time at = 0;
    std::optional<Time> every;  ///< Between the frames of a series, which begins at `from`.
    std::optional<Time> from;
    std::filesystem::path out;
    std::string screen;
    std::optional<std::string> page;
    std::vector<std::string> orders;  ///< For the designer panel.
    bool all_met = false;
    std::string quality = "high";
    bool print = false;
    bool keys = false;
    BenchOptions bench;
    std::shared_ptr<BalanceOptions> balance;

    bool in_station() const { return mode == "station" || mode == "endless"; }
};

/// The options, or the text that --help or --version asked for. Throws BadInput, naming the flag.
std::variant<Options, std::string> parse_options(int argc, const char* const* argv);

}  // namespace gwimun::app
