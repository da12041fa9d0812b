#pragma once

#include "combat/schedule.hpp"
#include "combat/sorcery.hpp"
#include "content/arsenal.hpp"
#include "field/events.hpp"
#include "field/horde.hpp"

namespace gwimun::field {

struct Player {
    Vec2 position;
    Vec2 moved;
    Vec2 facing{0, 1};
    Vec2 aim;
    float health = 0;
    Time grace_until = 0;
    Time dash_until = 0;
    Time dash_ready_at = 0;
    combat::Slow slow;
    GWIMUN_STATE(position, moved, facing, aim, health, grace_until, dash_until, dash_ready_at, slow)
};

/// The hero's own rule.
struct GiftState {
    Time filled = 0;  ///< Toward the hero's `fills`.
    Time until = 0;   ///< It is awake until then, on the player's clock.
    GWIMUN_STATE(filled, until)
};

struct WeaponSlot {
    Index weapon = 0;
    int level = 1;  ///< Past its last, it has evolved.
    Time ready_at = 0;
    int blows_left = 0;
    Time blow_at = 0;
    float degrees = 0;  ///< The aim of the present use, or how far an orbit has turned.
    Time gained_at = 0;
    std::int64_t damage_dealt = 0;
    GWIMUN_STATE(weapon, level, ready_at, blows_left, blow_at, degrees, gained_at, damage_dealt)
};

struct CharmSlot {
    Index charm = 0;
    int level = 1;
    GWIMUN_STATE(charm, level)
};

/// How the player has grown.
struct Build {
    int level = 1;
    float xp = 0;  ///< Toward the next level.
    int picks_owed = 0;
    std::vector<Card> offer;  ///< While there is one, the world waits.
    std::vector<WeaponSlot> weapons;
    std::vector<CharmSlot> charms;
    std::array<float, content::boon_count> perks{};  ///< What the profile brought.
    std::array<float, content::boon_count> boons{};  ///< The sum of those, the charms and the blessing.
    std::vector<Card> banished;
    int rerolls_spent = 0;  ///< Less those found in jars.
    int skips_spent = 0;
    Index blessing = no_index;
    Time blessed_until = 0;
    GWIMUN_STATE(level, xp, picks_owed, offer, weapons, charms, perks, boons, banished, rerolls_spent, skips_spent,
                 blessing, blessed_until)

    float boon(content::Boon which) const { return boons.at(static_cast<std::size_t>(which)); }
};

/// Something of the player's that lasts: a shot, flame, pool, knot, pole, swing or bolt.
struct Blow {
    Index slot = 0;
    Vec2 position;
    Vec2 moved;
    Vec2 velocity;
    float radius = 0;
    float damage = 0;
    float degrees = 0;  ///< Its place in an orbit, or the middle of a swing.
    int pierce_left = 0;
    int number = 0;  ///< Among the blows of one use, from 0.
    Vec2 tether;     ///< From a knot to the one before it, or the way that a pole last shot.
    Time born = 0;
    Time lands_at = 0;  ///< A thrown blow is harmless until then.
    Time ends = 0;
    Time rearms_at = never;  ///< When it may hit again those it has hit.
    Id target{};
    std::vector<Id> struck;  ///< Sorted.
    GWIMUN_STATE(slot, position, moved, velocity, radius, damage, degrees, pierce_left, number, tether, born, lands_at,
                 ends, rearms_at, target, struck)
};

using combat::Origin;

struct Shot {
    Origin origin;
    Vec2 position;
    Vec2 velocity;
    Time ends = 0;
    GWIMUN_STATE(origin, position, velocity, ends)
};

struct Mark {
    Origin origin;
    Vec2 position;
    Time born = 0;
    Time lands_at = 0;
    bool landed = false;
    GWIMUN_STATE(origin, position, born, lands_at, landed)
};

/// A toad that is about to burst. It goes where the toad goes, and outlives it.
struct Fuse {
    Id toad{};
    Vec2 position;
    Vec2 heading;
    Time lit_at = 0;
    Time bursts_at = 0;
    GWIMUN_STATE(toad, position, heading, lit_at, bursts_at)
};

/// The boss's ring of fire; there is none while the radius is 0.
struct FireRing {
    Id owner{};
    Vec2 centre;
    float radius = 0;
    float closes_to = 0;
    GWIMUN_STATE(owner, centre, radius, closes_to)
};

/// A named monster or the boss: a row of the horde, with a mind.
struct Elite {
    Id id{};
    combat::Mind mind;
    Time last_seen = 0;
    bool approaching = true;
    Time entrance_ends = 0;  ///< Its mind waits until then.
    GWIMUN_STATE(id, mind, last_seen, approaching, entrance_ends)
};

struct Gem {
    Vec2 position;
    Vec2 moved;
    std::int64_t xp = 0;
    float speed = 0;  ///< Above 0 once it flies to the player.
    GWIMUN_STATE(position, moved, xp, speed)
};

/// A chest, jar or shrine. Once used it stays a moment, so that the view can show it open.
struct Find {
    enum class Kind : std::uint8_t { chest, jar, shrine };

