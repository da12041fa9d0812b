#pragma once

#include <optional>

#include <vector>

#include "content/bestiary.hpp"
#include "core/random.hpp"
#include "core/vec2.hpp"

// How the named and the boss fight, on a ground plane. A mode supplies the perception and carries out the intents.
namespace gwimun::combat {

struct MoveState {
    Time ready_at = 0;  ///< The earliest next release.
    Time release_at = never;
    int repeats_left = 0;
    Time repeat_at = 0;
    float aim_degrees = 0;
    Vec2 target;
    GWIMUN_STATE(ready_at, release_at, repeats_left, repeat_at, aim_degrees, target)

    bool winding_up() const { return release_at != never; }
};

struct Leap {
    Vec2 from;
    Vec2 to;
    Time starts = 0;
    Time ends = 0;
    GWIMUN_STATE(from, to, starts, ends)

    bool airborne(Time now) const { return now >= starts && now < ends; }
    float progress(Time now) const { return saturate(to_seconds(now - starts) / to_seconds(ends - starts)); }
};

/// A place on the ground. The Field has one room, at no height.
struct Spot {
    Vec2 at;
    Index room = 0;
    float height = 0;  ///< In the mode's own unit.
    GWIMUN_STATE(at, room, height)
};

struct Charge {
    Index move = no_index;  ///< None unless it is winding up or running.
    Leap run;
    float half_width = 0;
    bool meets_wall = false;
    GWIMUN_STATE(move, run, half_width, meets_wall)
};

/// Where it is about to appear.
struct Blink {
    Index move = no_index;
    Spot to;
    Time at = never;
    GWIMUN_STATE(move, to, at)
};

/// One move, used several times running. hunt.hpp drives it.
struct Combo {
    Index move = no_index;
    int link = 0;
    int links = 0;
    Time ends = never;  ///< This link. Never, while the next is waiting to begin.
    Leap lunge;
    GWIMUN_STATE(move, link, links, ends, lunge)
};

struct Mind {
    Random random;
    std::vector<MoveState> moves;  ///< One for each of its breed's.
    int phase = 0;                 ///< A named's is 1 in its rage.
    Time quiet_until = 0;          ///< Nothing is released before this.
    Leap leap;
    Charge charge;
    Blink blink;
    Combo combo;
    Time roars_until = 0;  ///< The boss does, as each later phase begins.
    Time busy_until = 0;   ///< With a signature, from its tell until it has landed. Nothing staggers it meanwhile.
    Time stunned_until = 0;
    int shield = 0;
    int whole_shield = 0;  ///< 0 once the shield has been reported broken.
    Time sprint_until = -never;
    Time ring_at = -never;
    float ring_degrees = 0;
    float speed = 0;  ///< That it wants on this tick, in px/s.
    Vec2 stride;      ///< A way to go, where the ground allows, in place of approaching.
    GWIMUN_STATE(random, moves, phase, quiet_until, leap, charge, blink, combo, roars_until, busy_until, stunned_until,
                 shield, whole_shield, sprint_until, ring_at, ring_degrees, speed, stride)

    bool charging() const { return charge.move != no_index; }
    /// Whether it stands for a move, roars or is stunned.
    bool occupied(Time now) const;
    /// Drops every move that it has begun.
    void abandon(Time now);
    /// Returns what is left of the damage for its health.
    int absorb(int damage);
};

/// The other named of a pair.
struct Partner {
    Vec2 at;
    const Mind* mind = nullptr;
    bool leads = false;  ///< The one that follows works round to the far side.
};

struct Perception {
    Time now = 0;
    Vec2 self;
    Vec2 target;
    float health_share = 1;
    float target_walk = 0;  ///< In px/s.
    bool sees = true;
    bool may_start = true;
    bool cramped = false;  ///< She is too near for anything but its claws.
    float scale = 1;       ///< The stage's.
    bool in_water = false;
    bool has_pool = false;  ///< Near the target, to surface from.
    bool target_pinned = false;
    std::optional<Partner> partner;
};

/// The share of each hop that is spent on the ground, before it leaves it.
inline constexpr float hop_rest = 0.55F;

/// From 0 to 1, for one that plods in hops.
inline float hop_phase(const content::Traits& traits, Time now) {
    return to_seconds(now % traits.hop) / to_seconds(traits.hop);
}

struct ShotIntent {
    Index move = 0;
    float aim_degrees = 0;    ///< The direction it meant.
    float angle_degrees = 0;  ///< The direction it goes.
};

/// Ground that is marked now and struck later.
struct MarkIntent {
    Index move = 0;
    Vec2 at;
    Time lands_at = 0;
};

struct Intents {
    bool approach = false;
    std::optional<Vec2> carried_to;  ///< Where a leap has it on this tick.
    bool new_phase = false;
    std::vector<Index> tells;     ///< Moves that begin to wind up.
    std::vector<Index> releases;  ///< Moves that are let go.
    std::vector<ShotIntent> shots;
    std::vector<MarkIntent> marks;
    int summons = 0;
};

Mind new_mind(const content::Breed& breed, Random random);

/// One tick.
Intents think(Mind& mind, const content::Breed& breed, const content::Bestiary& bestiary, const Perception& perception);

inline bool rages(const Mind& mind, const content::Breed& breed) {
    return breed.rank == content::Rank::named && mind.phase > 0;
}

}  // namespace gwimun::combat
