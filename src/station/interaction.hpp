#pragma once

#include "station/world.hpp"

// The one interface to doors, lockers, stashes, switches, the lift, pick-ups and the fallen shaman.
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
        help_up,
        search,
        treat,
        craft,
        make_offering,
        unseal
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
        full,
        no_embers,
        unhurt,
        used_up,
        sated
    };

    Verb verb = Verb::open;
    Refusal refusal = Refusal::none;
    Time hold = 0;  ///< 0 for a press.
    Vec3 at;
    int price = 0;    ///< In embers, which are taken as it is carried out.
    Time worked = 0;  ///< How much of the hold is done already, for a search.
};

inline constexpr std::array verb_names{
    "open",          "close",     "unbolt",  "unlock",    "enter_code",      "take",          "switch_on",
    "switch_off",    "call_lift", "ride_up", "ride_down", "start_generator", "read_monitors", "burn",
    "raise_shutter", "help_up",   "search",  "treat",     "craft",           "make_offering", "unseal"};
inline constexpr std::array refusal_names{"none",     "bolted",    "no_key",      "no_power", "no_code",
                                          "no_fuses", "no_shaman", "tiger_lives", "full",     "no_embers",
                                          "unhurt",   "used_up",   "sated"};

/// With a price on it, and refused if there is no other reason but that the player cannot pay.
Offer priced(const World& world, Offer offered, int price);

/// Nothing if it cannot be used any more. The player's focus is the target in reach that she is looking at.
std::optional<Offer> offer(const World& world, Target target);

/// Moves the focus, and acts on it at a press or at the end of a hold.
void interact(World& world, const Input& input);

}  // namespace gwimun::station