    Kind kind = Kind::jar;
    Vec2 position;
    Time born = 0;
    Time prayed = 0;  ///< How long she has stood at a shrine.
    Time used_at = never;
    Card prize{};  ///< What a chest held.
    GWIMUN_STATE(kind, position, born, prayed, used_at, prize)

    bool used() const { return used_at != never; }
};

struct Drops {
    std::vector<Gem> gems;
    std::vector<Vec2> potions;
    std::int64_t xp_dropped = 0;
    std::int64_t xp_taken = 0;
    std::vector<Find> finds;
    Time last_jar = 0;
    Time last_shrine = 0;
    GWIMUN_STATE(gems, potions, xp_dropped, xp_taken, finds, last_jar, last_shrine)
};

struct Spawner {
    std::uint32_t ids_used = 0;
    float owed = 0;  ///< Monsters that the wave has yet to add.
    float toads_owed = 0;
    Index surges_sent = 0;
    combat::Schedule schedule;
    GWIMUN_STATE(ids_used, owed, toads_owed, surges_sent, schedule)
};

/// In a run of the Field, this never changes.
struct Parade {
    Time head_start = 0;  ///< Of a staged run, over the run clock.
    int cycle = 0;
    Time cycle_began = 0;
    float zoom = 1;
    Index largest_host = 0;
    Vec2 spot;  ///< She has kept near it since `stays_since`.
    Time stays_since = 0;
    GWIMUN_STATE(head_start, cycle, cycle_began, zoom, largest_host, spot, stays_since)
};

struct Dice {
    Random spawns;
    Random minds;
    Random hits;
    Random drops;
    Random cards;
    GWIMUN_STATE(spawns, minds, hits, drops, cards)
};

enum class Outcome : std::uint8_t { undecided, cleared, died };

struct Tally {
    Outcome outcome = Outcome::undecided;
    int kills = 0;
    int named_kills = 0;
    Index last_hurt_by = 0;  ///< A breed.
    GWIMUN_STATE(outcome, kills, named_kills, last_hurt_by)
};

/// Everything that changes in a run.
struct State {
    Clocks clocks;
    Parade parade;
    Dice dice;
    Player player;
    GiftState gift;
    Build build;
    Horde horde;
    std::vector<Elite> elites;
    std::vector<Blow> blows;
    std::vector<Shot> shots;
    std::vector<Mark> marks;
    std::vector<Fuse> fuses;
    FireRing ring;
    combat::Sorcery sorcery;
    Drops drops;
    Spawner spawner;
    Tally tally;
    GWIMUN_STATE(clocks, parade, dice, player, gift, build, horde, elites, blows, shots, marks, fuses, ring, sorcery,
                 drops, spawner, tally)
};

}  // namespace gwimun::field
