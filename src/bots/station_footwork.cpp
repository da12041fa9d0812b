#include "bots/station_footwork.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "content/station/security_rules.hpp"
#include "station/doors.hpp"
#include "station/geometry.hpp"

namespace gwimun::bots {
namespace {

using namespace station;

constexpr float beat = 0.1F;  // Seconds between the moments that it imagines.
constexpr float minds_within = 9;
constexpr std::size_t most_chasers = 6;

bool is_low(const World& world, const Missile& flame) {
    return world.move_of(flame.origin).band == content::Band::knee;
}

float scorches_within(const World& world, const Missile& flame) {
    return (flame.radius + world.player.body.radius) * 0.65F;
}

/// The places that the middle of its body cannot be: walls, furniture, shut doors, the lift and trees.
std::vector<Rect> obstacles(const World& world, const StationEyes& eyes) {
    using Part = content::Solid::Part;
    const Body& body = world.player.body;
    const Vec2 here = flat(body.at);
    const float floor = body.grounded ? body.at.y : floor_under(world, body.at);
    const Box around = Box::over(Rect::around(here, Vec2{2, 2} * minds_within), floor + 0.4F, floor + 1.6F);
    std::vector<Rect> found;
    const auto add = [&](const Box& box) {
        const Vec2 gap = flat(box.nearest(body.at)) - here;
        const float margin = std::min(body.radius, std::max(std::abs(gap.x), std::abs(gap.y)) - 0.01F);
        if (margin > 0) {
            found.push_back(box.footprint().grown(margin));
        }
    };
    for (const content::Solid& solid : world.building.solids) {
        if (solid.box.overlaps(around) && solid.blocks != content::Blocks::nothing && solid.part != Part::step) {
            add(solid.box);
        }
    }
    for (Index index = 0; index < world.doors.size(); ++index) {
        const content::OpeningDef& opening = world.building.openings[index];
        const bool lift = opening.kind == content::OpeningDef::Kind::lift && body.room != opening.rooms[0];
        if (opening.moves() && (lift || !stands_open(world, index)) && opening.hole().overlaps(around)) {
            add(opening.hole());
        }
    }
    for (const Foe& foe : eyes.foes) {
        if (world.breed(foe.breed).rooted()) {
            add(Box{foe.feet, foe.feet}.grown(0.45F));
        }
    }
    return found;
}

/// What a practised player knows of a kind of monster.
struct Habits {
    float speed = 0;
    float lunge = 0;
    float keeps_off = 0;
    float reach = 0;
    float girth = 0;
    float windup = 0;
    float damage = 0;
    float fire = 0;         ///< How much it matters to keep moving across its aim.
    float bursts_over = 0;  ///< Only a toad does.
};

struct Chaser {
    Vec2 at;
    Vec2 facing;
    float blow_in = 0;
    float rests = 0;
};

struct Flame {
    Vec2 at;
    Vec2 velocity;
    float width = 0;
    float damage = 0;
};

/// Floor that is about to be struck.
struct Peril {
    Vec2 at;
    float radius = 0;
    float falls_in = 0;
    float burns = 0;
    float damage = 0;
};

std::vector<Peril> perils(const World& world, const StationEyes& eyes) {
    std::vector<Peril> found;
    for (const Mark& mark : eyes.marks) {
        const content::MoveDef& move = world.move_of(mark.origin);
        found.push_back({flat(mark.at), mark.radius, to_seconds(mark.falls.ends - world.now()), to_seconds(move.burns),
                         static_cast<float>(move.damage)});
    }
    const content::SecurityRules::Gas& gas = world.rules.security->gas;
    for (const Index index : eyes.cylinders) {
        if (const Fixture& cylinder = world.fixtures[index]; cylinder.broken()) {
            found.push_back({flat(world.building.fixtures[index].handle), gas.radius - 1,
                             to_seconds(cylinder.broken_at + gas.fuse - world.now()), 0, gas.to_player});
        }
    }
    const content::SecurityRules::Cables& cables = world.rules.security->cables;
    for (const Arc& arc : eyes.arcs) {  // It shocks more than once.
        found.push_back({flat(arc.foot), cables.radius, std::max(0.0F, to_seconds(arc.begins - world.now())),
                         to_seconds(cables.arcs), 2 * cables.damage});
    }
    return found;
}

/// One way that the next moments could go.
struct Future {
    Footing first;
    Vec2 way;
    Vec2 at;
    Vec2 velocity;
    float seconds = 0;
    float cost = 0;
    float prospects = 0;  ///< The cost of standing where it ends.
    std::array<Chaser, most_chasers> chasers{};

