#pragma once

#include <array>
#include <string>
#include <vector>

#include "core/id.hpp"
#include "core/time.hpp"

// What the player can carry and find in the Field. data/weapons.toml, charms.toml and finds.toml explain each field.
namespace gwimun::content {

enum class Motion : std::uint8_t {
    seek,
    gust,
    cleave,
    orbit,
    pulse,
    pool,
    chain,
    scatter,
    sweep,
    trail,
    snipe,
    turret
};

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
    float blast = 0;
    float heals = 0;
    bool pulls = false;
    Index evolution = no_index;
    bool locked = false;
};

/// What a weapon becomes, on the level after its last.
struct EvolutionDef {
    WeaponDef form;  ///< It has one level.
    Index charm = 0;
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
    bool locked = false;
};

struct ChoicesDef {
    int rerolls = 0;
    int skips = 0;
    int banishes = 0;
    float skip_refund = 0;
    float pair_weight = 1;
};

enum class Spoil : std::uint8_t { gem, potion, gathering, reroll };

/// How often jars or shrines are set down, and how many may stand.
struct SupplyDef {
    Time every = one_second;
    std::size_t most = 0;
    float reach = 0;
};

struct BlessingDef {
    Index charm = 0;
    float bonus = 0;
};

struct FindsDef {
    float margin = 0;
    float chest_reach = 0;
    SupplyDef jars;
    std::array<float, 4> spoils{};  ///< The weight of each Spoil.
    float gem_share = 0;
    SupplyDef shrines;
    Time prayer = one_second;
    Time blessing_lasts = one_second;
    std::vector<BlessingDef> blessings;
};

struct Arsenal {
    std::vector<WeaponDef> weapons;
    std::vector<CharmDef> charms;
    std::vector<EvolutionDef> evolutions;
    ChoicesDef choices;
    FindsDef finds;

    /// The weapon itself or, past its last level, its evolution.
    const WeaponDef& form(Index weapon, int level) const {
        const WeaponDef& def = weapons[weapon];
        return is_evolved(weapon, level) ? evolutions[def.evolution].form : def;
    }
    bool is_evolved(Index weapon, int level) const {
        return weapons[weapon].evolution != no_index && level > std::ssize(weapons[weapon].levels);
    }
};

class Value;
Arsenal read_arsenal(const Value& root);

}  // namespace gwimun::content
