#pragma once

#include <array>
#include <string>
#include <vector>

#include "combat/bout.hpp"
#include "content/content.hpp"

namespace gwimun::app {

/// What the bestiary says of one breed. Traits and figures come from the data, so they hold for a mod's creature too.
struct Entry {
    struct Figures {
        std::string label;
        std::array<std::string, 4> values;  ///< Health, damage, speed and souls.
    };
    struct Move {
        std::string name;
        std::string figures;
        std::string tell;
        std::string counter;
    };

    std::string title;
    std::string lore;
    std::string traits;
    std::string haunts;            ///< Where to find it, which a blank page tells too.
    std::vector<Figures> figures;  ///< For each tier.
    std::vector<Move> moves;
};

Entry entry_for(const content::Content& content, const content::Phrases& phrases, const combat::Creature& creature,
                Index tier);

/// Signatures come first.
std::vector<Entry::Move> moves_of(const content::Content& content, const content::Phrases& phrases,
                                  const content::Breed& breed);

/// The moves that only one named has, and the toad's blast, each with its maker's colour.
std::vector<std::pair<Colour, Entry::Move>> signatures(const content::Content& content,
                                                       const content::Phrases& phrases);

/// For the list of contents.
std::string short_name(const content::Content& content, const content::Phrases& phrases,
                       const combat::Creature& creature);

/// As in "Low".
const std::string& tier_name(const content::Phrases& phrases, Index tier);

}  // namespace gwimun::app
