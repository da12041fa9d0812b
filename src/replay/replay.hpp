#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/time.hpp"

// What a replay holds (docs/replays.md).
namespace gwimun::replay {

inline constexpr int format_version = 1;
inline constexpr std::uint32_t most_steps = 4 * 60 * 60 * ticks_per_second;
inline constexpr std::uint32_t steps_between_hashes = 300;
inline constexpr std::size_t most_moments = 2048;
inline constexpr std::size_t most_head_bytes = std::size_t{1} << 16U;
inline constexpr std::size_t most_bytes = std::size_t{1} << 26U;  ///< Of a file, and of its body once unpacked.

/// Why the recording stops where it does.
enum class Ending : std::uint8_t { with_the_run, at_a_change, at_the_limit };

/// What the game reads out of a summary. A text that it lacks is empty.
struct Facts {
    std::string mode;
    std::string outcome;
    std::uint64_t seed = 0;
    Time length = 0;
    std::int64_t level = 0;
    std::int64_t kills = 0;
    std::uint64_t hash = 0;
    std::string hero;
    std::string ground;
    std::string difficulty;
    std::optional<std::int64_t> score;

    bool in_station() const { return mode == "station" || mode == "endless"; }
};

/// The part that every release can read, whatever the format and rules.
struct Head {
    int format = format_version;
    int rules = 0;
    std::int64_t recorded_at = 0;  ///< Seconds since 1970; 0 if it was made with no window.
    std::string bot;               ///< Empty for a person.
    std::vector<std::string> mods;
    bool practice = false;
    std::uint32_t retries = 0;
    Ending ending = Ending::with_the_run;
    std::string summary;  ///< One JSON object (docs/command-line.md).
    Facts facts;          ///< Filled in by reading.
};

/// A place on the timeline that is worth a jump.
struct Moment {
    enum class Kind : std::uint8_t { named, boss, mission, retry };

    Kind kind = Kind::named;
    Time at = 0;
    friend bool operator==(const Moment&, const Moment&) = default;
};

struct Body {
    std::string data;                   ///< See `pack_data`.
    std::vector<std::uint64_t> config;  ///< The members of the mode's RunConfig, in order.
    std::uint32_t steps = 0;
    std::string tape;                   ///< See tape.hpp.
    std::vector<std::uint64_t> hashes;  ///< Of the state at step 0, and after every `steps_between_hashes`.
    std::vector<Moment> moments;
    friend bool operator==(const Body&, const Body&) = default;
};

struct Replay {
    Head head;
    Body body;
};

}  // namespace gwimun::replay
