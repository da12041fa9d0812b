#include "combat/casting.hpp"

#include "combat/hunt.hpp"
#include "core/angle.hpp"

namespace gwimun::combat {
namespace {

using content::MoveDef;
using content::MoveKind;
using What = Sign::What;

// A mod can ask for millions. When the pool is full, no more are made until some have ended.
constexpr std::size_t most_patches = 96;

bool is_water(const Stage& stage, const Patch& patch) {
    const MoveDef& def = stage.move_of(patch.origin);
    return patch.landed && def.kind == MoveKind::pool && def.element == content::Element::water;
}

/// The nearest of its own to the player, if one is near enough to threaten her and will last.
const Patch* pool_to_rise_from(const Stage& stage, Id id) {
    constexpr float near_enough = 120;
    const Spot target = stage.quarry().spot;
    const Patch* best = nullptr;
    for (const Patch& patch : stage.sorcery.patches) {
        if (patch.origin.id == id && is_water(stage, patch) && patch.spot.room == target.room &&
            patch.ends > stage.clock.now + 2 * one_second && patch.covers(target.at, near_enough * stage.scale) &&
            (best == nullptr || distance(patch.spot.at, target.at) < distance(best->spot.at, target.at))) {
            best = &patch;
        }
    }
    return best;
}

/// The start of one move.
struct Tell {
    Stage& stage;
    Mind& mind;
    Origin origin;
    Spot self;
    const MoveDef& def = stage.move_of(origin);
    Quarry quarry = stage.quarry();
    bool raging = rages(mind, stage.bestiary.breeds[origin.breed]);
    float size = stage.scale * (raging ? def.rage_size : 1);
    int count = def.count + (raging ? def.rage_count : 0);
    Vec2 toward = unit(quarry.spot.at - self.at);
    Time release = stage.clock.now + def.windup;

    void mark(Patch patch) {
        patch.origin = origin;
        patch.born = stage.clock.now;
        patch.ends = std::max(patch.ends, patch.lands_at);
        if (stage.sorcery.patches.size() < most_patches) {
            stage.sorcery.patches.push_back(patch);
        }
    }

    void charge() {
        const float wanted = distance(self.at, quarry.spot.at) + def.reach * stage.scale;
        const float run = stage.clear_run(origin.id, toward, wanted);
        const Vec2 end = self.at + toward * run;
        const Time arrives = release + std::max(one_tick, from_seconds(run / def.shot_speed));
        mind.charge = {origin.move, {self.at, end, release, arrives}, def.radius * size, run < wanted};
        mind.busy_until = arrives;
        mind.quiet_until = arrives + def.rest;
        mark({.shape = Patch::Shape::lane,
              .spot = self,
              .to = end,
              .radius = mind.charge.half_width,
              .lands_at = release,
              .ends = arrives});
        if (!mind.charge.meets_wall) {
            const Spot floor = stage.ground(end, quarry.spot) ? quarry.spot : self;
            mark({.spot = {end, floor.room, floor.height}, .radius = def.wave * size, .lands_at = arrives});
        }
    }

    /// The rest are spread evenly round the first, so that there is always a way out between them.
    void scatter() {
        const float first = mind.random.between(0, 360);
        const Time lands_at = release + def.delay;
        for (int place = 0; place < count; ++place) {
            const Vec2 way =
                direction(first + 360 * static_cast<float>(place) / static_cast<float>(std::max(2, count - 1)));
            const float reach = def.scatter * stage.scale * mind.random.between(0.8F, 1);
            if (const std::optional<Spot> spot =
                    place == 0 ? quarry.spot : stage.ground(quarry.spot.at + way * reach, quarry.spot)) {
                mark({.spot = *spot, .radius = def.radius * size, .lands_at = lands_at, .ends = lands_at + def.lasts});
            }
        }
    }

    /// Ground that way from her. A wall may bring it nearer, but never on top of her.
    std::optional<Spot> beside_her(Vec2 offset) const {
        const float room_for_both = std::min(length(offset) / 2, 3 * quarry.radius);
        const std::optional<Spot> spot = stage.ground(quarry.spot.at + offset, quarry.spot);
        return spot && !within(spot->at, quarry.spot.at, room_for_both) ? spot : std::nullopt;
    }

    /// With her back to a wall it comes at her side, and where there is no room at all it does not come.
    void ambush() {
        const float radius = def.radius * size;
        for (const float degrees : {180.0F, 120.0F, -120.0F, 60.0F, -60.0F, 0.0F}) {
            if (const std::optional<Spot> spot = beside_her(rotated(quarry.facing, degrees) * radius)) {
                mark({.spot = quarry.spot, .radius = radius, .lands_at = release + def.delay});
                mind.blink = {origin.move, *spot, release};
                return;
            }
        }
    }

    void surface() {
        const Patch* pool = pool_to_rise_from(stage, origin.id);
        if (const std::optional<Spot> spot = pool == nullptr ? std::nullopt : stage.ground(pool->spot.at, pool->spot)) {
            mind.blink = {origin.move, *spot, release};
            mark({.spot = pool->spot, .radius = pool->radius, .lands_at = release + def.delay});
        }
    }

    void gaze() {
        const Vec2 edge = direction(def.arc_degrees / 2);
        // On a smaller stage it would fall short of where it was begun at.
        const float length = std::max(def.radius * stage.scale, def.range + quarry.radius);
        mark({.shape = Patch::Shape::cone,
              .spot = self,
              .to = self.at + toward * length,
              .radius = length * size * edge.y / edge.x,
              .lands_at = release});
    }

