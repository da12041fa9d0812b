#pragma once

#include "combat/damage.hpp"
#include "combat/mind.hpp"

// What the signatures leave in the world and on the player. Distances are px. casting.hpp drives it.
namespace gwimun::combat {

/// Who made a shot, a mark or a patch, and with which of its breed's moves. It outlives the monster.
struct Origin {
    Id id{};
    Index breed = no_index;
    Index move = 0;
    GWIMUN_STATE(id, breed, move)
};

/// Marked ground: a warning until it lands, and then, if it is a pool, the thing itself until it ends.
struct Patch {
    enum class Shape : std::uint8_t { circle, lane, cone };

    Origin origin;
    Shape shape = Shape::circle;
    Spot spot;
    Vec2 to;           ///< The far end of a lane or cone.
    float radius = 0;  ///< A lane's half-width, or a cone's at its far end.
    Time born = 0;
    Time lands_at = 0;
    Time ends = 0;
    bool landed = false;
    bool for_maker = false;  ///< Of the places of her doubles, the one that she takes. Nothing may show it.
    GWIMUN_STATE(origin, shape, spot, to, radius, born, lands_at, ends, landed, for_maker)

    /// Whether it has a point in it, or within `margin` of its edge.
    bool covers(Vec2 point, float margin = 0) const;
};

enum class Hold : std::uint8_t { frozen, rooted, charmed };

/// On the player's clock. A hold takes her legs, and never her aim or her weapons.
struct Afflictions {
    Hold hold{};
    Origin held_by;
    Vec2 lure;
    Time held_at = -never;
    Time held_until = -never;
    bool struggles = false;
    float chill = 0;  ///< Rises to 1 while she stands on ice.
    Time blind_until = -never;
    Slow slow;
    GWIMUN_STATE(hold, held_by, lure, held_at, held_until, struggles, chill, blind_until, slow)

    bool held(Time now) const { return now < held_until; }
};

struct Conjured {
    Id id{};
    Origin origin;
    Time ends = 0;
    GWIMUN_STATE(id, origin, ends)
};

struct Sorcery {
    std::vector<Patch> patches;
    std::vector<Conjured> conjured;
    Afflictions afflictions;
    Origin last_blow;  ///< The last mark, patch or charge to hurt her. Each mode's `Stage::hurt` notes it.
    GWIMUN_STATE(patches, conjured, afflictions, last_blow)
};

/// An event of either mode.
struct Sign {
    enum class What : std::uint8_t {
        landed,  ///< A patch has: a pool spreads, roots or a shockwave burst, a blow falls, a tree rises.
        crashed,
        vanished,
        appeared,
        shield_broke,
        held,
        broke_out,
        dismissed,
        winded  ///< The boss is open to more damage, until its stun ends.
    };

    What what{};
    Origin origin;
    Spot spot;
    float radius = 0;
};

/// The named that a practice bout is against, as breeds. An ordinary run has none.
using Bout = std::array<Index, 2>;
inline constexpr Bout no_bout{no_index, no_index};

}  // namespace gwimun::combat
