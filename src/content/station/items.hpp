#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "core/state.hpp"

namespace gwimun::content {

enum class Gun : std::uint8_t { pistol, rifle, shotgun, sniper, launcher };
inline constexpr std::size_t gun_count = 5;

/// The guns, their ammunition in the same order, what else is held apart, and then what takes a slot of the bag.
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
    flashlight,
    duty_key,
    fuse,
    bell,
    pouch,
    powder,
    scrap,
    paper,
    cloth,
    alcohol,
    wire,
    gland,
    first_aid,
    bandage,
    ward,
    incense,
    vest,
    vest_plate,
    charm_claw,
    charm_jade,
    charm_straw,
    scope,
    suppressor,
    laser
};

/// Each is also the name of a model, of the icon `item/NAME` and of the text `station.items.NAME`.
inline constexpr std::array item_names{
    "pistol",       "rifle",       "shotgun",       "sniper",     "launcher",   "ammo_pistol", "ammo_rifle",
    "ammo_shotgun", "ammo_sniper", "ammo_launcher", "flashlight", "duty_key",   "fuse",        "bell",
    "pouch",        "powder",      "scrap",         "paper",      "cloth",      "alcohol",     "wire",
    "gland",        "first_aid",   "bandage",       "ward",       "incense",    "vest",        "vest_plate",
    "charm_claw",   "charm_jade",  "charm_straw",   "scope",      "suppressor", "laser"};

/// Where a thing is worn. A plate goes into the vest.
enum class Wear : std::uint8_t { vest, plate, charm };
inline constexpr std::array wear_names{"vest", "plate", "charm"};

/// In the order of the attachments that they take.
enum class Socket : std::uint8_t { optic, muzzle, rail };
inline constexpr std::array socket_names{"optic", "muzzle", "rail"};

constexpr std::size_t slot(Gun gun) { return static_cast<std::size_t>(gun); }
constexpr std::size_t slot(Item item) { return static_cast<std::size_t>(item); }
constexpr Item item_of(Gun gun) { return static_cast<Item>(gun); }
constexpr Item ammo_of(Gun gun) { return static_cast<Item>(slot(gun) + gun_count); }
constexpr bool is_gun(Item item) { return item < Item::ammo_pistol; }
constexpr std::size_t slot(Wear wear) { return static_cast<std::size_t>(wear); }
constexpr std::size_t slot(Socket socket) { return static_cast<std::size_t>(socket); }
constexpr bool is_ammo(Item item) { return !is_gun(item) && item < Item::flashlight; }
constexpr bool goes_in_bag(Item item) { return item >= Item::powder; }
constexpr bool is_key_item(Item item) { return !is_ammo(item) && !goes_in_bag(item); }
constexpr bool is_material(Item item) { return goes_in_bag(item) && item < Item::first_aid; }
constexpr bool is_dressing(Item item) { return item == Item::first_aid || item == Item::bandage; }
constexpr bool is_attachment(Item item) { return item >= Item::scope; }
constexpr bool is_worn(Item item) { return item >= Item::vest && !is_attachment(item); }
/// Of something worn.
constexpr Wear wear_of(Item item) {
    return static_cast<Wear>(std::min(slot(item) - slot(Item::vest), slot(Wear::charm)));
}
/// Of an attachment.
constexpr Socket socket_of(Item item) { return static_cast<Socket>(slot(item) - slot(Item::scope)); }
/// Of a gun or its ammunition.
constexpr Gun gun_of(Item item) { return static_cast<Gun>(slot(item) % gun_count); }
constexpr const char* name_of(Item item) { return item_names.at(slot(item)); }
constexpr const char* name_of(Gun gun) { return name_of(item_of(gun)); }

inline constexpr std::array all_guns{Gun::pistol, Gun::rifle, Gun::shotgun, Gun::sniper, Gun::launcher};

inline constexpr int most_slots = 12;

struct Stack {
    Item item = Item::first_aid;
    int count = 1;
    GWIMUN_STATE(item, count)
};

}  // namespace gwimun::content
