#include "app/screens/card_text.hpp"

#include <fmt/core.h>

#include "field/growth.hpp"
#include "field/weapons.hpp"

namespace gwimun::app {
namespace {

using content::Boon;
using field::Card;

/// At most two decimals, and no trailing zeros.
std::string plain(float value) { return fmt::format("{:.8g}", std::round(static_cast<double>(value) * 100) / 100); }
std::string percent(float share) { return plain(share * 100) + "%"; }

std::vector<Change> weapon_changes(const field::World& world, const Card& card, const content::Phrases& phrases) {
    const auto figures = [&](int level) {
        const content::WeaponLevel row = field::weapon_figures(world, card.item, level);
        return std::array{std::to_string(combat::hit_points(row.damage)),
                          phrases.fill("cards.seconds", {{"value", plain(to_seconds(row.cooldown))}}),
                          std::to_string(row.amount), plain(std::round(row.radius))};
    };
    constexpr std::array labels{"cards.damage", "cards.cooldown", "cards.amount", "cards.radius"};
    const auto after = figures(card.level);
    const auto before = card.level > 1 ? figures(card.level - 1) : decltype(after){};
    std::vector<Change> changes;
    for (std::size_t i = 0; i < labels.size(); ++i) {
        if (before.at(i) != after.at(i)) {
            changes.push_back({phrases[labels.at(i)], before.at(i), after.at(i)});
        }
    }
    return changes;
}

/// What the player ends up with, not the bonus alone.
std::string boon_figure(const content::PlayerDef& player, Boon boon, float bonus) {
    switch (boon) {
        case Boon::cooldown:
        case Boon::armour: return percent(1 - bonus);
        case Boon::amount: return "+" + plain(bonus);
        case Boon::critical: return percent(std::min(1.0F, player.critical_chance + bonus));
        case Boon::health: return plain(player.health + bonus);
        case Boon::regeneration: return plain(bonus);
        case Boon::speed: return plain(player.speed * (1 + bonus));
        case Boon::pickup: return plain(player.pickup_range * (1 + bonus));
        default: return percent(1 + bonus);
    }
}

Change charm_change(const field::World& world, const Card& card, const content::Phrases& phrases) {
    const Boon boon = world.content.arsenal.charms[card.item].boon;
    const field::Build after = field::with_charm(world.build, world.content.arsenal, card);
    return {phrases["boons." + content::boon_names()[static_cast<std::size_t>(boon)]],
            boon_figure(world.rules.player, boon, world.build.boon(boon)),
            boon_figure(world.rules.player, boon, after.boon(boon))};
}

}  // namespace

std::vector<Change> card_changes(const field::World& world, const Card& card, const content::Phrases& phrases) {
    if (card.kind == Card::Kind::weapon) {
        return weapon_changes(world, card, phrases);
    }
    if (card.kind == Card::Kind::charm) {
        return {charm_change(world, card, phrases)};
    }
    const float full = world.max_health();
    const float healed = std::min(full, world.player.health + full * world.rules.growth.meal_heals);
    return {{phrases["cards.health"], plain(std::ceil(world.player.health)), plain(std::ceil(healed))}};
}

}  // namespace gwimun::app
