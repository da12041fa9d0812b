#include "combat/casting.hpp"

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
            mark({.spot = {end, quarry.spot.room, quarry.spot.height}, .radius = def.wave * size, .lands_at = arrives});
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

    void ambush() {
        const float radius = def.radius * size;
        mark({.spot = quarry.spot, .radius = radius, .lands_at = release + def.delay});
        mind.blink = {origin.move,
                      stage.ground(quarry.spot.at - quarry.facing * radius, quarry.spot).value_or(quarry.spot),
                      release};
    }

    void surface() {
        if (const Patch* pool = pool_to_rise_from(stage, origin.id)) {
            mind.blink = {origin.move, stage.ground(pool->spot.at, pool->spot).value_or(pool->spot), release};
            mark({.spot = pool->spot, .radius = pool->radius, .lands_at = release + def.delay});
        }
    }

    void gaze() {
        const Vec2 edge = direction(def.arc_degrees / 2);
        const float length = def.radius * stage.scale;
        mark({.shape = Patch::Shape::cone,
              .spot = self,
              .to = self.at + toward * length,
              .radius = def.radius * size * edge.y / edge.x,
              .lands_at = release});
    }

    void conjure() {
        const bool hides = stage.bestiary.breeds[def.calls].sprite == stage.bestiary.breeds[origin.breed].sprite;
        const int places = count + (hides ? 1 : 0);
        const bool ring = def.arc_degrees >= 360;
        // More of them make a longer wall, and not a thicker one.
        const float gap = def.arc_degrees / static_cast<float>(ring ? places : std::max(1, def.count - 1));
        const int hers = hides ? static_cast<int>(mind.random.below(static_cast<std::size_t>(places))) : -1;
        for (int place = 0; place < places; ++place) {
            const Vec2 way = rotated(toward, gap * (static_cast<float>(place) - static_cast<float>(places - 1) / 2));
            if (const std::optional<Spot> spot =
                    stage.ground(quarry.spot.at + way * (def.reach * stage.scale), quarry.spot)) {
                mark({.spot = *spot,
                      .radius = def.radius * stage.scale,
                      .lands_at = release,
                      .for_maker = place == hers});
                mind.blink = place == hers ? Blink{origin.move, *spot, release} : mind.blink;
            }
        }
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

void run_charge(Stage& stage, const Origin& origin, Mind& mind, const Spot& self) {
    const Charge& charge = mind.charge;
    const MoveDef& def = stage.move_of(origin);
    const Time now = stage.clock.now;
    if (now < charge.run.starts) {
        return;
    }
    const Vec2 to = mix(charge.run.from, charge.run.to, charge.run.progress(now));
    stage.carry(origin.id, to);
    const Vec2 target = stage.quarry().spot.at;
    if (distance_to_segment(target, self.at, to) < charge.half_width && stage.reaches(origin.id)) {
        stage.hurt(origin, self, def.damage);
    }
    if (now >= charge.run.ends) {
        if (charge.meets_wall) {
            mind.stunned_until = now + def.lasts;
            stage.report({What::crashed, origin, {to, self.room, self.height}});
        }
        mind.charge = {};
    }
}

}  // namespace

void perceive_sorcery(const Stage& stage, Id id, Perception& perception) {
    const Afflictions& plight = stage.sorcery.afflictions;
    const Time now = stage.quarry().now;
    const Index room = stage.find(id).value_or(Spot{}).room;
    perception.target_pinned = plight.held(now) || plight.slow.at(now) < 1;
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
    if (stage.clock.now >= mind.blink.at) {
        const Origin origin{id, breed, mind.blink.move};
        stage.report({What::vanished, origin, *self});
        stage.put(id, mind.blink.to);
        stage.report({What::appeared, origin, mind.blink.to});
        mind.blink = {};
    }
    if (mind.whole_shield > 0 && mind.shield == 0) {
        mind.whole_shield = 0;
        stage.report({What::shield_broke, {id, breed}, *self});
    }
}

}  // namespace gwimun::combat