    float total() const { return cost + prospects; }
};

class Imagination {
public:
    Imagination(const World& world, const StationEyes& eyes, const content::BotDef& def, const Stance& stance)
        : world_(world),
          def_(def),
          stance_(stance),
          patches_(eyes.patches),
          obstacles_(obstacles(world, eyes)),
          perils_(perils(world, eyes)) {
        const Body& body = world.player.body;
        now_ = {.at = flat(body.at), .velocity = flat(body.velocity)};
        const bool wading = world.footing(body.room) == content::Footing::water;
        pace_ = (wading ? world.rules.player.wading_factor : 1) * world.player.legs.slow.at(world.now()) *
                world.sorcery.afflictions.slow.at(world.clocks.player.now);
        warped_for_ = to_seconds(world.player.warp.spell.ends - world.real_now()) * world.rules.warp.world;
        std::vector<Foe> foes = eyes.foes;
        std::ranges::stable_sort(foes, {}, [&](const Foe& foe) { return distance(foe.feet, body.at); });
        for (const Foe& foe : foes) {
            if (habits_.size() < most_chasers && !world.breed(foe.breed).rooted() &&
                std::abs(foe.feet.y - body.at.y) < 2.5F) {
                picture(foe);
            }
        }
        for (const Missile& flame : eyes.flames) {
            const Vec2 end = flat(flame.at + flame.velocity * 2);
            if (distance_to_segment(now_.at, flat(flame.at), end) < 4) {
                const float reflex = def.dashes && is_low(world, flame) ? 0.3F : 1;
                flames_.push_back({flat(flame.at), flat(flame.velocity), scorches_within(world, flame),
                                   static_cast<float>(world.move_of(flame.origin).damage) * reflex});
            }
        }
    }

    const Future& now() const { return now_; }

    Future after(Future future, Vec2 way, int beats) {
        const Rect span = Rect::around(future.at, {}).grown(static_cast<float>(beats) * beat * 5.5F * haste(future));
        near_.clear();
        for (const Rect& obstacle : obstacles_) {
            if (obstacle.overlaps(span)) {
                near_.push_back(obstacle);
            }
        }
        future.way = way;
        for (; beats > 0; --beats) {
            const Vec2 was = future.at;
            stride(future);
            float harm = def_.fear_of_shots * (burns(future, was) + falls(future)) + bewitches(future, was);
            for (std::size_t index = 0; index < habits_.size(); ++index) {
                harm += chase(future, index, was);
            }
            future.seconds += beat;
            harm /= 1 + future.seconds / 2;  // What is further off is less sure.
            future.first.harm += future.seconds < 1 ? harm : 0;
            future.cost += harm;
        }
        future.prospects = prospects(future.at);
        return future;
    }

private:
    void picture(const Foe& foe) {
        const content::Breed& breed = world_.breed(foe.breed);
        const content::RankRules& rank = world_.rules.monsters.of(breed.rank);
        const float stroll = breed.stats.speed / content::px_per_metre;
        const float speed = breed.elite() ? std::clamp(length(foe.velocity), stroll, 2 * stroll) : stroll;
        const float fire = foe.casting ? 14 : 3;
        now_.chasers.at(habits_.size()) = {flat(foe.feet), foe.facing, to_seconds(foe.blow_at - world_.now()),
                                           to_seconds(foe.still_until - world_.now())};
        habits_.push_back({speed, breed.elite() ? stroll / 2 : world_.rules.monsters.lunge_speed,
                           breed.keep_distance / content::px_per_metre, rank.reach,
                           rank.radius + world_.player.body.radius, to_seconds(rank.windup) + beat,
                           static_cast<float>(breed.stats.damage), breed.elite() ? fire * def_.fear_of_shots : 0});
        if (const content::ToadDef& toad = world_.content.bestiary.toad; foe.breed == toad.breed) {
            habits_.back().lunge = 0;
            habits_.back().windup = to_seconds(toad.swells);
            habits_.back().reach = toad.swells_within / content::px_per_metre - 0.6F;
            habits_.back().bursts_over = toad.blast_radius / content::px_per_metre;
        }
    }

