#include "bots/field_bot.hpp"

#include "bots/footwork.hpp"
#include "field/drops.hpp"
#include "field/player.hpp"
#include "field/weapons.hpp"

namespace gwimun::bots {
namespace {

using content::Boon;
using content::Motion;
using field::Card;

float shortest_reach(const field::World& world) {
    float reach = 260;
    for (const field::WeaponSlot& slot : world.build.weapons) {
        const content::WeaponDef& def = world.content.arsenal.weapons[slot.weapon];
        const bool close = def.motion == Motion::cleave || def.motion == Motion::pulse;
        reach = std::min(reach, close ? field::weapon_figures(world, slot.weapon, slot.level).radius : def.range);
    }
    return reach;
}

Self know_self(const field::World& world, const Sight& sight, Vec2 going, bool dashes) {
    const combat::Afflictions& plight = world.sorcery.afflictions;
    const Time now = world.clocks.player.now;
    const bool struggles = dashes && sight.held && plight.held(now);
    const content::PlayerDef& def = world.rules.player;
    const float dash_seconds = to_seconds(def.dash_lasts);
    return {.position = world.player.position,
            .going = going,
            .radius = def.radius,
            .speed = field::walking_speed(world) * plight.slow.at(now),
            .health = world.player.health,
            .health_share = world.player.health / world.max_health(),
            .pickup_range = field::pickup_range(world),
            .dash_length = struggles || (dashes && world.can_dash()) ? def.dash_speed * dash_seconds : 0,
            .dash_seconds = dash_seconds,
            .weapon_reach = shortest_reach(world),
            .struggles = struggles};
}

/// A practised player's rule of thumb: strengthen what you hold, widen as you level, and buy safety later on.
float card_worth(const field::World& world, const Card& card) {
    const field::Build& build = world.build;
    if (card.kind == Card::Kind::meal) {
        return 0;
    }
    if (card.kind == Card::Kind::weapon) {
        const bool has_too_few = std::ssize(build.weapons) < 1 + build.level * 3 / 10;
        const float new_worth = has_too_few ? 10 : 2;
        return card.level > 1 ? 7 : new_worth;
    }
    const float lateness = saturate(static_cast<float>(build.level) / 12);
    switch (world.content.arsenal.charms[card.item].boon) {
        case Boon::amount: return 4 + 5 * lateness;
        case Boon::damage:
        case Boon::cooldown: return 3 + 4.5F * lateness;
        case Boon::regeneration: return 4 + (card.level == 1 ? 4.0F : 2.0F) * lateness;
        case Boon::armour:
        case Boon::health: return 3.5F + 3 * lateness;
        case Boon::area:
        case Boon::speed: return 3.2F;
        default: return 2.5F;
    }
}

}  // namespace

std::size_t FieldBot::choose_card(const field::World& world) {
    const std::vector<Card>& offer = world.build.offer;
    if (!def_.plans_build) {
        return random_.below(offer.size());
    }
    const auto best = std::ranges::max_element(offer, {}, [&](const Card& card) { return card_worth(world, card); });
    return static_cast<std::size_t>(best - offer.begin());
}

field::Input FieldBot::decide(const field::World& world) {
    field::Input input;
    if (!world.build.offer.empty()) {
        input.pick = choose_card(world);
        return input;
    }
    if (def_.moves && world.now() >= next_glance_) {
        next_glance_ = world.now() + def_.glance_ticks * one_tick;
        misjudge(sights_.emplace_back(look(world)), def_.wobble, random_);
    }
    if (!sights_.empty() && world.now() >= sights_.front().at + def_.reaction_ticks * one_tick) {
        const Sight& sight = sights_.front();
        input = choose_step(def_, know_self(world, sight, going_, def_.dashes), sight,
                            to_seconds(world.now() - sight.at), world.terrain, random_);
        going_ = input.move;
        sights_.pop_front();
    }
    input.move = going_;
    return input;
}

}  // namespace gwimun::bots
