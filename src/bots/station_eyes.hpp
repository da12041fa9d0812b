#pragma once

#include <deque>

#include "station/world.hpp"

namespace gwimun::bots {

/// A monster, as a bot believes it to be now.
struct Foe {
    Id id{};
    Index breed = 0;
    Vec3 feet;
    Vec3 head;
    Vec3 trunk;
    Vec3 velocity;
    bool in_view = false;  ///< Otherwise it was only heard, or has just been lost from sight.
    Time sensed_at = 0;
    Vec2 facing;
    float health = 1;      ///< The share on the bar of a named. It cannot tell that of the rest.
    bool casting = false;  ///< The tell of a pattern.
    bool winded = false;   ///< The Tiger, while it is open to more damage.
    Time blow_at = 0;      ///< When the blow that it is winding up will land.
    Time still_until = 0;
};

/// A cable that is about to arc, or has begun to.
struct Arc {
    Vec3 foot;
    Time begins = 0;
};

/// Whether a monster is in the picture: within the view as the sights narrow it, not hidden, and not lost in the dark.
bool is_on_screen(const station::World& world, const station::Actor& actor);

/// All that a bot knows of the Station beyond its floor plan and the HUD: what has been on screen and lit, and what
/// could be heard. It learns of each a reaction time late, misjudges distances and courses, and overlooks some tells.
class StationEyes {
public:
    StationEyes(const content::BotDef& def, std::uint64_t seed)
        : reaction_ticks_(def.reaction_ticks), wobble_(def.wobble), seed_(seed) {}

    /// Call once before each step.
    void look(const station::World& world);

    std::vector<Foe> foes;
    std::vector<station::Missile> flames;
    std::vector<station::Mark> marks;
    std::vector<combat::Patch> patches;
    std::vector<Arc> arcs;
    std::vector<Index> loot;       ///< Among the world's pick-ups.
    std::vector<Index> cameras;    ///< Fixtures on screen that are on the watch.
    std::vector<Index> cylinders;  ///< Likewise, that are whole or burning.
    std::vector<bool> searched;    ///< Each fixture, as it was when the bot was last in its room.
    int named_abroad = 0;          ///< Those whose entrance it has been warned of, and that it has not seen die.
    bool tiger_abroad = false;     ///< Likewise.
    Time named_sensed_at = 0;

private:
    struct Glimpse {
        Time at = 0;
        std::vector<Foe> foes;
        std::vector<station::Missile> flames;
        std::vector<station::Mark> marks;
        std::vector<combat::Patch> patches;
        std::vector<Arc> arcs;
    };

    Random whim(Id about, Time moment) const;
    void misjudge(const station::World& world, Glimpse& glimpse) const;
    void believe(const station::World& world, Glimpse glimpse);
    void follow_flames(const station::World& world, const Glimpse& glimpse);
    void follow_patches(const station::World& world, const Glimpse& glimpse);
    void read_hud(const station::World& world);
    void spot_loot(const station::World& world);
    void spot_fixtures(const station::World& world);

    int reaction_ticks_;
    float wobble_;
    std::uint64_t seed_;
    std::deque<Glimpse> glimpses_;
};

}  // namespace gwimun::bots
