#include "field/growth.hpp"

#include <utility>

#include "field/player.hpp"

namespace gwimun::field {
namespace {

using content::Boon;

bool same_item(const Card& a, const Card& b) { return a.kind == b.kind && a.item == b.item; }

struct Deck {
    std::vector<Card> cards;
    std::vector<float> weights;

    template <class Unwanted>
    void remove(Unwanted unwanted) {
        for (std::size_t i = cards.size(); i-- > 0;) {
            if (unwanted(cards[i])) {
                cards.erase(cards.begin() + static_cast<std::ptrdiff_t>(i));
                weights.erase(weights.begin() + static_cast<std::ptrdiff_t>(i));
            }
        }
    }

    void remove_all(const std::vector<Card>& others) {
        remove([&](const Card& card) {
            return std::ranges::any_of(others, [&](const Card& other) { return same_item(card, other); });
        });
    }

    Card draw(Random& dice) {
        const Card card = cards[dice.weighted(weights)];
        remove_all({card});
        return card;
    }
};

Deck legal_cards(const World& world) {
    const content::GrowthDef& growth = world.rules.growth;
    const content::Arsenal& arsenal = world.content.arsenal;
    const Build& build = world.build;
    Deck deck;
    const auto add = [&](Card::Kind kind, const auto& defs, bool has_room, float new_weight, float held_weight) {
        for (Index i = 0; i < defs.size(); ++i) {
            const int level = held_level(build, kind, i);
            if (level == 0 ? has_room && is_in_pool(world, kind, i) : level < std::ssize(defs[i].levels)) {
                const Card& card = deck.cards.emplace_back(Card{kind, i, level + 1});
                const float pairing = completes_pair(world, card) ? arsenal.choices.pair_weight : 1;
                deck.weights.push_back(level == 0 ? new_weight * pairing : held_weight);
            }
        }
    };
    add(Card::Kind::weapon, arsenal.weapons, build.weapons.size() < world.weapon_slots(), growth.new_weapon_weight,
        growth.weapon_weight);
    add(Card::Kind::charm, arsenal.charms, build.charms.size() < growth.charm_slots, growth.new_charm_weight,
        growth.charm_weight);
    deck.remove_all(build.banished);
    return deck;
}

/// Tops the offer up. It deals the `avoided` only when the others have run out, and the meal only when all have.
void fill_offer(World& world, const std::vector<Card>& avoided = {}) {
    std::vector<Card>& offer = world.build.offer;
    constexpr std::size_t most_that_fit = 4;
    const std::size_t wanted = std::min(world.rules.growth.cards + world.hero().more_cards, most_that_fit);
    for (const bool choosy : {true, false}) {
        Deck deck = legal_cards(world);
        deck.remove_all(offer);
        if (choosy) {
            deck.remove_all(avoided);
        }
        while (offer.size() < wanted && !deck.cards.empty()) {
            offer.push_back(deck.draw(world.dice.cards));
        }
    }
    if (offer.size() < wanted && std::ranges::count(offer, Card{}) == 0) {
        offer.emplace_back();
    }
}

void close_offer(World& world) {
    world.build.offer.clear();
    --world.build.picks_owed;
}

/// The card that replaces it takes its place, so that the others stay where they are.
void banish(World& world, std::vector<Card>::difference_type place) {
    std::vector<Card>& offer = world.build.offer;
    const Card card = *(offer.begin() + place);
    if (card.kind == Card::Kind::meal) {
        return;
    }
    world.build.banished.push_back(card);
    world.events.emplace_back(OfferRefused{Verdict::banish, card});
    offer.erase(offer.begin() + place);
    const std::size_t kept = offer.size();
    fill_offer(world);
    if (offer.size() > kept) {
        std::rotate(offer.begin() + place, offer.end() - 1, offer.end());
    }
}

}  // namespace

float xp_to_next(const content::GrowthDef& growth, int level) {
    const int listed = std::min(level, static_cast<int>(growth.xp_to_next.size()));
    return static_cast<float>(growth.xp_to_next[static_cast<std::size_t>(listed - 1)]) +
           static_cast<float>(level - listed) * static_cast<float>(growth.xp_step_after);
}

void gain_xp(World& world, float xp) {
    Build& build = world.build;
    build.xp += xp * (1 + build.boon(Boon::xp));
    while (build.xp >= xp_to_next(world.rules.growth, build.level)) {
        build.xp -= xp_to_next(world.rules.growth, build.level);
        ++build.picks_owed;
        world.events.emplace_back(LevelledUp{++build.level});
    }
}

void deal_cards(World& world) {
    if (world.build.picks_owed > 0 && world.build.offer.empty()) {
        fill_offer(world);
    }
}

int uses_left(const World& world, Verdict verdict) {
    const content::ChoicesDef& choices = world.content.arsenal.choices;
    const content::Unlocks& more = world.config.unlocks;
    switch (verdict) {
        case Verdict::reroll: return choices.rerolls + more.rerolls - world.build.rerolls_spent;
        case Verdict::skip: return choices.skips + more.skips - world.build.skips_spent;
        case Verdict::banish: return choices.banishes + more.banishes - static_cast<int>(world.build.banished.size());
        default: return world.build.picks_owed;
    }
}

void answer_offer(World& world, const Input& input) {
    Build& build = world.build;
    const std::size_t place = input.pick.value_or(build.offer.size());
    if (input.verdict != Verdict::take && uses_left(world, input.verdict) <= 0) {
        return;
    }
    if (input.verdict == Verdict::reroll) {
        ++build.rerolls_spent;
        world.events.emplace_back(OfferRefused{input.verdict, {}});
        fill_offer(world, std::exchange(build.offer, {}));
    } else if (input.verdict == Verdict::skip) {
        ++build.skips_spent;
        world.events.emplace_back(OfferRefused{input.verdict, {}});
        close_offer(world);
        build.xp += world.content.arsenal.choices.skip_refund * xp_to_next(world.rules.growth, build.level);
        gain_xp(world, 0);
    } else if (place < build.offer.size() && input.verdict == Verdict::banish) {
        banish(world, static_cast<std::ptrdiff_t>(place));
    } else if (place < build.offer.size()) {
        const Card card = build.offer[place];
        close_offer(world);
        world.events.emplace_back(CardPicked{card});
        apply_card(world, card);
    }
    deal_cards(world);
}

int held_level(const Build& build, Card::Kind kind, Index item) {
    const auto level_in = [item](const auto& slots, auto member) {
        const auto held = std::ranges::find(slots, item, member);
        return held == slots.end() ? 0 : held->level;
    };
    return kind == Card::Kind::weapon ? level_in(build.weapons, &WeaponSlot::weapon)
                                      : level_in(build.charms, &CharmSlot::charm);
}

bool is_in_pool(const World& world, Card::Kind kind, Index item) {
    const content::Arsenal& arsenal = world.content.arsenal;
    const Index own = content::starting_weapon(world.content, world.config.hero);
    const auto has_bit = [item](std::uint64_t bits) { return ((bits >> item) & 1U) != 0; };
    if (kind == Card::Kind::weapon) {
        return !arsenal.weapons[item].locked || has_bit(world.config.unlocks.weapons) || item == own;
    }
    return kind == Card::Kind::meal || !arsenal.charms[item].locked || has_bit(world.config.unlocks.charms) ||
           item == charm_for(arsenal, own);
}

Index charm_for(const content::Arsenal& arsenal, Index weapon) {
    const Index evolution = arsenal.weapons[weapon].evolution;
    return evolution == no_index ? no_index : arsenal.evolutions[evolution].charm;
}

bool completes_pair(const World& world, const Card& card) {
    const content::Arsenal& arsenal = world.content.arsenal;
    if (!needs_pairs(world)) {
        return false;
    }
    if (card.kind == Card::Kind::weapon) {
        return held_level(world.build, Card::Kind::charm, charm_for(arsenal, card.item)) > 0;
    }
    return card.kind == Card::Kind::charm && std::ranges::any_of(world.build.weapons, [&](const WeaponSlot& slot) {
               return charm_for(arsenal, slot.weapon) == card.item && !arsenal.is_evolved(slot.weapon, slot.level);
           });
}

bool is_ripe(const World& world, Index weapon) {
    const int level = held_level(world.build, Card::Kind::weapon, weapon);
    const content::WeaponDef& def = world.content.arsenal.weapons[weapon];
    return level == std::ssize(def.levels) && def.evolution != no_index &&
           (!needs_pairs(world) || completes_pair(world, {Card::Kind::weapon, weapon, level}));
}

Card draw_prize(World& world) {
    for (const WeaponSlot& slot : world.build.weapons) {
        if (is_ripe(world, slot.weapon)) {
            return {Card::Kind::weapon, slot.weapon, slot.level + 1};
        }
    }
    Deck deck = legal_cards(world);
    deck.remove([](const Card& card) { return card.level == 1; });
    return deck.cards.empty() ? Card{} : deck.draw(world.dice.cards);
}

void sum_boons(Build& build, const content::Arsenal& arsenal) {
    const auto add = [&](const content::CharmDef& charm, float bonus) {
        build.boons.at(static_cast<std::size_t>(charm.boon)) += bonus;
    };
    build.boons = build.perks;
    for (const CharmSlot& slot : build.charms) {
        const content::CharmDef& charm = arsenal.charms[slot.charm];
        add(charm, charm.levels[static_cast<std::size_t>(slot.level - 1)]);
    }
    if (build.blessing != no_index) {
        const content::BlessingDef& blessing = arsenal.finds.blessings[build.blessing];
        add(arsenal.charms[blessing.charm], blessing.bonus);
    }
    for (const Boon reduction : {Boon::cooldown, Boon::armour}) {
        float& boon = build.boons.at(static_cast<std::size_t>(reduction));
        boon = std::min(boon, content::most_reduction);
    }
}

Build with_charm(Build build, const content::Arsenal& arsenal, const Card& card) {
    if (const auto held = std::ranges::find(build.charms, card.item, &CharmSlot::charm); held != build.charms.end()) {
        held->level = card.level;
    } else {
        build.charms.push_back({card.item, card.level});
    }
    sum_boons(build, arsenal);
    return build;
}

std::string item_name(const World& world, const Card& card) {
    switch (card.kind) {
        case Card::Kind::weapon: return world.content.arsenal.form(card.item, card.level).id;
        case Card::Kind::charm: return world.content.arsenal.charms[card.item].id;
        default: return "rice_cake";
    }
}

void apply_card(World& world, const Card& card) {
    Build& build = world.build;
    if (card.kind == Card::Kind::meal) {
        heal_player(world, world.rules.growth.meal_heals);
    } else if (card.kind == Card::Kind::weapon) {
        if (const auto held = std::ranges::find(build.weapons, card.item, &WeaponSlot::weapon);
            held != build.weapons.end()) {
            held->level = card.level;
        } else {
            build.weapons.push_back({.weapon = card.item, .level = card.level, .gained_at = world.now()});
        }
    } else {
        const float before = world.max_health();
        build = with_charm(build, world.content.arsenal, card);
        world.player.health = std::max(1.0F, world.player.health + world.max_health() - before);
    }
}

}  // namespace gwimun::field
