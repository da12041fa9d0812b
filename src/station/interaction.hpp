#pragma once

#include "station/world.hpp"

// The one interface to doors, lockers, switches, the lift, pick-ups and the fallen shaman.
namespace gwimun::station {

/// What the use key would do to a target.
struct Offer {
    /// Each is also the text `station.verbs.NAME`.
    enum class Verb : std::uint8_t {
        open,
        close,
        unbolt,
        unlock,
        enter_code,
        take,
        switch_on,
        switch_off,
        call_lift,
        ride_up,
        ride_down,
        start_generator,
        read_monitors,
        burn,
        raise_shutter,
        help_up
    };
    /// Each but the first is also the text `station.refusals.NAME`.
    enum class Refusal : std::uint8_t {
        none,
        bolted,
        no_key,
        no_power,
        no_code,
        no_fuses,
        no_shaman,
        tiger_lives,
        full
    };

    Verb verb = Verb::open;
    Refusal refusal = Refusal::none;
    Time hold = 0;  ///< 0 for a press.
    Vec3 at;
};

inline constexpr std::array verb_names{
    "open",      "close",   "unbolt",    "unlock",          "enter_code",    "take", "switch_on",     "switch_off",
    "call_lift", "ride_up", "ride_down", "start_generator", "read_monitors", "burn", "raise_shutter", "help_up"};
inline constexpr std::array refusal_names{"none",     "bolted",    "no_key",      "no_power", "no_code",
                                          "no_fuses", "no_shaman", "tiger_lives", "full"};

/// Nothing if it cannot be used any more. The player's focus is the target in reach that she is looking at.
std::optional<Offer> offer(const World& world, Target target);

/// Moves the focus, and acts on it at a press or at the end of a hold.
void interact(World& world, const Input& input);

}  // namespace gwimun::station
