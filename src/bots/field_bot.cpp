#include "bots/field_bot.hpp"

#include "bots/footwork.hpp"
#include "field/drops.hpp"
#include "field/gift.hpp"
#include "field/growth.hpp"
#include "field/player.hpp"
#include "field/weapons.hpp"

namespace gwimun::bots {
namespace {

using content::Boon;
using content::Motion;
using field::Card;
using field::Verdict;

float shortest_reach(const field::World& world) {
    float reach = 260;
    for (const field::WeaponSlot& slot : world.build.weapons) {
        const content::WeaponDef& def = world.content.arsenal.weapons[slot.weapon];
        const bool close = def.motion == Motion::cleave || def.motion == Motion::pulse || def.motion == Motion::sweep;
        if (def.motion != Motion::trail) {
            reach = std::min(reach, close ? field::weapon_figures(world, slot.weapon, slot.level).radius : def.range);
        }
    }
    return reach;
}

Self know_self(const field::World& world, const Sight& sight, Vec2 going, const content::BotDef& bot) {
    const bool dashes = bot.dashes;
    const content::Gift gift = bot.plans_build ? world.hero().gift : content::Gift::none;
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
            .struggles = struggles,
            .urge_to_stand = gift == content::Gift::ward && !field::gift_is_awake(world) ? 0.5F : 0,
            .dashes_to_strike = gift == content::Gift::ambush};
}

/// A practised player's rule of thumb: strengthen what you hold, pair it, widen as you level, and buy safety later on.
float card_worth(const field::World& world, const Card& card) {
    const field::Build& build = world.build;
    if (card.kind == Card::Kind::meal) {
        return 0;
    }
    if (card.kind == Card::Kind::weapon) {
        const bool has_too_few = std::ssize(build.weapons) < 1 + build.level * 3 / 10;
        const float new_worth = has_too_few ? 10 : 2;
        return (card.level > 1 ? 7 : new_worth) + (field::completes_pair(world, card) ? 1.0F : 0);
    }
    if (card.level == 1 && field::completes_pair(world, card) && build.level > 4) {
        return 7.5F;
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

/// With nothing good on offer it rerolls, then banishes a charm that it will never want, and at worst skips.
field::Input FieldBot::answer_offer(const field::World& world) {
    constexpr float good = 5;
    constexpr float poor = 3;
    const std::vector<Card>& offer = world.build.offer;
    field::Input input;
    if (!def_.plans_build) {
        input.pick = random_.below(offer.size());
        return input;
    }
    const auto worth = [&](const Card& card) { return card_worth(world, card); };
    const auto can = [&](Verdict verdict) { return field::uses_left(world, verdict) > 0; };
    auto chosen = std::ranges::max_element(offer, {}, worth);
    const auto useless = std::ranges::find_if(
        offer, [&](const Card& card) { return card.kind == Card::Kind::charm && worth(card) < poor; });
    if (worth(*chosen) < good && can(Verdict::reroll)) {
        input.verdict = Verdict::reroll;
    } else if (worth(*chosen) < good && useless != offer.end() && can(Verdict::banish)) {
        input.verdict = Verdict::banish;
        chosen = useless;
    } else if (worth(*chosen) < poor && can(Verdict::skip)) {
        input.verdict = Verdict::skip;
    }
    input.pick = static_cast<std::size_t>(chosen - offer.begin());
    return input;
}

field::Input FieldBot::decide(const field::World& world) {
    if (!world.build.offer.empty()) {
        return answer_offer(world);
    }
    field::Input input;
    if (def_.moves && world.now() >= next_glance_) {
        next_glance_ = world.now() + def_.glance_ticks * one_tick;
        misjudge(sights_.emplace_back(look(world)), def_.wobble, random_);
    }
    if (!sights_.empty() && world.now() >= sights_.front().at + def_.reaction_ticks * one_tick) {
        const Sight& sight = sights_.front();
        input = choose_step(def_, know_self(world, sight, going_, def_), sight, to_seconds(world.now() - sight.at),
                            world.terrain, random_);
        going_ = input.move;
        sights_.pop_front();
    }
    input.move = going_;
    return input;
}

}  // namespace gwimun::bots
