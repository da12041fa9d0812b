#include "combat/mind.hpp"

#include "core/angle.hpp"

namespace gwimun::combat {
namespace {

using content::MoveDef;
using content::MoveKind;

constexpr float rage_below = 0.5F;
constexpr float rage_cooldowns = 0.7F;

/// One tick of one mind.
struct Turn {
    Mind& mind;
    const content::Breed& breed;
    const Perception& seen;
    const std::vector<MoveDef>& defs = breed.moves;
    Intents intents{};

    void advance_phase(std::span<const content::PhaseDef> phases) {
        const auto next = static_cast<std::size_t>(mind.phase) + 1;
        const bool rages = breed.rank == content::Rank::named && mind.phase == 0 && seen.health_share < rage_below;
        if (rages || (next < phases.size() && seen.health_share <= phases[next].below)) {
            ++mind.phase;
            intents.new_phase = true;
        }
    }

    /// The move in range that has been ready the longest, so that each gets its turn.
    std::optional<Index> next_move() const {
        std::optional<Index> best;
        for (Index i = 0; i < defs.size(); ++i) {
            const MoveState& state = mind.moves[i];
            const bool usable = !state.winding_up() && defs[i].from_phase <= mind.phase &&
                                within(seen.self, seen.target, defs[i].range);
            if (usable && (!best || state.ready_at < mind.moves[*best].ready_at)) {
                best = i;
            }
        }
        return best;
    }

    /// The wind-up starts before the cooldown ends, so that the release falls on its end.
    void begin_if_due(Index move) {
        const MoveDef& def = defs[move];
        MoveState& state = mind.moves[move];
        const Time release_at = seen.now + def.windup;
        if (release_at < std::max(state.ready_at, mind.quiet_until) || mind.leap.airborne(seen.now)) {
            return;
        }
        state.release_at = release_at;
        state.target = seen.target;
        mind.quiet_until = release_at + def.rest;
        intents.tells.push_back(move);
        if (def.kind == MoveKind::pounce) {
            intents.marks.push_back({move, state.target, release_at + def.delay});
        }
    }

    void release(Index move) {
        const MoveDef& def = defs[move];
        MoveState& state = mind.moves[move];
        state.release_at = never;
        const bool raging = breed.rank == content::Rank::named && mind.phase > 0;
        state.ready_at = seen.now + (raging ? scaled(def.cooldown, rage_cooldowns) : def.cooldown);
        state.aim_degrees = degrees_of(seen.target - seen.self);
        intents.releases.push_back(move);
        if (def.kind == MoveKind::pounce) {
            mind.leap = {seen.self, state.target, seen.now, seen.now + def.delay};
        } else if (def.kind == MoveKind::roar) {
            intents.summons += def.count;
        } else {
            state.repeats_left = def.repeats;
            state.repeat_at = seen.now;
        }
    }

    void shoot_volley(Index move) {
        const MoveDef& def = defs[move];
        MoveState& state = mind.moves[move];
        if (def.turn_degrees == 0) {
            state.aim_degrees = degrees_of(seen.target - seen.self);
        }
        // A full ring has as many gaps as shots and starts on the aim; a fan has one fewer and is centred on it.
        const bool ring = def.arc_degrees >= 360;
        const float gap = def.arc_degrees / static_cast<float>(std::max(1, ring ? def.count : def.count - 1));
        const float first = state.aim_degrees - (ring || def.count == 1 ? 0 : def.arc_degrees / 2);
        for (int shot = 0; shot < def.count; ++shot) {
            const float aim = wrapped(first + gap * static_cast<float>(shot));
            intents.shots.push_back({move, aim, aim + mind.random.between(-def.jitter_degrees, def.jitter_degrees)});
        }
        state.aim_degrees += def.turn_degrees;
    }

    void mark_rain(Index move) {
        const MoveDef& def = defs[move];
        intents.marks.push_back({move, seen.target, seen.now + def.delay});
        for (int mark = 1; mark < def.count; ++mark) {
            const Vec2 way = direction(mind.random.between(0, 360));
            const float reach = def.scatter * std::sqrt(mind.random.between(0.1F, 1));
            intents.marks.push_back({move, seen.target + way * reach, seen.now + def.delay});
        }
    }

    void carry_on(Index move) {
        MoveState& state = mind.moves[move];
        if (seen.now >= state.release_at) {
            release(move);
        }
        for (; state.repeats_left > 0 && seen.now >= state.repeat_at; --state.repeats_left) {
            state.repeat_at += defs[move].interval;
            if (defs[move].kind == MoveKind::rain) {
                mark_rain(move);
            } else {
                shoot_volley(move);
            }
        }
    }
};

}  // namespace

Mind new_mind(const content::Breed& breed, Random random) {
    Mind mind;
    mind.random = random;
    mind.moves.resize(breed.moves.size());
    return mind;
}

Intents think(Mind& mind, const content::Breed& breed, std::span<const content::PhaseDef> phases,
              const Perception& perception) {
    Turn turn{mind, breed, perception};
    turn.advance_phase(phases);
    if (const std::optional<Index> move = turn.next_move()) {
        turn.begin_if_due(*move);
    }
    for (Index move = 0; move < breed.moves.size(); ++move) {
        turn.carry_on(move);
    }
    if (mind.leap.ends > 0) {
        turn.intents.carried_to = mix(mind.leap.from, mind.leap.to, mind.leap.progress(perception.now));
        if (perception.now >= mind.leap.ends) {
            mind.leap = {};
        }
    }
    // It stands still for a tell, which makes the tell easy to read.
    const bool busy = std::ranges::any_of(
        mind.moves, [](const MoveState& move) { return move.winding_up() || move.repeats_left > 0; });
    turn.intents.approach = !busy && !within(perception.self, perception.target, breed.keep_distance);
    return std::move(turn.intents);
}

}  // namespace gwimun::combat
