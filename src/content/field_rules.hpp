#pragma once

#include <array>
#include <vector>

#include "content/arsenal.hpp"
#include "content/bestiary.hpp"
#include "content/difficulty.hpp"

// The Field's player, growth and waves. data/field.toml, waves.toml and difficulties.toml explain each field.
namespace gwimun::content {

struct PlayerDef {
    float health = 0;
    float speed = 0;
    float radius = 0;
    Time grace = 0;
    float critical_chance = 0;
    float critical_factor = 1;
    float pickup_range = 0;
    float dash_speed = 0;
    Time dash_lasts = 0;
    Time dash_cooldown = 0;
    Index weapon = 0;
};

struct GrowthDef {
    std::vector<int> xp_to_next;
    int xp_step_after = 0;
    std::size_t cards = 0;
    std::size_t weapon_slots = 0;
    std::size_t charm_slots = 0;
    float new_weapon_weight = 0;
    float weapon_weight = 0;
    float new_charm_weight = 0;
    float charm_weight = 0;
    float meal_heals = 0;
};

struct DropsDef {
    std::size_t most_gems = 0;
    float gem_speed = 0;
    float gem_acceleration = 0;
    float potion_heals = 0;
    float potion_reach = 0;
    std::array<float, ordinary_ranks> potion_chance{};
    std::size_t most_potions = 0;
    float potion_range = 0;
};

struct EntranceDef {
    float distance = 0;
    Time leap = 0;
    Time crouch = 0;
    Time roar = 0;
};

struct CrowdDef {
    std::size_t most_monsters = 0;
    float spawn_margin = 0;
    float stray_margin = 0;
    float ahead_degrees = 0;
    float separation = 0;
    float stall_overlap = 0;
    float touch_share = 0;
    float flank_until = 0;
    float wading_factor = 0;
    float stampede_factor = 0;
    Time stampede_lasts = 0;
};

struct WaveDef {
    Time from = 0;
    float per_second = 0;
    std::size_t most_alive = 0;
    std::vector<Index> families;
    std::array<float, ordinary_ranks> ranks{};
    float toads_per_minute = 0;
};

enum class Shape : std::uint8_t { ring, wall, stampede };

struct SurgeDef {
    Time at = 0;
    Shape shape = Shape::ring;
    Index breed = 0;
    int count = 0;
};

struct FieldDifficulty {
    float damage_taken = 1;
    float monster_health = 1;
    float elite_health = 1;
    float crowd = 1;
    float potions = 1;
};

struct FieldRules {
    PlayerDef player;
    GrowthDef growth;
    DropsDef drops;
    EntranceDef entrance;
    CrowdDef crowd;
    std::vector<WaveDef> waves;    ///< By time.
    std::vector<SurgeDef> surges;  ///< By time.
    std::array<FieldDifficulty, difficulty_names.size()> difficulties{};
};

FieldRules read_field_rules(const Value& field, const Bestiary& bestiary, const Arsenal& arsenal);

}  // namespace gwimun::content
