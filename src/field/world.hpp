#pragma once

#include <memory>

#include "content/content.hpp"
#include "field/input.hpp"
#include "field/neighbours.hpp"
#include "field/routes.hpp"
#include "field/state.hpp"

namespace gwimun::field {

/// How much of the processor a tick may use. It changes nothing in a run.
struct Processor {
    int threads = 0;        ///< 0 for as many as suit the machine. A small horde takes only one.
    bool portable = false;  ///< Keeps to the instructions that every processor has.
};

struct CrowdWork;

/// One run: its state, and what is fixed or can be worked out from that. `content` must outlive it.
struct World : State {
    World(const content::Content& all_content, const RunConfig& run_config);

    const content::Content& content;
    const content::FieldRules& rules;
    RunConfig config;
    const content::GroundDef& ground;
    Terrain terrain;
    feel::KnockbackDef knockback;

    std::vector<Event> events;  ///< Of the last step.
    Routes routes;
    Neighbours neighbours;
    Processor processor;                    ///< Set it before the first step.
    std::shared_ptr<CrowdWork> crowd_work;  ///< The threads and scratch space of `move_crowd`.

    /// The run clock.
    Time now() const { return clocks.world.now; }
    bool over() const { return tally.outcome != Outcome::undecided; }
    Rect view() const { return Rect::around(player.position, view_size * parade.zoom); }
    const content::Breed& breed(Index index) const { return content.bestiary.breeds[index]; }
    const content::Breed& breed_at(Index row) const { return breed(horde.breed[row]); }
    const content::MoveDef& move_of(const Origin& origin) const { return breed(origin.breed).moves[origin.move]; }
    const content::WeaponDef& weapon_in(Index slot) const {
        return content.arsenal.weapons[build.weapons[slot].weapon];
    }
    Monster monster(Index row) const { return {horde.id[row], horde.breed[row], horde.position[row]}; }
    const content::HeroDef& hero() const { return content.heroes[config.hero]; }
    const content::FieldDifficulty& difficulty() const {
        return rules.difficulties.at(static_cast<std::size_t>(config.difficulty));
    }
    std::size_t weapon_slots() const;
    /// What a monster of this breed would appear with now.
    int full_health(const content::Breed& of) const;
    float health_share(Index row) const {
        return static_cast<float>(horde.health[row]) / static_cast<float>(full_health(breed_at(row)));
    }
    float max_health() const { return rules.player.health + build.boon(content::Boon::health); }
    bool dashing() const { return clocks.player.now < player.dash_until; }
    /// Whether a dash on the next tick would happen.
    bool can_dash() const { return clocks.player.now + clocks.player.step >= player.dash_ready_at; }
    /// From 0 just after a dash to 1 when the next is ready.
    float dash_charge() const {
        return saturate(1 -
                        to_seconds(player.dash_ready_at - clocks.player.now) / to_seconds(rules.player.dash_cooldown));
    }
    bool near_death() const { return !over() && player.health < max_health() * 0.3F; }
    /// Null for an ordinary monster.
    const Elite* elite(Id id) const;
    Elite* elite(Id id);
    /// Null until it comes.
    const Elite* boss() const;
};

/// One tick. While cards are on offer it only waits for a pick, and once the run is over it does nothing.
void step(World& world, const Input& input);

/// Of the whole state.
std::uint64_t hash(const State& state);

}  // namespace gwimun::field
