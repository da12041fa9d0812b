#include "station/director.hpp"

#include "station/doors.hpp"
#include "station/elites.hpp"
#include "station/endless.hpp"
#include "station/geometry.hpp"
#include "station/missions.hpp"
#include "station/practice.hpp"
#include "station/supply.hpp"
#include "station/toads.hpp"
#include "station/walking.hpp"

namespace gwimun::station {
namespace {

using content::Rank;
using Mood = Director::Mood;

constexpr std::size_t most_actors = 128;  // Those that are sent for wait their turn.
constexpr float left_behind = 36;         // Metres of path.

float ramped(const World& world, Vec2 ends) {
    return mix(ends.x, ends.y, saturate(to_seconds(world.now()) / to_seconds(world.rules.director.ramp)));
}

/// In Escape, each rank is drawn in proportion to what is left of its budget.
Pressure pressure(const World& world) {
    if (world.config.endless) {
        return endless_pressure(world);
    }
    const content::DirectorRules& rules = world.rules.director;
    Pressure now{.most_alive = static_cast<int>(ramped(world, rules.most_alive)),
                 .wave = static_cast<int>(ramped(world, rules.wave)),
                 .attackers = static_cast<int>(std::round(ramped(world, rules.attackers))),
                 .gap = from_seconds(ramped(world, rules.gap_seconds)),
                 .rest = from_seconds(ramped(world, rules.rest_seconds))};
    for (std::size_t rank = 0; rank < now.mix.size(); ++rank) {
        const auto budget = static_cast<int>(static_cast<float>(rules.budget.at(rank)) * world.difficulty().budget);
        const int left = std::max(0, budget - world.director.sent.at(rank));
        now.mix.at(rank) = world.now() >= rules.from.at(rank) ? static_cast<float>(left) : 0;
    }
    return now;
}

int ordinary_alive(const World& world) {
    return static_cast<int>(std::ranges::count_if(
        world.actors, [&](const Actor& actor) { return actor.hostile() && !world.is_elite(actor); }));
}

bool elite_is_here(const World& world) {
    return std::ranges::any_of(
        world.actors, [&](const Actor& actor) { return actor.hostile() && actor.present() && world.is_elite(actor); });
}

/// Whichever way the player faces, since she can turn in an instant.
bool could_be_seen(const World& world, Vec3 feet) {
    const Vec3 side = at_height(perpendicular(unit(flat(feet - world.eye()))) * 0.5F, 0);
    return std::ranges::any_of(
        std::array{raised(feet, 0.3F), raised(feet, 2.2F), raised(feet + side, 1.2F), raised(feet - side, 1.2F)},
        [&](Vec3 point) { return in_sight(world, world.eye(), point); });
}

bool is_occupied(const World& world, Vec3 feet) {
    const float widest = world.rules.monsters.of(Rank::named).radius;
    return std::ranges::any_of(world.actors, [&](const Actor& actor) {
        return actor.present() && within(actor.body.at, feet, actor.body.radius + widest);
    });
}

/// One of the few nearest vents that are free, are out of sight, lead to the player, and are `least` metres or more
/// away.
std::optional<Vec3> way_in(World& world, float least) {
    constexpr std::size_t choices = 3;
    constexpr float widest_choice = 12;  // Metres by which one may be further than the nearest.
    std::vector<std::pair<float, Index>> vents;
    for (Index index = 0; index < world.building.fixtures.size(); ++index) {
        const content::FixtureDef& vent = world.building.fixtures[index];
        if (vent.kind == content::FixtureDef::Kind::vent && !is_occupied(world, vent.front) &&
            !could_be_seen(world, vent.front)) {
            const Path path = find_path(world, vent.front, world.player.body.at);
            if (path.complete && path.length >= least) {
                vents.emplace_back(path.length, index);
            }
        }
    }
    std::ranges::sort(vents);
    while (vents.size() > choices || (!vents.empty() && vents.back().first > vents.front().first + widest_choice)) {
        vents.pop_back();
    }
    if (vents.empty()) {
        return std::nullopt;
    }
    return world.building.fixtures[vents[world.director.random.below(vents.size())].second].front;
}

/// It knows only where the player was as it came in, and must find her from there.
bool send_in(World& world, Index breed) {
    const content::DirectorRules& rules = world.rules.director;
    const std::optional<Vec3> at = way_in(world, world.breed(breed).elite() ? rules.named_distance : rules.nearest);
    if (!at || world.actors.size() >= most_actors) {
        return false;
    }
    Senses& senses = add_monster(world, breed, *at).senses;
    senses = {.alert = Alert::searching, .last_known = world.player.body.at, .sensed_at = world.now()};
    return true;
}

Index any_family(World& world, Rank rank) {
    const auto family = static_cast<Index>(world.director.random.below(world.content.bestiary.families.size()));
    return content::Bestiary::ordinary(family, rank);
}

/// Returns whether any rank is left to draw. If none is, a low spirit straggles in.
bool send_one(World& world, std::span<const float> weights) {
    Director& director = world.director;
    const bool any = std::ranges::max(weights) > 0;
    const std::size_t rank = any ? director.random.weighted(weights) : 0;
    if (send_in(world, any_family(world, static_cast<Rank>(rank)))) {
        world.actors.back().budgeted = true;
        ++director.sent.at(rank);
        --director.wave_left;
    }
    return any;
}

void turn_to(World& world, Mood mood, Time lasts) {
    world.director.mood = mood;
    world.director.spell = Spell::from(world.now(), lasts);
}

void pace(World& world) {
    Director& director = world.director;
    const content::DirectorRules& rules = world.rules.director;
    const bool holding_out = world.missions.power_at != never && !world.powered();
    const Pressure now = pressure(world);
    const bool elite_here = now.truce && elite_is_here(world);
    const bool over = director.spell.over(world.now());
    if (director.mood != Mood::build && (holding_out || (director.mood == Mood::rest && over && !elite_here))) {
        turn_to(world, Mood::build, 0);
        director.stress = 0;
        director.wave_left = now.wave;
    } else if (director.mood == Mood::build && !holding_out &&
               (director.wave_left <= 0 || director.stress >= 1 || elite_here)) {
        turn_to(world, Mood::hold, rules.hold);
    } else if (director.mood == Mood::hold && over) {
        turn_to(world, Mood::fade, rules.longest_fade);
    } else if (director.mood == Mood::fade && !elite_here && (over || ordinary_alive(world) == 0)) {
        turn_to(world, Mood::rest, now.rest);
    }
    if (director.mood == Mood::build && (holding_out || !elite_here) && world.now() >= director.spawns_at &&
        ordinary_alive(world) < now.most_alive) {
        director.spawns_at = world.now() + (send_one(world, now.mix) ? now.gap : rules.straggler_gap);
    }
}

void send_toad(World& world) {
    if (world.ticks % ticks_per_second == 0 && toad_is_due(world) &&
        send_in(world, world.content.bestiary.toad_breed())) {
        world.actors.back().budgeted = true;
        ++world.director.toads_sent;
        world.director.toad_at = world.now();
    }
}

void call_elites(World& world) {
    Director& director = world.director;
    const content::Bestiary& bestiary = world.content.bestiary;
    const bool unsealed = world.missions.has(Objective::seals);
    // The schedule sends the boss, and from then on nobody, once it is told that its hour has come.
    const Time hour = unsealed ? std::max(world.now(), bestiary.boss.arrives) : world.now();
    for (const Index breed : combat::arrivals(director.schedule, bestiary, hour)) {
        if (breed == bestiary.boss_breed()) {
            add_tiger(world);
        } else {
            director.waiting.push_back(breed);
        }
    }
}

void let_in_waiting(World& world) {
    Director& director = world.director;
    const bool time_to_try = world.now() % (one_second / 2) < world.clocks.world.step;
    while (time_to_try && !director.waiting.empty() && send_in(world, director.waiting.front())) {
        director.waiting.erase(director.waiting.begin());
    }
}

/// The named and the shaman come back in nearer. Ordinary monsters go back into the budget that they came from.
void gather_strays(World& world) {
    if (world.ticks % ticks_per_second != 0) {
        return;
    }
    const Time patience = world.content.bestiary.named.return_after;
    for (Actor& actor : world.actors) {
        if (!actor.present() || world.is_tiger(actor) || (actor.hostile() && world.breed(actor.breed).conjured)) {
            continue;
        }
        const Path path = find_path(world, actor.body.at, world.player.body.at);
        const bool near = path.complete && path.length < left_behind;
        if (near || could_be_seen(world, actor.body.at)) {
            actor.met_at = world.now();
        } else if (actor.hostile() && !world.is_elite(actor)) {
            if (world.now() - actor.met_at > 2 * patience) {
                int& sent = world.is_toad(actor)
                                ? world.director.toads_sent
                                : world.director.sent.at(static_cast<std::size_t>(world.breed(actor.breed).rank));
                sent = std::max(0, sent - (actor.budgeted ? 1 : 0));
                actor.doing = Doing::dying;
                actor.health.points = 0;
                actor.spell = {};
            }
        } else if (world.now() - actor.met_at > patience) {
            if (const std::optional<Vec3> at =
                    way_in(world, actor.hostile() ? world.rules.director.named_distance : 0)) {
                place(world, actor, *at);
            }
        }
    }
}

}  // namespace

int attack_tokens(const World& world) { return pressure(world).attackers; }

void summon(World& world, int count) {
    for (; count > 0 && world.director.waiting.size() < most_actors; --count) {
        world.director.waiting.push_back(any_family(world, Rank::low));
    }
}

void direct(World& world) {
    if (practising(world)) {
        let_in_waiting(world);
    } else if (gate_is_closed(world)) {
        world.director.waiting.clear();
        turn_to(world, Mood::rest, 0);
    } else {
        if (!world.config.endless) {
            call_elites(world);
        }
        let_in_waiting(world);
        pace(world);
        send_toad(world);
    }
    // Ordinary kills are few while the named or the Tiger hold the floor, and a shove will not see those off.
    constexpr std::int64_t between_mercies = std::int64_t{6} * ticks_per_second;
    if (world.ticks % between_mercies == 0 && (elite_is_here(world) || practising(world))) {
        drop_rounds_if_dry(world, world.player.body.at + at_height(direction(world.player.look.yaw), 0));
    }
    if (!practising(world)) {
        gather_strays(world);
    }
}

}  // namespace gwimun::station
