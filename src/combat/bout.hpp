#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "combat/sorcery.hpp"

namespace gwimun::content {
struct Content;
struct PracticeKit;
}  // namespace gwimun::content

// What practice is in both modes: who can be fought, how many of them come, and with which kit.
namespace gwimun::combat {

inline bool is_practice(const Bout& bout) { return bout[0] != no_index; }

/// One kind of monster, which has a page of the bestiary.
struct Creature {
    std::string id;
    std::vector<Index> breeds;  ///< By rank or tier. The toad and the boss have one.

    Index at_tier(Index tier) const { return tier < breeds.size() ? breeds[tier] : breeds.back(); }
};

/// The families, the toad, the named and the boss. What is conjured is part of its maker's fight.
std::vector<Creature> creatures(const content::Bestiary& bestiary);

/// The place of `id` among `all`. Throws BadInput, naming `flag` and listing the ids.
std::size_t find_creature(const std::vector<Creature>& all, std::string_view id, std::string_view flag);

/// From one id, or those of two different named with a comma between. Throws BadInput.
Bout parse_bout(const content::Bestiary& bestiary, std::string_view ids, Index tier);

/// A breed for each body that comes.
std::vector<Index> opponents(const content::Content& content, const Bout& bout);

const content::PracticeKit& kit_for(const content::Content& content, const Bout& bout);

}  // namespace gwimun::combat
