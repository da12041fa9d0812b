#pragma once

#include <array>
#include <string>
#include <vector>

#include "core/colour.hpp"
#include "core/id.hpp"
#include "core/time.hpp"

// The monsters of both modes. data/bestiary.toml, named.toml and boss.toml explain each field.
namespace gwimun::content {

enum class Rank : std::uint8_t { low, medium, high, named, boss, special };
inline constexpr std::size_t rank_count = 6;
inline constexpr std::size_t ordinary_ranks = 3;
inline constexpr std::size_t named_tiers = 3;
const char* name_of(Rank rank);

struct Stats {
    int health = 1;
    int damage = 0;
    float speed = 0;
    float radius = 1;
    int xp = 0;
    float push_taken = 1;
};

/// Stand still, then go straight and fast: a dart, hop, surge or lunge.
struct RushDef {
    float range = 0;  ///< 0 for those that never rush.
    Time windup = 0;
    Time lasts = 0;
    Time cooldown = 0;
    float speed_factor = 1;
};

struct SlowDef {
    float speed_factor = 1;
    Time lasts = 0;
};

/// How a body moves and what its touch does.
struct Manner {
    float weight = 1;
    float flank_degrees = 0;
    bool glides = false;
    bool swims = false;
    bool fades = false;
    bool blocks_shots = false;
    RushDef rush;
    SlowDef slow;
};

struct FamilyDef {
    std::string id;
    Colour colour;
    Manner manner;
};

/// Those from `charge` on are carried out by combat/sorcery.
enum class MoveKind : std::uint8_t {
    volley,
    pounce,
    rain,
    roar,
    charge,
    pool,
    snare,
    ambush,
    surface,
    gaze,
    conjure,
    swipe
};

/// What a move is made of, which is how it looks and sounds.
enum class Element : std::uint8_t { fire, force, frost, dark, shadow, charm, wood, water };
inline constexpr std::array element_names{"fire", "force", "frost", "dark", "shadow", "charm", "wood", "water"};

/// The distance at which a move is favoured.
enum class Distance : std::uint8_t { any, close, middle, distant };

/// The heights that a shot fills. The Field is flat and ignores it.
enum class Band : std::uint8_t { knee, chest };

struct MoveDef {
    std::string id;
    MoveKind kind = MoveKind::volley;
    float range = 0;
    Time windup = 0;
    Time cooldown = 0;
    Time rest = 0;
    int damage = 0;
    int from_phase = 0;
    int count = 1;  ///< Shots in a volley, marks in a rain, monsters that a roar calls.
    int repeats = 1;
    Time interval = 0;
    float radius = 0;

    float arc_degrees = 0;
    float jitter_degrees = 0;
    float turn_degrees = 0;
    float shot_speed = 0;
    Time shot_life = 0;
    Band band = Band::chest;

    float scatter = 0;
    Time delay = 0;  ///< From release to landing.
    Time burns = 0;

    bool signature = false;
    Element element = Element::fire;
    Distance favours = Distance::any;
    float damage_factor = 1;  ///< A named's `damage` is this times its tier's projectile damage.
    SlowDef slow;
    Time lasts = 0;    ///< A pool, what is conjured, or the stun of a charge that meets a wall.
    Time holds = 0;    ///< A freeze, root or charm.
    Time sets_in = 0;  ///< Of standing still in a pool, before it holds.
    Time blinds = 0;
    float reach = 0;  ///< How far a charge runs past its target, things are conjured from it, or claws lunge.
    float wave = 0;   ///< The radius of a charge's shockwave.
    float rage_size = 1;
    int rage_count = 0;
    Index calls = no_index;  ///< The breed that it conjures.

    std::vector<int> chain;  ///< How many times running it is used, in each phase. Empty for a move that never chains.
    Time winded = 0;         ///< After a whole chain has missed.
};

/// What sets one named apart, beside its moves. Speeds are factors of the player's walk.
struct Traits {
    float shield = 0;  ///< A share of its health, on top of it.
    float in_water = 0;
    float sprint = 0;
    Time sprint_lasts = 0;
    Time sprint_rests = 0;
    Time hop = 0;  ///< From one to the next.
    bool keeps_range = false;
};

/// Everything about one kind of monster at one rank or tier.
struct Breed {
    std::string kind;  ///< A family's, a named's or the boss's id.
    std::string sprite;
    std::string voice;  ///< The family whose sounds it makes. The boss has its own.
    Rank rank = Rank::low;
    Stats stats;
    Colour colour;
    Manner manner;
    std::vector<MoveDef> moves;
    float keep_distance = 0;
    Traits traits;
    bool conjured = false;  ///< A double or a tree. It goes when its time is up or its maker falls, and is no kill.
    Colour tint{};          ///< Multiplies the looks that a named has borrowed.

    /// The key of its texts.
    const std::string& name() const { return rank == Rank::named ? kind : sprite; }
    bool rooted() const { return conjured && stats.speed == 0; }
    bool elite() const { return rank == Rank::named || rank == Rank::boss; }
};

struct NamedRules {
    std::vector<Time> spawn_times;
    int per_wave = 0;
    float spawn_distance = 0;
    Time return_after = 0;
    Index roster_size = 0;
    float rage_below = 0;
    float rage_cooldowns = 1;
    float close_within = 0;
    float distant_from = 0;
    Time breaks_after = 0;
    Time hold_immunity = 0;
    float charm_pull = 0;
};

struct PhaseDef {
    float below = 1;  ///< Share of health at which it begins.
    float ring_radius = 0;
    Colour light;
};

struct BossRules {
    Time arrives = 0;
    float spawn_distance = 0;
    std::vector<PhaseDef> phases;
    float ring_start = 0;
    float ring_speed = 0;
    int burn_damage = 0;
    float winded_damage = 1;
    Time gloats = 0;
    Time phase_roar = 0;
};

/// data/toad.toml explains each field.
struct ToadDef {
    Index breed = no_index;
    float swells_within = 0;
    Time swells = 0;
    float blast_radius = 0;
    int to_monsters = 0;
};

struct Bestiary {
    std::vector<FamilyDef> families;
    std::vector<Breed> breeds;  ///< Families by rank, the named by tier, the special ones, then the boss.
    NamedRules named;
    BossRules boss;
    ToadDef toad;

    static Index ordinary(Index family, Rank rank) { return family * Index{ordinary_ranks} + static_cast<Index>(rank); }
    Index named_breed(Index member, Index tier) const {
        return static_cast<Index>(families.size() * ordinary_ranks + member * named_tiers + tier);
    }
    Index toad_breed() const { return toad.breed; }
    Index boss_breed() const { return static_cast<Index>(breeds.size() - 1); }
};

class Value;
Bestiary read_bestiary(const Value& root);

}  // namespace gwimun::content