    /// In a narrow room they come nearer to her, and those that would stand in one another are left out.
    std::vector<Spot> spread(int places) const {
        const bool ring = def.arc_degrees >= 360;
        // More of them make a longer wall, and not a thicker one.
        const float gap = def.arc_degrees / static_cast<float>(ring ? places : std::max(1, def.count - 1));
        std::vector<Spot> spots;
        for (int place = 0; place < places; ++place) {
            const Vec2 offset =
                rotated(toward, gap * (static_cast<float>(place) - static_cast<float>(places - 1) / 2)) *
                (def.reach * stage.scale);
            std::optional<Spot> spot = beside_her(offset);
            spot = spot ? spot : beside_her(offset * 0.6F);
            if (spot && std::ranges::none_of(spots, [&](const Spot& other) {
                    return within(other.at, spot->at, def.radius * stage.scale);
                })) {
                spots.push_back(*spot);
            }
        }
        return spots;
    }

    void conjure() {
        const bool hides = stage.bestiary.breeds[def.calls].sprite == stage.bestiary.breeds[origin.breed].sprite;
        const std::vector<Spot> spots = spread(count + (hides ? 1 : 0));
        const std::size_t hers = hides && spots.size() > 1 ? mind.random.below(spots.size()) : spots.size();
        for (std::size_t place = 0; place < spots.size(); ++place) {
            mark({.spot = spots[place],
                  .radius = def.radius * stage.scale,
                  .lands_at = release,
                  .for_maker = place == hers});
        }
        mind.blink = hers < spots.size() ? Blink{origin.move, spots[hers], release} : mind.blink;
    }

    void run() {
        switch (def.kind) {
            case MoveKind::charge: charge(); break;
            case MoveKind::pool:
            case MoveKind::snare: scatter(); break;
            case MoveKind::ambush: ambush(); break;
            case MoveKind::surface: surface(); break;
            case MoveKind::gaze: gaze(); break;
            case MoveKind::conjure: conjure(); break;
            default: break;
        }
    }
};

bool made_by(const Patch& patch, const Origin& origin) {
    return patch.origin.id == origin.id && patch.origin.move == origin.move;
}

/// A blow that its maker cannot get to does not fall.
void call_off(Stage& stage, const Origin& origin) {
    std::erase_if(stage.sorcery.patches, [&](const Patch& patch) { return made_by(patch, origin); });
}

void run_charge(Stage& stage, const Origin& origin, Mind& mind, const Spot& self) {
    constexpr float held_back = 20;  // By a door that has been shut since the lane was marked.
    const Charge& charge = mind.charge;
    const MoveDef& def = stage.move_of(origin);
    const Time now = stage.clock.now;
    if (now < charge.run.starts) {
        return;
    }
    const Vec2 wanted = mix(charge.run.from, charge.run.to, charge.run.progress(now));
    stage.carry(origin.id, wanted);
    const Spot to = stage.find(origin.id).value_or(self);
    if (distance_to_segment(stage.quarry().spot.at, self.at, to.at) < charge.half_width && stage.reaches(origin.id)) {
        stage.hurt(origin, self, def.damage);
    }
    const bool arrived = now >= charge.run.ends;
    if (!within(to.at, wanted, held_back) || (arrived && charge.meets_wall)) {
        call_off(stage, origin);
        mind.busy_until = now;
        mind.stunned_until = now + def.lasts;
        stage.report({What::crashed, origin, to});
        mind.charge = {};
    } else if (arrived) {
        // The shockwave fills the room that it has ended in, which need not be hers.
        for (Patch& patch : stage.sorcery.patches) {
            patch.spot = made_by(patch, origin) && !patch.landed ? Spot{patch.spot.at, to.room, to.height} : patch.spot;
        }
        mind.charge = {};
    }
}

/// The mode may refuse it the place.
void run_blink(Stage& stage, const Origin& origin, const Spot& from, const Spot& to) {
    stage.put(origin.id, to);
    if (within(stage.find(origin.id).value_or(from).at, to.at, 1)) {
        stage.report({What::vanished, origin, from});
        stage.report({What::appeared, origin, to});
    } else {
        call_off(stage, origin);
    }
}

}  // namespace

void perceive_sorcery(const Stage& stage, Id id, Perception& perception) {
    const Afflictions& plight = stage.sorcery.afflictions;
    const Time now = stage.quarry().now;
    const Index room = stage.find(id).value_or(Spot{}).room;
    perception.target_pinned = perception.target_pinned || plight.held(now) || plight.slow.at(now) < 1;
    perception.scale = stage.scale;
    perception.has_pool = pool_to_rise_from(stage, id) != nullptr;
    perception.in_water = perception.in_water || std::ranges::any_of(stage.sorcery.patches, [&](const Patch& patch) {
                              return is_water(stage, patch) && patch.spot.room == room && patch.covers(perception.self);
                          });
}

void cast(Stage& stage, Id id, Index breed, Mind& mind, const Intents& intents) {
    const std::optional<Spot> self = stage.find(id);
    if (!self) {
        return;
    }
    for (const Index move : intents.tells) {
        Tell{stage, mind, {id, breed, move}, *self}.run();
    }
    if (mind.charging()) {
        run_charge(stage, {id, breed, mind.charge.move}, mind, *self);
    }
    hunt(stage, id, breed, mind, intents);
    if (stage.clock.now >= mind.blink.at) {
        run_blink(stage, {id, breed, mind.blink.move}, *self, mind.blink.to);
        mind.blink = {};
    }
    if (mind.whole_shield > 0 && mind.shield == 0) {
        mind.whole_shield = 0;
        stage.report({What::shield_broke, {id, breed}, *self});
    }
}

}  // namespace gwimun::combat
