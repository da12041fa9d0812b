#pragma once

#include "combat/schedule.hpp"
#include "station/input.hpp"
#include "station/parts.hpp"

// Everything that changes in a run of the Station. A copy of it is a checkpoint.
namespace gwimun::station {

enum class Faction : std::uint8_t { living, spirits };

/// Something that the use key works on.
struct Target {
    enum class Kind : std::uint8_t { none, door, fixture, pickup, ally, crate };

    Kind kind = Kind::none;
    Index index = 0;  ///< Of an opening, a fixture, a pick-up or a crate; for the ally, her id.
    GWIMUN_STATE(kind, index)
    friend bool operator==(Target, Target) = default;
};

/// On real time, which is ticks times `one_tick`.
struct Warp {
    Spell spell;
    Time ready_at = 0;
    float depth = 0;  ///< Eases from 0 to 1 and back.
    GWIMUN_STATE(spell, ready_at, depth)
};

/// Presses that came early, each kept until this time on the player's clock.
struct Wishes {
    Time jump = -never;
    Time fire = -never;
    Time reload = -never;
    Time shove = -never;
    GWIMUN_STATE(jump, fire, reload, shove)
};

struct Legs {
    bool crouched = false;
    bool sprinting = false;
    bool winded = false;  ///< Out of stamina, and unable to sprint until some is back.
    float stamina = 1;
    Time grounded_at = 0;
    Time sprinted_at = -never;
    combat::Slow slow;
    GWIMUN_STATE(crouched, sprinting, winded, stamina, grounded_at, sprinted_at, slow)
};

/// A wound being dressed, on the player's clock. The bandage or kit is spent only at the end.
struct Dressing {
    bool going = false;
    Item with{};
    Spell spell;
    GWIMUN_STATE(going, with, spell)
};

struct Player {
    Body body;
    Health health;
    Combat combat;
    Inventory inventory;
    Legs legs;
    Wishes wishes;
    Warp warp;
    Look look;
    bool flashlight = false;  ///< Whether it is on.
    Target focus;
    Time held_for = 0;  ///< How long the use key has been at work on the focus.
    Time heals_at = 0;
    Dressing dressing;
    GWIMUN_STATE(body, health, combat, inventory, legs, wishes, warp, look, flashlight, focus, held_for, heals_at,
                 dressing)

    Look aim() const { return look + combat.recoil; }
};

/// What an actor is doing, for its `spell`.
enum class Doing : std::uint8_t {
    going,
    gathering,  ///< Still, before a rush.
    rushing,
    winding_up,
    striking,
    recovering,
    flinching,
    swelling,  ///< A toad, which bursts at the spell's end.
    dying,     ///< A corpse, which is removed at the spell's end.
    caged,     ///< The shaman, until she is freed.
    downed,    ///< The shaman, in place of death.
    mist,      ///< The Tiger between halls. Nothing touches it.
    forming,   ///< The Tiger, coming out of the mist.
};

/// A monster or the shaman, on the world's clock.
struct Actor {
    Id id{};
    Faction faction = Faction::spirits;
    Index breed = no_index;  ///< The shaman has none.
    Index shape = 0;         ///< Among the rules' `bodies`.
    Body body;
    float yaw = 0;
    Health health;
    Pose pose;
    Doing doing = Doing::going;
    Spell spell;
    Senses senses;
    Route route;
    combat::Mind mind;         ///< Empty unless it is a named or the Tiger.
    Vec2 shoved;               ///< A speed that dies away.
    Index batters = no_index;  ///< The door that its blow is meant for.
    Time ready_at = 0;         ///< For its next rush or talisman.
    Time met_at = 0;           ///< When it was last near the player.
    bool budgeted = false;     ///< It came out of the director's budget, and goes back into it if it strays.
    GWIMUN_STATE(id, faction, breed, shape, body, yaw, health, pose, doing, spell, senses, route, mind, shoved, batters,
                 ready_at, met_at, budgeted)

