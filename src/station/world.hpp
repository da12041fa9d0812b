#pragma once

#include <memory>

#include "content/content.hpp"
#include "station/events.hpp"

namespace gwimun::station {

class SolidGrid;
class NavMesh;

/// A run of the Station. All but the state is fixed, or is worked out from the state.
struct World : State {
    World(const content::Content& all, const RunConfig& run);

    const content::Content& content;
    const content::StationRules& rules;
    const content::Building& building;
    std::shared_ptr<const SolidGrid> solids;
    std::shared_ptr<const NavMesh> mesh;
    std::vector<Event> events;  ///< Of the last step.

    Time now() const { return clocks.world.now; }
    Time real_now() const { return ticks * one_tick; }
    bool over() const { return tally.outcome != Outcome::playing; }
    bool powered() const { return now() >= missions.power_at; }

    const content::DifficultyDef& difficulty() const {
        return rules.difficulties.at(static_cast<std::size_t>(config.difficulty));
    }
    bool warded(Index door) const { return now() < doors[door].warded_until; }

    Vec3 eye() const { return raised(player.body.at, player.body.height - rules.player.brow); }
    const content::GunDef& gun() const { return rules.gun(player.combat.gun); }
    const content::Breed& breed(Index index) const { return content.bestiary.breeds[index]; }
    const content::MoveDef& move_of(const Origin& origin) const { return breed(origin.breed).moves[origin.move]; }
    const content::BodyDef& shape_of(const Actor& actor) const { return rules.bodies[actor.shape]; }
    bool is_elite(const Actor& actor) const { return actor.breed != no_index && breed(actor.breed).elite(); }
    bool is_toad(const Actor& actor) const {
        return actor.breed != no_index && actor.breed == content.bestiary.toad_breed();
    }
    bool is_tiger(const Actor& actor) const { return actor.breed == content.bestiary.boss_breed(); }

    /// Null once it is gone, and for the player.
    Actor* find(Id id);
    const Actor* find(Id id) const;

    /// Whether a room's mains lamps burn.
    bool lit(Index room) const;
    content::Footing footing(Index room) const;
};

inline Who who(const Actor& actor) { return {actor.id, actor.breed, actor.body.at}; }

inline combat::Spot spot_of(Vec3 at, Index room) { return {flat(at) * content::px_per_metre, room, at.y}; }
inline Vec3 place_of(const combat::Spot& spot) { return at_height(spot.at / content::px_per_metre, spot.height); }

/// One tick, or one order in the bag.
void step(World& world, const Input& input);

std::uint64_t hash(const World& world);

}  // namespace gwimun::station
