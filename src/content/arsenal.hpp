#pragma once

#include <string>
#include <vector>

#include "core/time.hpp"

// What the player can carry in the Field. data/weapons.toml and charms.toml explain each field.
namespace gwimun::content {

enum class Motion : std::uint8_t { seek, gust, cleave, orbit, pulse, pool };

struct WeaponLevel {
    float damage = 0;
    Time cooldown = one_second;
    int amount = 1;
    float radius = 0;
};

struct WeaponDef {
    std::string id;
    Motion motion = Motion::seek;
    std::vector<WeaponLevel> levels;
    float push = 0;
    float range = 0;
    float speed = 0;
    Time lasts = 0;
    Time interval = 0;
    Time stagger = 0;
    float spread_degrees = 0;
    float turn_rate = 0;
    int pierce = 1;
};

enum class Boon : std::uint8_t {
    damage,
    cooldown,
    area,
    amount,
    critical,
    armour,
    health,
    regeneration,
    speed,
    pickup,
    xp,
    luck
};
inline constexpr std::size_t boon_count = 12;
/// Cooldown and damage taken can fall by this share and no more, whatever a mod stacks.
inline constexpr float most_reduction = 0.9F;
const std::vector<std::string>& boon_names();

struct CharmDef {
    std::string id;
    Boon boon = Boon::damage;
    std::vector<float> levels;  ///< The whole bonus at each level.
};

struct Arsenal {
    std::vector<WeaponDef> weapons;
    std::vector<CharmDef> charms;
};

class Value;
Arsenal read_arsenal(const Value& root);

}  // namespace gwimun::content
