#pragma once

#include "content/station/bag_rules.hpp"
#include "station/world.hpp"

// The bag's slots, and the orders that move, make, wear and fit things. An order happens whole or not at all.
namespace gwimun::station {

/// Why an order cannot be carried out. Each but the first is also the text `station.hitches.NAME`.
enum class Hitch : std::uint8_t {
    none,
    nothing,
    no_room,
    ammunition_full,
    lacks_materials,
    no_bench,
    unhurt,
    no_door,
    bell_ready,
    no_vest,
    plate_first,
    does_not_fit
};
inline constexpr std::array hitch_names{"none",        "nothing",     "no_room", "ammunition_full", "lacks_materials",
                                        "no_bench",    "unhurt",      "no_door", "bell_ready",      "no_vest",
                                        "plate_first", "does_not_fit"};

/// How many of the bag's slots can be used.
std::size_t slots(const content::StationRules& rules, const Inventory& inventory);

/// How many more of an item would fit.
int room_for(const content::StationRules& rules, const Inventory& inventory, Item item);

/// Fills stacks of its kind before empty slots. It must fit.
void stow(const content::StationRules& rules, Inventory& inventory, content::Stack stack);

/// From the smallest stacks first, which frees slots soonest. There must be enough.
void take_out(Inventory& inventory, content::Stack stack);

bool at_bench(const World& world);

/// What an order would leave the player with.
struct Preview {
    Hitch hitch = Hitch::none;
    Inventory inventory;  ///< Meaningless if there is a hitch, as are the rest.
    Sockets fitted{};     ///< On the order's gun.
    content::Stack stack;
};

/// Any order is safe to ask about, however wild its numbers.
Preview preview(const World& world, const Order& order);

/// Returns whether it was carried out. If not, nothing has changed.
bool carry_out(World& world, const Order& order);

}  // namespace gwimun::station
