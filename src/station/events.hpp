#pragma once

#include <variant>

#include "station/state.hpp"

// Facts that a tick reports. The view decides how they look and sound.
namespace gwimun::station {

struct Who {
    Id id{};
    Index breed = no_index;  ///< None for the player and the shaman.
    Vec3 at;                 ///< The feet.
};

// Bodies.
struct Stepped {
    Who who;
    content::Footing footing{};
    float noise = 0;  ///< Metres that it carries.
};
struct Jumped {};
struct Landed {
    float speed = 0;
    content::Footing footing{};
};

// The hands.
struct GunDrawn {
    Gun gun{};
};
struct GunFired {
    Gun gun{};
};
struct DryFired {};
struct Reloaded {
    /// `cancelled` is an interruption; the others come at their share of the clip.
    enum class Stage : std::uint8_t { began, magazine_out, magazine_in, chambered, shell_in, cancelled };
    Gun gun{};
    Stage stage{};
};
/// One bullet or pellet. It hit the building at `to` unless `normal` is zero.
struct BulletFlew {
    Gun gun{};
    Vec3 from;
    Vec3 to;
    Vec3 normal;
    content::Material material{};
    Index solid = no_index;
    Index door = no_index;  ///< An opening whose leaf it hit.
};
struct Shoved {
    bool hit = false;
};
struct GrenadeBounced {
    Vec3 at;
};
struct Exploded {
    Vec3 at;
    float radius = 0;
    Weapon weapon = Weapon::launcher;
};
struct FlashlightClicked {};
struct Warped {
    enum class Stage : std::uint8_t { began, ended, ready };
    Stage stage{};
};

// The bag.
struct Ordered {
    Order order;
    content::Stack stack;  ///< What was moved, dropped, used, made or fitted.
};
struct Dressed {
    enum class Stage : std::uint8_t { began, finished, broken_off, refused };
    Stage stage{};
    Item with{};
};
struct Warded {
    Index door = 0;
};

// Harm.
/// Once for each shot and victim, with its pellets summed. `amount` is what was applied.
struct ActorHurt {
    Who who;
    Id source{};
    Weapon weapon{};  ///< Meaningless when the victim is the shaman.
    int amount = 0;
    Vec3 at;
    Vec3 way;
    content::HitZone zone{};
    bool armoured = false;
};
struct ActorDied {
    Who who;
    Id source{};
    Weapon weapon{};
    bool head = false;
    Vec3 way;
};
struct PlayerHurt {
    Who by;
    int amount = 0;
};
struct PlayerDied {};
struct Healed {
    int amount = 0;
};

// Monsters. `move` is one of the breed's, or `no_index` for a blow at arm's length.
struct Spawned {
    Who who;
};
struct Noticed {
    Who who;
};
struct Rushed {
    Who who;
};
struct WoundUp {
    Who who;
    Index move = no_index;
};
struct Attacked {
    Who who;
    Index move = no_index;
};
struct ShotFired {
    Who who;
    Index move = 0;
    float angle_degrees = 0;
    float aim_degrees = 0;
};
struct MissileEnded {
    Origin origin;
    Vec3 at;
};
struct MarkLanded {
    Who who;  ///< `at` is the mark's.
    Index move = 0;
};
struct PhaseBegan {
    Who who;
    int phase = 0;
};
struct TigerChanged {
    Who who;
    bool to_mist = false;
};
struct AllyActed {
    enum class What : std::uint8_t { freed, threw, downed, got_up };
    Who who;
    What what{};
};

// The building.
struct DoorMoved {
    enum class What : std::uint8_t { opening, closing, shut, unlocked, battered, burst };
    Index door = 0;
    What what{};
};
struct LiftMoved {
    bool arrived = false;  ///< Otherwise it has set off.
};
struct FixtureUsed {
    Index fixture = 0;
};
struct PowerCameOn {};
/// Once or twice a second while a stash is being searched or a bed is healing.
struct Rummaged {
    Index fixture = 0;
};
struct Paid {
    int embers = 0;
    Target target;
};
/// A window, a camera or a gas cylinder.
struct Broke {
    Target target;
    Vec3 at;
    Vec3 way;
};
struct CameraActed {
    enum class What : std::uint8_t { spotted, alarm, fell_silent, feed };
    Index fixture = 0;
    What what{};
};
struct CrateActed {
    enum class What : std::uint8_t { landed, opened };
    Vec3 at;
    What what{};
};
struct RoundBegan {
    int round = 0;
    Modifier modifier{};
};
/// The use key was pressed on something whose offer has a refusal.
struct Refused {
    Target target;
};
struct Took {
    content::Stack stack;
};
struct ObjectiveDone {
    Objective objective{};
};
struct MissionDone {
    int mission = 0;  ///< From 0.
};

using Event =
    std::variant<Stepped, Jumped, Landed, GunDrawn, GunFired, DryFired, Reloaded, BulletFlew, Shoved, GrenadeBounced,
                 Exploded, FlashlightClicked, Warped, ActorHurt, ActorDied, PlayerHurt, PlayerDied, Healed, Spawned,
                 Noticed, Rushed, WoundUp, Attacked, ShotFired, MissileEnded, MarkLanded, PhaseBegan, TigerChanged,
                 AllyActed, DoorMoved, LiftMoved, FixtureUsed, PowerCameOn, Refused, Took, ObjectiveDone, MissionDone,
                 Ordered, Dressed, Warded, Rummaged, Paid, Broke, CameraActed, CrateActed, RoundBegan, combat::Sign>;

}  // namespace gwimun::station
