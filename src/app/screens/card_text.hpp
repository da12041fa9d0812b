#pragma once

#include <string>
#include <vector>

#include "field/world.hpp"

namespace gwimun::app {

/// One figure on a card.
struct Change {
    std::string label;
    std::string before;  ///< Empty for something new.
    std::string after;
};

/// The exact figures that a card changes, with the charms already held.
std::vector<Change> card_changes(const field::World& world, const field::Card& card, const content::Phrases& phrases);

}  // namespace gwimun::app