    float haste(const Future& future) const {
        return future.seconds < warped_for_ ? world_.rules.warp.player / world_.rules.warp.world : 1;
    }

    void stride(Future& future) const {
        const content::OfficerRules& rules = world_.rules.player;
        const Vec2 ahead = stance_.facing ? unit(flat(*stance_.facing) - future.at) : future.way;
        const bool turned = future.first.runs && future.seconds > 1.5F * beat;
        const float speed =
            turned ? rules.sprint : mix(rules.walk, rules.backwards, saturate(-dot(future.way, ahead) * 1.5F));
        const float seconds = beat * haste(future);
        future.velocity += limited(future.way * (speed * pace_) - future.velocity, rules.acceleration * seconds);
        const Vec2 step = limited(future.velocity * seconds, 0.7F);  // Any more could cross a wall.
        for (const auto axis : {&Vec2::x, &Vec2::y}) {
            Vec2 to = future.at;
            to.*axis += step.*axis;
            if (std::ranges::any_of(near_, [&](const Rect& obstacle) { return obstacle.contains(to); })) {
                future.velocity.*axis = 0;
                future.cost += 0.1F;
            } else {
                future.at = to;
            }
        }
    }

    float burns(const Future& future, Vec2 was) const {
        float worst = 0;
        for (const Flame& flame : flames_) {
            const Vec2 from = flame.at + flame.velocity * future.seconds;
            if (within(from, was, 2.5F)) {
                const float miss = distance_to_segment({}, from - was, from + flame.velocity * beat - future.at);
                worst = std::max(worst, 0.7F * flame.damage * saturate((flame.width + 0.3F - miss) / 0.35F));
            }
        }
        return worst;
    }

    float falls(const Future& future) const {
        float worst = 0;
        for (const Peril& peril : perils_) {
            const float since = future.seconds - peril.falls_in;
            if (since > -2 * beat && since < peril.burns + beat) {
                const float depth = peril.radius + 0.5F - distance(future.at, peril.at);
                const float damage = peril.damage * (since < beat ? 0.4F : 0.08F);
                worst = std::max(worst, damage * (saturate(depth * 2) + 0.1F * std::max(0.0F, depth)));
            }
        }
        return worst;
    }

    /// Lanes, cones and circles are to be left before they land. Ice is safe to cross, and other pools are not.
    float bewitches(const Future& future, Vec2 was) const {
        using content::MoveKind;
        const Vec2 at = future.at * content::px_per_metre;
        const Time then = world_.now() + from_seconds(future.seconds);
        float worst = 0;
        for (const combat::Patch& patch : patches_) {
            if (then < patch.lands_at - one_second / 5 ||
                then > std::max(patch.ends, patch.lands_at) + one_second / 8 ||
                !patch.covers(at, content::px_per_metre / 2)) {
                continue;
            }
            const content::MoveDef& move = world_.move_of(patch.origin);
            const float depth = patch.covers(at) ? 1 : 0.4F;
            auto harm = static_cast<float>(move.damage + (move.holds > 0 ? 15 : 0)) * 0.35F;
            if (move.kind == MoveKind::pool && move.holds > 0) {
                harm = within(future.at, was, beat) ? harm / 2 : 0.1F;
            } else if (move.kind == MoveKind::pool) {
                harm = 0.5F + harm / 2;
            }
            worst = std::max(worst, harm * depth);
        }
        return worst;
    }

