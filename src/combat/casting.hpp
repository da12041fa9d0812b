#pragma once

#include "combat/sorcery.hpp"

// The signatures, written once. Each mode is a `Stage` for them.
namespace gwimun::combat {

/// The player.
struct Quarry {
    Spot spot;
    Vec2 facing;
    float radius = 0;
    Time now = 0;  ///< On her own clock.
    bool still = false;
    bool airborne = false;  ///< She clears what is on the ground.
    bool evading = false;   ///< Nothing touches her.
};

class Stage {
public:
    Stage(const content::Bestiary& all, Sorcery& state, const Clock& world_clock, float size)
        : bestiary(all), sorcery(state), clock(world_clock), scale(size) {}
    virtual ~Stage() = default;
    Stage(const Stage&) = delete;
    Stage& operator=(const Stage&) = delete;

    virtual Quarry quarry() const = 0;
    /// Nothing once it is dead.
    virtual std::optional<Spot> find(Id id) const = 0;
    /// Open ground at or near `wanted`, in the room of `beside`.
    virtual std::optional<Spot> ground(Vec2 wanted, const Spot& beside) const = 0;
    /// How far a body can run in a straight line, up to `most`.
    virtual float clear_run(Id id, Vec2 way, float most) const = 0;
    /// Whether nothing solid stands between it and the player.
    virtual bool reaches(Id id) const = 0;

    virtual void carry(Id id, Vec2 to) = 0;
    virtual void put(Id id, const Spot& spot) = 0;
    virtual void hurt(const Origin& origin, const Spot& from, int damage) = 0;
    /// Only `run_sorcery` calls it. Nothing if the mode has no room for one more.
    virtual std::optional<Id> conjure(Index breed, const Spot& spot) = 0;
    virtual void dismiss(Id id) = 0;
    virtual void report(const Sign& sign) = 0;

    const content::MoveDef& move_of(const Origin& origin) const {
        return bestiary.breeds[origin.breed].moves[origin.move];
    }

    const content::Bestiary& bestiary;
    Sorcery& sorcery;
    const Clock& clock;
    float scale;  ///< Of marks and pools, for a mode whose player is slower.
};

/// Fills in what a mind knows of the pools and of the player's plight.
void perceive_sorcery(const Stage& stage, Id id, Perception& perception);

/// After each `think`: marks the ground for the moves that it began, and runs its charge and its blink.
void cast(Stage& stage, Id id, Index breed, Mind& mind, const Intents& intents);

/// Once a tick: lands the patches, works the pools, and ends what has had its time or lost its maker.
void run_sorcery(Stage& stage);

/// The way that the player goes, as a share of her speed, when she is at `at` and wants to go `wanted`.
Vec2 hindered(const Afflictions& afflictions, const content::NamedRules& rules, Time now, Vec2 at, Vec2 wanted);

/// Call it on every tick, with whether she pressed dash or shove. Returns true on the tick on which she breaks a hold.
bool breaks_out(Stage& stage, bool pressed);

/// Whether a pool of that element has spread in a room.
bool has_pool(const Sorcery& sorcery, const content::Bestiary& bestiary, content::Element element, Index room);

}  // namespace gwimun::combat
