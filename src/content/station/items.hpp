#pragma once

#include <array>
#include <cstdint>

#include "core/state.hpp"

namespace gwimun::content {

enum class Gun : std::uint8_t { pistol, rifle, shotgun, sniper, launcher };
inline constexpr std::size_t gun_count = 5;

/// The guns, then their ammunition in the same order, then the rest.
enum class Item : std::uint8_t {
    pistol,
    rifle,
    shotgun,
    sniper,
    launcher,
    ammo_pistol,
    ammo_rifle,
    ammo_shotgun,
    ammo_sniper,
    ammo_launcher,
    first_aid,
    flashlight,
    duty_key,
    fuse,
    bell
};

/// Each is also the name of a model, and of the text `station.items.NAME`.
inline constexpr std::array item_names{"pistol",      "rifle",      "shotgun",      "sniper",      "launcher",
                                       "ammo_pistol", "ammo_rifle", "ammo_shotgun", "ammo_sniper", "ammo_launcher",
                                       "first_aid",   "flashlight", "duty_key",     "fuse",        "bell"};

constexpr std::size_t slot(Gun gun) { return static_cast<std::size_t>(gun); }
constexpr std::size_t slot(Item item) { return static_cast<std::size_t>(item); }
constexpr Item item_of(Gun gun) { return static_cast<Item>(gun); }
constexpr Item ammo_of(Gun gun) { return static_cast<Item>(slot(gun) + gun_count); }
constexpr bool is_gun(Item item) { return item < Item::ammo_pistol; }
constexpr bool is_ammo(Item item) { return !is_gun(item) && item < Item::first_aid; }
constexpr bool is_key_item(Item item) { return is_gun(item) || item > Item::first_aid; }
/// Of a gun or its ammunition.
constexpr Gun gun_of(Item item) { return static_cast<Gun>(slot(item) % gun_count); }
constexpr const char* name_of(Item item) { return item_names.at(slot(item)); }
constexpr const char* name_of(Gun gun) { return name_of(item_of(gun)); }

inline constexpr std::array all_guns{Gun::pistol, Gun::rifle, Gun::shotgun, Gun::sniper, Gun::launcher};

struct Stack {
    Item item = Item::first_aid;
    int count = 1;
    GWIMUN_STATE(item, count)
};

}  // namespace gwimun::content
