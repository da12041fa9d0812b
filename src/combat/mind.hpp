#pragma once

#include <optional>
#include <span>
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

struct Mind {
    Random random;
    std::vector<MoveState> moves;  ///< One for each of its breed's.
    int phase = 0;
    Time quiet_until = 0;  ///< Nothing is released before this.
    Leap leap;
    GWIMUN_STATE(random, moves, phase, quiet_until, leap)
};

struct Perception {
    Time now = 0;
    Vec2 self;
    Vec2 target;
    float health_share = 1;
};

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

/// One tick. `phases` is empty for a monster that has none.
Intents think(Mind& mind, const content::Breed& breed, std::span<const content::PhaseDef> phases,
              const Perception& perception);

}  // namespace gwimun::combat
