#pragma once

#include <string>
#include <vector>

#include "content/arsenal.hpp"

// Who can be played in the Field. data/heroes.toml explains each field.
namespace gwimun::content {

/// A hero's own rule.
enum class Gift : std::uint8_t { none, trance, ward, ambush, learning };

struct HeroDef {
    std::string id;
    Index weapon = no_index;  ///< `starting_weapon` knows the one for a hero that names none.
    Gift gift = Gift::none;
    Time fills = one_second;
    Time lasts = one_second;
    float reach = 0;
    float pace = 1;
    float push = 0;
    std::size_t more_cards = 0;
    std::size_t fewer_weapons = 0;
};

/// The game's own in the order of its menus, and then the mods'.
std::vector<HeroDef> read_heroes(const Value& heroes, const Arsenal& arsenal);

}  // namespace gwimun::content