    /// Whether it can be hit and bumped into.
    bool present() const { return doing < Doing::dying || doing == Doing::forming; }
    bool hostile() const { return faction == Faction::spirits && health.alive(); }
};

/// The shaman's talisman has no breed.
using combat::Origin;

/// A monster's flame, or a talisman.
struct Missile {
    Origin origin;
    Vec3 at;
    Vec3 velocity;
    float radius = 0;
    Time ends = 0;
    GWIMUN_STATE(origin, at, velocity, radius, ends)
};

/// Floor that is about to be struck, or is burning.
struct Mark {
    Origin origin;
    Vec3 at;
    float radius = 0;
    Spell falls;
    bool landed = false;
    GWIMUN_STATE(origin, at, radius, falls, landed)
};

struct Grenade {
    Vec3 at;
    Vec3 velocity;
    float flown = 0;
    Time explodes_at = 0;
    GWIMUN_STATE(at, velocity, flown, explodes_at)
};

/// It stays in the list with a count of 0 once it is taken.
struct Pickup {
    content::Stack stack;
    Vec3 at;
    float yaw = 0;
    GWIMUN_STATE(stack, at, yaw)
};

/// One for each opening of the building, whether it moves or not.
struct Door {
    float open = 0;  ///< A leaf's degrees, positive into `rooms[1]`. From 0 to 1 for the shutter and the lift's.
    float wanted = 0;
    bool locked = false;
    int blows = 0;
    Time warded_until = -never;
    Time broken_at = never;  ///< A window's glass.
    GWIMUN_STATE(open, wanted, locked, blows, warded_until, broken_at)

    bool shut() const { return open == 0; }
    bool broken() const { return broken_at != never; }
};

/// One for each fixture of the building.
struct Fixture {
    Time used_at = never;    ///< The last time, on the world's clock. A used locker is empty, and a used seal burnt.
    Time broken_at = never;  ///< A camera or a gas cylinder.
    Time worked = 0;         ///< Of a search that was broken off.
    int uses = 0;            ///< The points that a bed has healed.
    float notice = 0;        ///< Rises to 1 while a camera has the player in view.
    std::vector<content::Stack> holds;  ///< What the seed has put in a stash.
    GWIMUN_STATE(used_at, broken_at, worked, uses, notice, holds)

    bool used() const { return used_at != never; }
    bool broken() const { return broken_at != never; }
};

struct Lift {
    float y = 0;  ///< Of the car's floor.
    float was = 0;
    Index landing = no_index;  ///< The opening where it stands, or last stood.
    bool moving = false;
    std::vector<Index> calls;  ///< Openings, in the order asked for.
    Time closes_at = 0;
    GWIMUN_STATE(y, was, landing, moving, calls, closes_at)
};

/// Each is also the text `station.objectives.NAME`.
enum class Objective : std::uint8_t {
    flashlight,
    duty_key,
    lobby_locker,
    fuses,
    generator,
    hold_out,
    rifle,
    code,
    armoury,
    shaman,
    seals,
    tiger,
    shutter,
    leave
};
inline constexpr std::array objective_names{"flashlight", "duty_key", "lobby_locker", "fuses",   "generator",
                                            "hold_out",   "rifle",    "code",         "armoury", "shaman",
                                            "seals",      "tiger",    "shutter",      "leave"};
inline constexpr int mission_count = 5;

struct Missions {
    std::array<bool, objective_names.size()> done{};
    int finished = 0;       ///< How many of the five, counted from the first.
    Time power_at = never;  ///< When the generator catches.
    int code = 0;           ///< Four digits.
    bool code_read = false;
    bool tiger_slain = false;
    GWIMUN_STATE(done, finished, power_at, code, code_read, tiger_slain)

    bool has(Objective objective) const { return done.at(static_cast<std::size_t>(objective)); }
};

struct Director {
    enum class Mood : std::uint8_t { rest, build, hold, fade };

