#include <utility>

#include "combat/casting.hpp"

namespace gwimun::combat {
namespace {

using content::Element;
using content::MoveDef;
using content::MoveKind;
using What = Sign::What;

void take_hold(Stage& stage, const Patch& patch, const Quarry& quarry) {
    const MoveDef& def = stage.move_of(patch.origin);
    Afflictions& plight = stage.sorcery.afflictions;
    if (def.holds == 0 || quarry.now < plight.held_until + stage.bestiary.named.hold_immunity) {
        return;
    }
    if (def.kind == MoveKind::gaze) {
        plight.hold = Hold::charmed;
    } else {
        plight.hold = def.element == Element::frost ? Hold::frozen : Hold::rooted;
    }
    plight.held_by = patch.origin;
    plight.lure = patch.spot.at;
    plight.held_at = quarry.now;
    plight.held_until = quarry.now + def.holds;
    plight.struggles = false;
    stage.report({What::held, patch.origin, quarry.spot});
}

/// A room may have more than one floor: the lift's has them all.
bool shares_floor(const Spot& one, const Spot& other) {
    constexpr float half_a_storey = 2;
    return one.room == other.room && std::abs(one.height - other.height) < half_a_storey;
}

bool catches(const Stage& stage, const Patch& patch, const Quarry& quarry) {
    return !quarry.evading && patch.covers(quarry.spot.at) &&
           (patch.shape == Patch::Shape::cone ? stage.reaches(patch.origin.id) : shares_floor(patch.spot, quarry.spot));
}

void land(Stage& stage, const Patch& patch, const Quarry& quarry) {
    const MoveDef& def = stage.move_of(patch.origin);
    if (patch.shape == Patch::Shape::lane) {
        return;  // It is the charger that hurts.
    }
    stage.report({What::landed, patch.origin, patch.spot, patch.radius});
    if (def.kind == MoveKind::conjure) {
        const bool stood_on = patch.covers(quarry.spot.at, quarry.radius) && shares_floor(patch.spot, quarry.spot);
        if (const std::optional<Id> id =
                patch.for_maker || stood_on ? std::nullopt : stage.conjure(def.calls, patch.spot)) {
            stage.sorcery.conjured.push_back({*id, patch.origin, stage.clock.now + def.lasts});
        }
    } else if (def.kind != MoveKind::pool && catches(stage, patch, quarry) &&
               (!quarry.airborne || def.kind != MoveKind::charge)) {
        stage.hurt(patch.origin, patch.spot, def.damage);
        take_hold(stage, patch, quarry);
    }
}

/// Returns whether it chills her.
bool soak(Stage& stage, const Patch& pool, const Quarry& quarry) {
    const MoveDef& def = stage.move_of(pool.origin);
    Afflictions& plight = stage.sorcery.afflictions;
    if (def.slow.lasts > 0) {
        plight.slow.apply(def.slow, quarry.now);
    }
    plight.blind_until = def.blinds > 0 ? std::max(plight.blind_until, quarry.now + def.blinds) : plight.blind_until;
    if (def.holds == 0) {
        constexpr Time between_bites = one_second / 2;
        const bool bites = (stage.clock.now - pool.lands_at) % between_bites < stage.clock.step;
        stage.hurt(pool.origin, pool.spot, bites ? def.damage : 0);
        return false;
    }
    return quarry.still && quarry.now >= plight.held_until + stage.bestiary.named.hold_immunity;
}

void chill(Stage& stage, const Patch* ice, const Quarry& quarry) {
    float& chill = stage.sorcery.afflictions.chill;
    if (ice == nullptr) {
        constexpr float thaws_a_second = 4;
        chill = std::max(0.0F, chill - thaws_a_second * stage.clock.dt());
        return;
    }
    const MoveDef& def = stage.move_of(ice->origin);
    chill += stage.clock.dt() / to_seconds(std::max(def.sets_in, one_tick));
    if (chill >= 1) {
        chill = 0;
        stage.hurt(ice->origin, ice->spot, def.damage);
        take_hold(stage, *ice, quarry);
    }
}

void end_what_is_over(Stage& stage, const Quarry& quarry) {
    constexpr Time dries_in = one_second;
    const Time now = stage.clock.now;
    Sorcery& sorcery = stage.sorcery;
    for (Patch& patch : sorcery.patches) {
        patch.ends =
            stage.find(patch.origin.id) ? patch.ends : std::min(patch.ends, now + (patch.landed ? dries_in : 0));
    }
    std::erase_if(sorcery.patches, [&](const Patch& patch) {
        return now >= patch.ends && (patch.landed || !stage.find(patch.origin.id));
    });
    for (const Conjured& thing : sorcery.conjured) {
        if (const std::optional<Spot> spot = stage.find(thing.id);
            spot && (now >= thing.ends || !stage.find(thing.origin.id))) {
            stage.report({What::dismissed, thing.origin, *spot});
            stage.dismiss(thing.id);
        }
    }
    std::erase_if(sorcery.conjured, [&](const Conjured& thing) { return !stage.find(thing.id); });
    if (Afflictions& plight = sorcery.afflictions; plight.held(quarry.now)) {
        const std::optional<Spot> holder = stage.find(plight.held_by.id);
        plight.lure = holder ? holder->at : plight.lure;
        plight.held_until = holder ? plight.held_until : quarry.now;
    }
}

}  // namespace

bool Patch::covers(Vec2 point, float margin) const {
    if (shape != Shape::cone) {
        return distance_to_segment(point, spot.at, shape == Shape::lane ? to : spot.at) < radius + margin;
    }
    const Vec2 way = unit(to - spot.at);
    const float along = dot(point - spot.at, way);
    const float length = distance(spot.at, to);
    return along > -margin && along < length + margin &&
           std::abs(cross(way, point - spot.at)) < radius * along / length + margin;
}

void run_sorcery(Stage& stage) {
    const Quarry quarry = stage.quarry();
    end_what_is_over(stage, quarry);
    const Patch* ice = nullptr;
    for (Patch& patch : stage.sorcery.patches) {
        if (stage.clock.now >= patch.lands_at && !std::exchange(patch.landed, true)) {
            land(stage, patch, quarry);
        }
        if (patch.landed && stage.move_of(patch.origin).kind == MoveKind::pool && catches(stage, patch, quarry) &&
            soak(stage, patch, quarry)) {
            ice = &patch;
        }
    }
    chill(stage, ice, quarry);
}

Vec2 hindered(const Afflictions& afflictions, const content::NamedRules& rules, Time now, Vec2 at, Vec2 wanted) {
    if (!afflictions.held(now)) {
        return wanted * afflictions.slow.at(now);
    }
    return afflictions.hold == Hold::charmed ? mix(wanted, unit(afflictions.lure - at, {}), rules.charm_pull) : Vec2{};
}

bool breaks_out(Stage& stage, bool pressed) {
    Afflictions& plight = stage.sorcery.afflictions;
    const Quarry quarry = stage.quarry();
    plight.struggles = plight.held(quarry.now) && (plight.struggles || pressed);
    // A time warp slows her clock too, and would stretch the wait.
    const Time wait = stage.clock.step < one_tick ? 0 : stage.bestiary.named.breaks_after;
    if (!plight.struggles || quarry.now < plight.held_at + wait) {
        return false;
    }
    plight.held_until = quarry.now;
    stage.report({What::broke_out, plight.held_by, quarry.spot});
    return true;
}

bool has_pool(const Sorcery& sorcery, const content::Bestiary& bestiary, Element element, Index room) {
    return std::ranges::any_of(sorcery.patches, [&](const Patch& patch) {
        const MoveDef& def = bestiary.breeds[patch.origin.breed].moves[patch.origin.move];
        return patch.landed && patch.spot.room == room && def.kind == MoveKind::pool && def.element == element;
    });
}

}  // namespace gwimun::combat
