#pragma once

#include <memory>

#include "content/bestiary.hpp"
#include "content/difficulty.hpp"
#include "content/station/building.hpp"

// The Station's numbers, in metres. data/station.toml, station_guns.toml and station_bodies.toml explain each field.
namespace gwimun::content {

/// The bestiary's distances are in the Field's px.
inline constexpr float px_per_metre = 40;

enum class HitZone : std::uint8_t { head, body, limb };

enum class Clip : std::uint8_t { idle, move, windup, strike, flinch, death, leap, roar };
inline constexpr std::array clip_names{"idle", "move", "windup", "strike", "flinch", "death", "leap", "roar"};
inline constexpr std::size_t keyed_clips = 5;  ///< Those with hit capsules of their own.

/// A creature's size and hit capsules. Its model is assets/models/creatures/ID.glb.
struct BodyDef {
    struct Part {
        HitZone zone = HitZone::body;
        float radius = 0;
    };
    using Key = std::vector<Vec3>;  ///< Both ends of each part.

    std::string id;
    float scale = 1;
    float height = 0;
    float stride = 1;
    std::vector<Part> parts;  ///< The head, the trunk, then any others.
    std::array<std::vector<Key>, keyed_clips> keys;
    float reach = 0;  ///< No capsule ever goes further than this from the middle of its height.
};

struct GunDef {
    int damage = 0;
    int pellets = 1;
    float head_factor = 1;
    int pierces = 1;
    Time interval = 0;
    bool automatic = false;
    int magazine = 1;
    int most_reserve = 0;
    bool by_the_shell = false;
    Time reload = 0;
    Time reload_empty = 0;
    Time draw = 0;
    Time aim_time = 0;
    float zoom = 1;
    float falloff_from = 0;
    float falloff_to = 0;
    float falloff_share = 1;
    float range = 0;
    float hip_spread = 0;  ///< Degrees from the aim to the edge of the cone.
    float aimed_spread = 0;
    float bloom = 0;
    float most_bloom = 0;
    std::vector<Look> recoil;
    float noise = 0;
};

struct HandlingRules {
    float limb_factor = 1;
    float moving_spread = 0;
    float crouched_spread_factor = 1;
    float bloom_recovery = 0;
    float recoil_recovery = 0;
    Time recovery_delay = 0;
    Time sprint_to_fire = 0;
    Time shell_start = 0;
    Time shell_end = 0;
    int shove_damage = 0;
    float shove_reach = 0;
    float shove_speed = 0;
    Time shove_lasts = 0;
};

struct GrenadeRules {
    float speed = 0;
    float gravity = 0;
    float arms_after = 0;
    float bounce = 0;
    Time fuse = 0;
    float full_radius = 0;
    float radius = 0;
    float self_share = 0;
    float noise = 0;
};

struct OfficerRules {
    int health = 1;
    int regenerates_to = 0;
    Time regeneration_interval = 0;
    Time grace = 0;
    int attack = 0;
    int defence = 0;
    int first_aid = 0;
    std::vector<Stack> starts_with;
    float radius = 0;
    float height = 0;
    float crouched_height = 0;
    float brow = 0;  ///< From the eye to the top of the head.
    float reach = 0;
    float walk = 0;
    float backwards = 0;
    float sprint = 0;
    float crouch = 0;
    float aiming_factor = 1;
    float wading_factor = 1;
    float acceleration = 0;
    float air_acceleration = 0;
    Time stamina = 0;
    float stamina_recovery = 0;
    float jump_height = 0;
    float gravity = 0;
    Time coyote = 0;
    Time buffer = 0;
    float step_length = 0;
};

struct WarpRules {
    Time lasts = 0;
    Time eases = 0;
    Time cooldown = 0;
    float world = 1;
    float player = 1;
};

struct SenseRules {
    float crouch_noise = 0;
    float walk_noise = 0;
    float sprint_noise = 0;
    float door_noise = 0;
    float door_cost = 0;
    float sight_lit = 0;
    float sight_dark = 0;
    float sight_flashlight = 0;
    float crouched_factor = 1;
    float cone_degrees = 0;
    Time notices_in = 0;
    Time loses_after = 0;
    Time searches_for = 0;
};

/// What the Station adds to a rank of the bestiary.
struct RankRules {
    int defence = 0;
    Time windup = 0;
    int staggered_by = 0;
    float radius = 0;
    float reach = 0;
};

struct MonsterRules {
    std::array<RankRules, rank_count> ranks;
    Time strike = 0;
    Time recovery = 0;
    Time flinch = 0;
    Time corpse = 0;
    float lunge_speed = 0;
    float prowl_factor = 1;
    int blows_to_break_in = 1;

    const RankRules& of(Rank rank) const { return ranks.at(static_cast<std::size_t>(rank)); }
};

struct DirectorRules {
    Time quiet_start = 0;
    Time ramp = 0;
    Vec2 most_alive;  ///< These five pairs hold a value at the start and at the end of the ramp.
    Vec2 attackers;
    Vec2 gap_seconds;
    Vec2 rest_seconds;
    Vec2 wave;
    Time hold = 0;
    Time longest_fade = 0;
    float peak_damage = 0;
    std::array<int, ordinary_ranks> budget{};
    std::array<Time, ordinary_ranks> from{};
    Time straggler_gap = 0;
    float nearest = 0;
    float named_distance = 0;
    int nearly_dry = 0;
    int mercy_rounds = 0;
};

struct TigerRules {
    float health_share = 1;
    float seal_share = 0;
    float summon_share = 0;
    float mark_share = 1;
    float mist_speed = 0;
    Time patience = 0;
    Time forms_in = 0;
};

struct AllyRules {
    int health = 1;
    int damage = 0;
    Time interval = 0;
    float range = 0;
    float speed = 0;
    float talisman_speed = 0;
    Time gets_up_after = 0;
};

struct WorksRules {
    float door_speed = 0;
    Time lift_doors = 0;
    Time lift_waits = 0;
    float lift_speed = 0;
    Time shutter_rises = 0;
    int fuses = 0;
    Time generator_starts = 0;
    Time short_hold = 0;
    Time long_hold = 0;
};

struct DifficultyDef {
    float damage_taken = 1;
    float supply = 1;
    float budget = 1;
    bool checkpoints = true;
    bool bag_pauses = true;
};

// Each has a header of its own, so that only what plays by it compiles it.
struct BagRules;
struct EndlessRules;
struct ScavengingRules;
struct SecurityRules;
struct ToadRules;

struct StationRules {
    Building building;
    std::array<GunDef, gun_count> guns;
    HandlingRules handling;
    GrenadeRules grenade;
    OfficerRules player;
    WarpRules warp;
    SenseRules senses;
    MonsterRules monsters;
    DirectorRules director;
    TigerRules tiger;
    AllyRules ally;
    WorksRules works;
    std::vector<BodyDef> bodies;
    std::vector<Index> body_of_breed;
    Index ally_body = 0;
    float signature_scale = 1;
    std::array<DifficultyDef, difficulty_names.size()> difficulties{};
    std::shared_ptr<const BagRules> bag;
    std::shared_ptr<const ScavengingRules> scavenging;
    std::shared_ptr<const SecurityRules> security;
    std::shared_ptr<const ToadRules> toad;
    std::shared_ptr<const EndlessRules> endless;

    const GunDef& gun(Gun which) const { return guns.at(slot(which)); }
};

StationRules read_station(const Value& station, const Bestiary& bestiary);

}  // namespace gwimun::content