    /// Moves one monster on by a beat, and returns the harm that it does.
    float chase(Future& future, std::size_t index, Vec2 was) const {
        const Habits& habits = habits_[index];
        Chaser& chaser = future.chasers.at(index);
        const float metres = distance(future.at, chaser.at);
        const Vec2 toward = (future.at - chaser.at) / std::max(metres, 0.01F);
        const float across = std::abs(cross(future.at - was, toward)) / beat;
        future.cost += beat * (def_.crowding * habits.damage * 2 * square(saturate(1 - metres / (habits.reach + 3))) +
                               (future.seconds < 1.2F ? habits.fire * saturate(1 - across / 2.2F) : 0));
        if (metres < habits.girth && dot(future.at - was, toward) < 0) {
            future.at = was;
        }
        if (chaser.blow_in > 0) {
            chaser.facing = chaser.blow_in > habits.windup / 2 ? toward : chaser.facing;
            const float ahead = dot(toward, chaser.facing);
            chaser.at += chaser.facing * (ahead * metres > habits.reach * 0.75F ? habits.lunge * beat : 0);
            chaser.blow_in -= beat;
            if (chaser.blow_in <= 0 && habits.bursts_over > 0) {
                chaser.rests = 1e3F;
                return habits.damage * saturate((habits.bursts_over + 0.5F - metres) / 2);
            }
            if (chaser.blow_in <= 0) {
                chaser.rests = to_seconds(world_.rules.monsters.recovery) + 2 * beat;
                return habits.damage * saturate((habits.reach + 0.5F - metres) * 2) * saturate((ahead - 0.4F) * 4);
            }
        } else if (chaser.rests > 0) {
            chaser.rests -= beat;
        } else if (metres < habits.reach + 0.6F) {
            chaser = {chaser.at, toward, habits.windup};
        } else if (metres > habits.keeps_off) {
            chaser.at += toward * (habits.speed * beat);
        }
        return 0;
    }

    /// Corners, narrow rooms and furniture leave it nowhere to go next.
    float prospects(Vec2 at) const {
        const Index room = world_.building.room_at(at_height(at, world_.player.body.at.y + 0.3F));
        if (room == no_index) {
            return 20;
        }
        const Rect floor = world_.building.rooms[room].box.footprint();
        const auto edge = [](float place, float low, float size) {
            return saturate(1 - std::min(place - low, low + size - place) / 4);
        };
        const float east = edge(at.x, floor.corner.x, floor.size.x);
        const float south = edge(at.y, floor.corner.y, floor.size.y);
        float elbow_room = 1.5F;
        for (const Rect& obstacle : near_) {
            elbow_room = std::min(elbow_room, distance(at, clamp(at, obstacle.corner, obstacle.end())));
        }
        float stakes = 0;
        for (const Habits& habits : habits_) {
            stakes += habits.damage / 40;
        }
        const float metres = stance_.facing ? distance(at, flat(*stance_.facing)) : stance_.nearest;
        const float beyond = std::max({0.0F, metres - stance_.furthest, stance_.nearest - metres});
        return std::min(stakes, 2.0F) * (7 * east * south + 1.2F * (east + south) - elbow_room +
                                         (floor.size.x * floor.size.y < 45 ? 5.0F : 0.0F)) +
               0.7F * beyond;
    }