    Random random;
    Mood mood = Mood::rest;
    Spell spell;
    float stress = 0;  ///< From 0 to 1, at which a build-up peaks.
    int wave_left = 0;
    Time spawns_at = 0;
    std::array<int, content::ordinary_ranks> sent{};
    combat::Schedule schedule;
    std::vector<Index> waiting;  ///< Named and summoned breeds that have yet to find an unseen way in.
    int toads_sent = 0;
    Time toad_at = 0;
    GWIMUN_STATE(random, mood, spell, stress, wave_left, spawns_at, sent, schedule, waiting, toads_sent, toad_at)
};

enum class Outcome : std::uint8_t { playing, cleared, died };

/// What hurt a monster: a gun, in their order, or else one of these.
enum class Weapon : std::uint8_t { pistol, rifle, shotgun, sniper, launcher, shove, talisman, toad, gas };
inline constexpr std::array weapon_names{"pistol", "rifle",    "shotgun", "sniper", "launcher",
                                         "shove",  "talisman", "toad",    "gas"};

/// A grenade, a toad or a gas cylinder that is about to go off.
struct Blast {
    Weapon weapon{};
    Vec3 at;
    Time due = 0;
    float full_radius = 0;
    float radius = 0;  ///< Where the damage has fallen to nothing.
    float to_monsters = 0;
    float to_living = 0;
    Id source = Id::player;
    Index breed = no_index;
    GWIMUN_STATE(weapon, at, due, full_radius, radius, to_monsters, to_living, source, breed)
};

struct Security {
    Spell alarm;
    Index raised_by = no_index;  ///< A camera's fixture.
    Index feed = no_index;       ///< The camera that the player is looking through.
    GWIMUN_STATE(alarm, raised_by, feed)
};

/// Supplies that have been dropped in Endless.
struct Crate {
    Vec3 at;
    float yaw = 0;
    Time landed_at = 0;
    Time opened_at = never;
    std::vector<content::Stack> holds;
    GWIMUN_STATE(at, yaw, landed_at, opened_at, holds)
};

enum class Modifier : std::uint8_t { none, blackout, flood, alarms };
inline constexpr std::array modifier_names{"none", "blackout", "flood", "alarms"};

struct Endless {
    Random random;
    int round = 0;  ///< How many times the Tiger has been sent.
    Modifier modifier = Modifier::none;
    Time named_at = never;
    Time crate_at = never;
    std::vector<Crate> crates;
    std::int64_t score = 0;
    GWIMUN_STATE(random, round, modifier, named_at, crate_at, crates, score)
};

struct Tally {
    Outcome outcome = Outcome::playing;
    Index killed_by = no_index;             ///< A breed, or none for the player's own grenade or a gas cylinder.
    Weapon killed_with = Weapon::launcher;  ///< Which of those two.
    int kills = 0;
    int headshots = 0;
    int shots = 0;
    int hits = 0;  ///< Shots that hurt something.
    int warps = 0;
    std::array<std::int64_t, weapon_names.size()> damage{};
    int named_slain = 0;
    int tigers_slain = 0;
    int searched = 0;
    int crafted = 0;
    GWIMUN_STATE(outcome, killed_by, killed_with, kills, headshots, shots, hits, warps, damage, named_slain,
                 tigers_slain, searched, crafted)
};

struct State {
    RunConfig config;
    std::int64_t ticks = 0;
    Clocks clocks;
    Player player;
    std::vector<Actor> actors;  ///< In order of id.
    std::vector<Missile> missiles;
    std::vector<Mark> marks;
    combat::Sorcery sorcery;  ///< In px, but for its heights.
    std::vector<Grenade> grenades;
    std::vector<Blast> blasts;
    std::vector<Pickup> pickups;
    std::vector<Door> doors;
    std::vector<Fixture> fixtures;
    std::vector<std::uint8_t> switched_on;  ///< For each room.
    std::vector<std::uint8_t> visited;      ///< Likewise.
    Security security;
    Endless endless;
    Lift lift;
    Missions missions;
    Director director;
    Tally tally;
    Random spread;
    Random whims;
    std::uint32_t last_id = 0;
    GWIMUN_STATE(config, ticks, clocks, player, actors, missiles, marks, sorcery, grenades, blasts, pickups, doors,
                 fixtures, switched_on, visited, security, endless, lift, missions, director, tally, spread, whims,
                 last_id)
};

}  // namespace gwimun::station
