#pragma once

#include <optional>
#include <variant>

#include "combat/sorcery.hpp"
#include "content/arsenal.hpp"
#include "field/input.hpp"

// Facts that a tick reports. The view decides how they look, and the event log writes them down.
namespace gwimun::field {

struct Monster {
    Id id{};
    Index breed = 0;
    Vec2 at;
};

struct Card {
    enum class Kind : std::uint8_t { weapon, charm, meal };

    Kind kind = Kind::meal;
    Index item = 0;
    int level = 0;  ///< The one it gives, from 1.
    GWIMUN_STATE(kind, item, level)
    friend bool operator==(const Card&, const Card&) = default;
};

struct Spawned {
    Monster who;
};
struct SurgeBegan {};
struct Rushed {
    Monster who;
};
struct WoundUp {
    Monster who;
    Index move = 0;
};
struct Attacked {
    Monster who;
    Index move = 0;
};
struct ShotFired {
    Monster who;
    Index move = 0;
    float angle_degrees = 0;
    float aim_degrees = 0;
};
struct MarkLanded {
    Monster who;  ///< `at` is the mark's place.
    Index move = 0;
};
/// The two beats of the boss's entrance.
struct BossLanded {
    Monster who;
};
struct BossRoared {
    Monster who;
};
struct PhaseBegan {
    Monster who;
    int phase = 0;
};
struct MonsterHurt {
    Monster who;
    Index weapon = 0;  ///< `no_index` for a toad's blast.
    int amount = 0;
    bool critical = false;
    Vec2 push;  ///< A direction.
    Id source = Id::player;
};
struct MonsterDied {
    Monster who;
};

struct FuseLit {
    Monster who;
};
struct ToadBurst {
    Monster who;
};

/// One use of a weapon, which may be several blows.
struct WeaponFired {
    Index weapon = 0;
    Vec2 aim;
};
/// A blow that is over at once, a thrown one coming down, or a blast. For a chain, `aim` is the whole of its jump.
struct BlowLanded {
    Index weapon = 0;
    Vec2 at;
    float radius = 0;
    Vec2 aim;
};
struct Dashed {
    Vec2 from;
    Vec2 way;
};
struct PlayerHurt {
    Monster by;
    int amount = 0;
    bool slowed = false;
};
struct PlayerDied {};
struct GemTaken {};
struct Healed {
    int amount = 0;
};
struct LevelledUp {
    int level = 0;
};
struct CardPicked {
    Card card;
};
/// A reroll, a skip or a banishment.
struct OfferRefused {
    Verdict verdict = Verdict::skip;
    Card card;  ///< The one banished.
};
struct ChestOpened {
    Vec2 at;
    Card prize;
};
struct JarBroken {
    Vec2 at;
    content::Spoil spoil = content::Spoil::gem;
};
struct Blessed {
    Vec2 at;
    Index charm = 0;
};
/// A trance begins, a ward rises or an ambush is sprung.
struct GiftWoke {
    Vec2 at;
};
struct WardBroke {
    Vec2 at;
};

using Event = std::variant<Spawned, SurgeBegan, Rushed, WoundUp, Attacked, ShotFired, MarkLanded, BossLanded,
                           BossRoared, PhaseBegan, MonsterHurt, MonsterDied, FuseLit, ToadBurst, WeaponFired,
                           BlowLanded, Dashed, PlayerHurt, PlayerDied, GemTaken, Healed, LevelledUp, CardPicked,
                           OfferRefused, ChestOpened, JarBroken, Blessed, GiftWoke, WardBroke, combat::Sign>;

}  // namespace gwimun::field
