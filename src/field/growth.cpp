#include "field/growth.hpp"

#include "field/player.hpp"

namespace gwimun::field {
namespace {

using content::Boon;

struct Deck {
    std::vector<Card> cards;
    std::vector<float> weights;

    template <class Def, class Slot>
    void add(Card::Kind kind, const std::vector<Def>& defs, const std::vector<Slot>& slots, Index Slot::* item,
             bool has_room, float new_weight, float held_weight) {
        for (Index i = 0; i < defs.size(); ++i) {
            const auto held = std::ranges::find(slots, i, item);
            const int level = held == slots.end() ? 0 : held->level;
            if (level == 0 ? has_room : level < std::ssize(defs[i].levels)) {
                cards.push_back({kind, i, level + 1});
                weights.push_back(level == 0 ? new_weight : held_weight);
            }
        }
    }
};

Deck legal_cards(const World& world) {
    const content::GrowthDef& growth = world.rules.growth;
    const Build& build = world.build;
    Deck deck;
    deck.add(Card::Kind::weapon, world.content.arsenal.weapons, build.weapons, &WeaponSlot::weapon,
             build.weapons.size() < growth.weapon_slots, growth.new_weapon_weight, growth.weapon_weight);
    deck.add(Card::Kind::charm, world.content.arsenal.charms, build.charms, &CharmSlot::charm,
             build.charms.size() < growth.charm_slots, growth.new_charm_weight, growth.charm_weight);
    return deck;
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
    Build& build = world.build;
    if (build.picks_owed == 0 || !build.offer.empty()) {
        return;
    }
    Deck deck = legal_cards(world);
    const std::size_t wanted = world.rules.growth.cards;
    while (build.offer.size() < std::min(wanted, deck.cards.size())) {
        const std::size_t drawn = world.dice.cards.weighted(deck.weights);
        build.offer.push_back(deck.cards[drawn]);
        deck.weights[drawn] = 0;
    }
    if (build.offer.size() < wanted) {
        build.offer.push_back({.kind = Card::Kind::meal});
    }
}

void pick_card(World& world, std::size_t place) {
    Build& build = world.build;
    if (place >= build.offer.size()) {
        return;
    }
    const Card card = build.offer[place];
    build.offer.clear();
    --build.picks_owed;
    world.events.emplace_back(CardPicked{card});
    apply_card(world, card);
    deal_cards(world);
}

Build with_charm(Build build, const content::Arsenal& arsenal, const Card& card) {
    if (const auto held = std::ranges::find(build.charms, card.item, &CharmSlot::charm); held != build.charms.end()) {
        held->level = card.level;
    } else {
        build.charms.push_back({card.item, card.level});
    }
    build.boons = {};
    for (const CharmSlot& slot : build.charms) {
        const content::CharmDef& charm = arsenal.charms[slot.charm];
        float& boon = build.boons.at(static_cast<std::size_t>(charm.boon));
        boon += charm.levels[static_cast<std::size_t>(slot.level - 1)];
        if (charm.boon == Boon::cooldown || charm.boon == Boon::armour) {
            boon = std::min(boon, content::most_reduction);
        }
    }
    return build;
}

std::string item_name(const World& world, const Card& card) {
    switch (card.kind) {
        case Card::Kind::weapon: return world.content.arsenal.weapons[card.item].id;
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