    const World& world_;
    const content::BotDef& def_;
    const Stance& stance_;
    const std::vector<combat::Patch>& patches_;
    std::vector<Rect> obstacles_;
    std::vector<Peril> perils_;
    std::vector<Rect> near_;
    std::vector<Habits> habits_;
    std::vector<Flame> flames_;
    Future now_;
    float pace_ = 1;
    float warped_for_ = 0;
};

/// The best of the futures that begin with a walk, or with a run. Only the most promising are thought through.
Future best_future(Imagination& mind, const World& world, const content::BotDef& def, Vec2 wanted, bool runs) {
    constexpr int ways = 12;
    constexpr std::size_t pursued = 6;
    const Vec2 going = flat(world.player.body.velocity) / world.rules.player.walk;
    std::vector<Future> futures;
    const auto begin = [&](Vec2 way) {
        Future future = mind.now();
        future.first = {way, runs};
        future.cost = -dot(way, wanted) - 0.5F * dot(way, going);
        futures.push_back(mind.after(future, way, 6));
    };
    begin({});
    if (wanted != Vec2{}) {
        begin(unit(wanted));
    }
    for (int way = 0; way < ways; ++way) {
        begin(direction(360.0F * static_cast<float>(way) / ways));
    }
    for (int legs = def.plans_build ? 2 : 1; legs > 0; --legs) {
        std::ranges::stable_sort(futures, {}, &Future::total);
        futures.resize(std::min(futures.size(), pursued));
        for (const Future& future : std::exchange(futures, {})) {
            const Vec2 side = perpendicular(future.way);
            for (const Vec2 way :
                 {future.way, (future.way + side * 1.7F) * 0.507F, (future.way - side * 1.7F) * 0.507F, -future.way}) {
                futures.push_back(mind.after(future, way, 7));
            }
        }
    }
    return std::ranges::min(futures, {}, &Future::total);
}

/// How near a flame will pass within some seconds of the player's clock.
float passes_at(const World& world, const Missile& flame, float soonest, float latest) {
    const Body& body = world.player.body;
    const Vec2 gap = flat(flame.at - body.at);
    const Vec2 closing =
        flat(flame.velocity) * (world.clocks.world.dt() / world.clocks.player.dt()) - flat(body.velocity);
    return distance_to_segment({}, gap + closing * soonest, gap + closing * latest);
}

}  // namespace

Footing footwork(const World& world, const StationEyes& eyes, const content::BotDef& def, const Stance& stance) {
    constexpr float worth_a_run = 11;  // It cannot shoot meanwhile.
    Imagination mind(world, eyes, def, stance);
    const Future walk = best_future(mind, world, def, stance.wanted, false);
    const Legs& legs = world.player.legs;
    const float price = legs.sprinting ? worth_a_run / 2 : worth_a_run;
    if (!def.dashes || legs.winded || walk.total() < price) {
        return walk.first;
    }
    const Future run = best_future(mind, world, def, stance.wanted, true);
    return run.total() + price < walk.total() && run.first.way != Vec2{} ? run.first : walk.first;
}

bool must_jump(const World& world, const StationEyes& eyes) {
    const auto shockwave = [&](const combat::Patch& patch) {
        const Time left = patch.lands_at - world.now();
        return patch.shape == combat::Patch::Shape::circle &&
               world.move_of(patch.origin).kind == content::MoveKind::charge && left > 0 && left < one_second / 4 &&
               patch.covers(flat(world.player.body.at) * content::px_per_metre);
    };
    return std::ranges::any_of(eyes.patches, shockwave) || std::ranges::any_of(eyes.flames, [&](const Missile& flame) {
               return is_low(world, flame) &&
                      passes_at(world, flame, 0.15F, 0.27F) < scorches_within(world, flame) + 0.2F;
           });
}

bool must_duck(const World& world, const StationEyes& eyes) {
    const Body& body = world.player.body;
    return std::ranges::any_of(eyes.flames, [&](const Missile& flame) {
        const float seconds = distance(flat(flame.at), flat(body.at)) / (length(flat(flame.velocity)) + 0.01F);
        const float underside = flame.at.y + flame.velocity.y * seconds - flame.radius * 0.4F - body.at.y;
        return underside > world.rules.player.crouched_height &&
               passes_at(world, flame, 0, 0.3F) < scorches_within(world, flame) + 0.15F;
    });
}

}  // namespace gwimun::bots
