#include "combat/mind.hpp"

#include "combat/damage.hpp"
#include "combat/footing.hpp"
#include "core/angle.hpp"

namespace gwimun::combat {
namespace {

using content::MoveDef;
using content::MoveKind;

/// How much longer a move counts as having been ready, when the moment suits it. The others still age past it.
constexpr Time head_start = one_second / 2;
constexpr Time rings_pair_within = 3 * one_second;

bool is_ring(const MoveDef& def) { return def.kind == MoveKind::volley && def.arc_degrees >= 360; }

/// One tick of one mind.
struct Turn {
    Mind& mind;
    const content::Breed& breed;
    const content::Bestiary& bestiary;
    const Perception& seen;
    const std::vector<MoveDef>& defs = breed.moves;
    Intents intents{};

    void advance_phase() {
        const std::vector<content::PhaseDef>& phases = bestiary.boss.phases;
        const auto next = static_cast<std::size_t>(mind.phase) + 1;
        const bool named = breed.rank == content::Rank::named;
        const bool on_its_feet = mind.leap.ends == 0 && !mind.charging();
        intents.new_phase = named ? mind.phase == 0 && seen.health_share < bestiary.named.rage_below
                                  : on_its_feet && next < phases.size() && seen.health_share <= phases[next].below;
        mind.phase += intents.new_phase ? 1 : 0;
        if (intents.new_phase && !named) {
            mind.abandon(seen.now);
            mind.roars_until = seen.now + bestiary.boss.phase_roar;
        }
    }

    int count_of(const MoveDef& def) const { return def.count + (rages(mind, breed) ? def.rage_count : 0); }

    bool partner_has_rung() const { return seen.partner && seen.now - seen.partner->mind->ring_at < rings_pair_within; }

    content::Distance distance_now() const {
        if (within(seen.self, seen.target, bestiary.named.close_within)) {
            return content::Distance::close;
        }
        return within(seen.self, seen.target, bestiary.named.distant_from) ? content::Distance::middle
                                                                           : content::Distance::distant;
    }

    bool usable(Index move) const {
        const MoveDef& def = defs[move];
        // Two signatures at once could leave no way out.
        const bool clashes = def.signature && seen.partner && seen.now < seen.partner->mind->busy_until;
        const bool claws = def.kind == MoveKind::swipe;
        return (claws || !seen.cramped) && !mind.moves[move].winding_up() && def.from_phase <= mind.phase && !clashes &&
               within(seen.self, seen.target, def.range * (claws ? seen.scale : 1)) &&
               (def.kind != MoveKind::surface || seen.has_pool);
    }

    /// The lowest goes first. A signature that has not been shown yet comes before everything.
    Time turn_of(Index move) const {
        const MoveDef& def = defs[move];
        const Time ready_at = mind.moves[move].ready_at;
        if (def.signature && ready_at == 0) {
            return -never;
        }
        if (ready_at > seen.now + def.windup) {
            return ready_at;
        }
        const bool strikes = seen.target_pinned && def.holds == 0 && def.damage > 0 && !is_ring(def);
        const bool answers = is_ring(def) && partner_has_rung();
        return ready_at - (def.favours == distance_now() ? head_start : 0) - (strikes || answers ? 2 * head_start : 0);
    }

    std::optional<Index> next_move() const {
        std::optional<Index> best;
        for (Index move = 0; move < defs.size(); ++move) {
            if (usable(move) && (!best || turn_of(move) < turn_of(*best))) {
                best = move;
            }
        }
        return best;
    }

    /// The wind-up starts before the cooldown ends, so that the release falls on its end.
    void begin_if_due(Index move) {
        if (seen.now + defs[move].windup >= std::max(mind.moves[move].ready_at, mind.quiet_until) &&
            !mind.leap.airborne(seen.now) &&
            seen.now >= std::max({mind.busy_until, mind.stunned_until, mind.roars_until})) {
            begin(move);
        }
    }

    void begin(Index move) {
        const MoveDef& def = defs[move];
        MoveState& state = mind.moves[move];
        const Time release_at = seen.now + def.windup;
        if (def.signature || def.kind >= MoveKind::charge || !def.chain.empty()) {
            mind.busy_until = release_at + def.delay;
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
        state.ready_at =
            seen.now + (rages(mind, breed) ? scaled(def.cooldown, bestiary.named.rage_cooldowns) : def.cooldown);
        state.aim_degrees = degrees_of(seen.target - seen.self);
        intents.releases.push_back(move);
        if (def.kind == MoveKind::pounce) {
            mind.leap = {seen.self, state.target, seen.now, seen.now + def.delay};
        } else if (def.kind == MoveKind::roar) {
            intents.summons += count_of(def);
        } else if (def.kind < MoveKind::charge) {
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
        const bool ring = is_ring(def);
        const int count = count_of(def);
        const float gap = def.arc_degrees / static_cast<float>(std::max(1, ring ? count : count - 1));
        float first = state.aim_degrees - (ring || count == 1 ? 0 : def.arc_degrees / 2);
        if (ring) {
            first = partner_has_rung() ? seen.partner->mind->ring_degrees + gap / 2 : first;
            mind.ring_at = seen.now;
            mind.ring_degrees = first;
        }
        for (int shot = 0; shot < count; ++shot) {
            const float aim = wrapped(first + gap * static_cast<float>(shot));
            intents.shots.push_back({move, aim, aim + mind.random.between(-def.jitter_degrees, def.jitter_degrees)});
        }
        state.aim_degrees += def.turn_degrees;
    }

    void mark_rain(Index move) {
        const MoveDef& def = defs[move];
        intents.marks.push_back({move, seen.target, seen.now + def.delay});
        for (int mark = 1; mark < count_of(def); ++mark) {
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

bool Mind::occupied(Time now) const {
    return now < std::max({busy_until, stunned_until, roars_until}) || combo.move != no_index ||
           std::ranges::any_of(moves, [](const MoveState& move) { return move.winding_up() || move.repeats_left > 0; });
}

void Mind::abandon(Time now) {
    for (MoveState& move : moves) {
        move = {.ready_at = move.ready_at};
    }
    leap = {};
    charge = {};
    blink = {};
    combo = {};
    busy_until = stunned_until = quiet_until = now;
}

int Mind::absorb(int damage) {
    const int taken = std::min(damage, shield);
    shield -= taken;
    return damage - taken;
}

Mind new_mind(const content::Breed& breed, Random random) {
    Mind mind;
    mind.random = random;
    mind.moves.resize(breed.moves.size());
    mind.shield = mind.whole_shield = hit_points(static_cast<float>(breed.stats.health) * breed.traits.shield);
    mind.speed = breed.stats.speed;
    return mind;
}

Intents think(Mind& mind, const content::Breed& breed, const content::Bestiary& bestiary,
              const Perception& perception) {
    Turn turn{mind, breed, bestiary, perception};
    turn.advance_phase();
    if (mind.combo.move != no_index) {
        if (mind.combo.ends == never) {
            turn.begin(mind.combo.move);
        }
    } else if (const std::optional<Index> move = turn.next_move(); move && perception.sees && perception.may_start) {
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
    const bool free = !mind.occupied(perception.now);
    turn.intents.approach =
        free && (!perception.sees || !within(perception.self, perception.target, breed.keep_distance));
    choose_footing(mind, breed, perception, free);
    return std::move(turn.intents);
}

}  // namespace gwimun::combat
