#include "combat/hunt.hpp"

#include "core/angle.hpp"

namespace gwimun::combat {
namespace {

using content::MoveDef;

/// From the landing of one link to the tell of the next.
constexpr Time follow_through = one_second / 4;

/// Each paw sweeps more of its own side, so the short way out is left and right by turns.
void mark_claws(Stage& stage, const Origin& origin, Mind& mind, const Spot& self) {
    const MoveDef& def = stage.move_of(origin);
    const Vec2 her = stage.quarry().spot.at;
    const Vec2 edge = direction(def.arc_degrees / 2);
    const float length = def.radius * stage.scale;
    const float half_width = length * stage.scale * edge.y / edge.x;
    const Vec2 toward = unit(her - self.at);
    const Vec2 way =
        unit(toward * length + perpendicular(toward) * (half_width * (mind.combo.link % 2 == 0 ? 0.4F : -0.4F)));
    const Time falls = mind.busy_until;
    stage.sorcery.patches.push_back({.origin = origin,
                                     .shape = Patch::Shape::cone,
                                     .spot = self,
                                     .to = self.at + way * length,
                                     .radius = half_width,
                                     .born = stage.clock.now,
                                     .lands_at = falls,
                                     .ends = falls});
    // It stops half a reach short, so that it never ends on top of her.
    const float wanted = std::clamp(distance(self.at, her) - length / 2, 0.0F, def.reach * stage.scale);
    mind.combo.lunge = {self.at, self.at + way * stage.clear_run(origin.id, way, wanted), falls,
                        falls + follow_through};
}

void begin_link(Stage& stage, const Origin& origin, Mind& mind) {
    const MoveDef& def = stage.move_of(origin);
    Combo& combo = mind.combo;
    if (combo.move != origin.move) {
        const std::size_t phase = std::min(static_cast<std::size_t>(mind.phase), def.chain.size() - 1);
        combo = {.move = origin.move, .links = def.chain[phase]};
    }
    combo.ends = mind.busy_until + follow_through;
    stage.sorcery.last_blow = stage.sorcery.last_blow.id == origin.id ? Origin{} : stage.sorcery.last_blow;
}

/// A link that hurts her is the last, so that no chain kills from full health.
void end_link(Stage& stage, const Origin& origin, Mind& mind, const Spot& self) {
    const MoveDef& def = stage.move_of(origin);
    const Time now = stage.clock.now;
    const Origin& blow = stage.sorcery.last_blow;
    if (now < mind.stunned_until) {
        stage.report({Sign::What::winded, origin, self});
    } else if (blow.id == origin.id && blow.move == origin.move) {
        mind.busy_until = now + stage.bestiary.boss.gloats;
    } else if (++mind.combo.link < mind.combo.links) {
        mind.combo.ends = never;
        return;
    } else if (def.winded > 0) {
        mind.stunned_until = now + def.winded;
        stage.report({Sign::What::winded, origin, self});
    }
    mind.combo = {};
}

}  // namespace

void hunt(Stage& stage, Id id, Index breed, Mind& mind, const Intents& intents) {
    const Spot self = *stage.find(id);
    const Time now = stage.clock.now;
    if (intents.new_phase && now < mind.roars_until) {
        abandon_hunt(stage.sorcery, id, mind, now);
    }
    for (const Index move : intents.tells) {
        const Origin origin{id, breed, move};
        if (!stage.move_of(origin).chain.empty()) {
            begin_link(stage, origin, mind);
        }
        if (stage.move_of(origin).kind == content::MoveKind::swipe) {
            mark_claws(stage, origin, mind, self);
        }
    }
    if (const Leap& lunge = mind.combo.lunge; lunge.airborne(now)) {
        stage.carry(id, mix(lunge.from, lunge.to, lunge.progress(now)));
    }
    if (mind.combo.move != no_index && (now >= mind.combo.ends || now < mind.stunned_until)) {
        end_link(stage, {id, breed, mind.combo.move}, mind, self);
    }
}

void abandon_hunt(Sorcery& sorcery, Id id, Mind& mind, Time now) {
    std::erase_if(sorcery.patches, [id](const Patch& patch) { return patch.origin.id == id; });
    mind.abandon(now);
}

}  // namespace gwimun::combat
