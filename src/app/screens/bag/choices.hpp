#pragma once

#include <string>
#include <vector>

#include "app/screens/bag/desk.hpp"

// What the Bag page offers to do with a thing, or with two.
namespace gwimun::app::bag {

/// Somewhere that a thing is shown.
struct Place {
    enum class Kind : std::uint8_t { slot, worn, gun, key };

    Kind kind = Kind::slot;
    Index index = 0;  ///< A slot of the bag, a `Wear`, or the `Item` that is held apart.
    friend bool operator==(Place, Place) = default;
};

station::Slot held_at(const station::Inventory& inventory, Place place);

struct Choice {
    /// Moving and combining go on to ask for a second place.
    enum class Kind : std::uint8_t { orders, move, combine };

    std::string label;
    std::vector<Order> orders;
    Kind kind = Kind::orders;
};

/// For a thing in the bag or on the body. Some may be refused when they are tried.
std::vector<Choice> choices_for(const Desk& desk, Place place);

/// What putting a slot's thing down at a place would order: a move, or wearing it, or fitting it.
std::optional<Order> putting_down(const Desk& desk, Index from, Place to);

/// What can come of a slot's thing and another.
std::vector<Choice> combinations(const Desk& desk, Index from, Place with);

}  // namespace gwimun::app::bag
