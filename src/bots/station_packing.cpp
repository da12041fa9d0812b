#include "bots/station_packing.hpp"

#include <algorithm>
#include <array>

#include "station/bag.hpp"
#include "station/remedies.hpp"

namespace gwimun::bots {
namespace {

using namespace station;
using Verb = Order::Verb;

std::optional<Order> if_possible(const World& world, const Order& order) {
    return preview(world, order).hitch == Hitch::none ? std::optional(order) : std::nullopt;
}

/// Whether one is in the bag, worn or fitted.
bool owns(const World& world, Item item) {
    const auto holds = [&](Slot place) { return place.holds(item); };
    return world.player.inventory.has(item) || std::ranges::any_of(world.player.inventory.worn, holds) ||
           std::ranges::any_of(world.player.combat.fitted,
                               [&](const Sockets& sockets) { return std::ranges::any_of(sockets, holds); });
}

/// It likes the charms in the order in which they are listed.
bool would_wear(const World& world, Item item) {
    const Slot worn = world.player.inventory.worn.at(slot(wear_of(item)));
    return worn.empty() || item < worn.item;
}

/// A suppressor costs damage, so it is kept for the gun that clears corridors.
std::optional<Gun> gun_for(const World& world, Item attachment) {
    for (const Gun gun : {Gun::pistol, Gun::rifle}) {
        const bool suits = attachment != Item::suppressor || gun == Gun::pistol;
        if (suits && world.rules.bag->attachment(attachment).fits.at(slot(gun)) &&
            world.player.combat.fitted.at(slot(gun)).at(slot(socket_of(attachment))).empty()) {
            return gun;
        }
    }
    return std::nullopt;
}

/// How badly it wants what a recipe makes; 0 if not at all.
float need_of(const World& world, Item item, bool careful) {
    const Inventory& inventory = world.player.inventory;
    if (is_ammo(item)) {
        const content::GunDef& gun = world.rules.gun(gun_of(item));
        const auto damage = static_cast<float>(rounds(world, gun_of(item)) * gun.damage * gun.pellets);
        const bool plenty = inventory.count(Item::powder) >= world.rules.bag->material_stack - 1;
        const float enough = plenty ? 6000 : 1500;
        const bool minds = inventory.owns(gun_of(item)) && (careful || firepower(world) < 600);
        return minds ? saturate(1 - damage / enough) : 0;
    }
    if (item == Item::bandage) {
        const bool saves_cloth = !owns(world, Item::vest_plate) && inventory.count(Item::cloth) == 1 &&
                                 (inventory.has(Item::first_aid) || inventory.has(Item::bandage));
        const bool wanted = careful ? !saves_cloth : world.player.health.share() < 0.4F;
        return wanted ? 2 : 0;
    }
    if (item == Item::vest_plate) {
        return owns(world, item) ? 0 : 4;
    }
    if (is_attachment(item)) {
        const bool spare = owns(world, Item::vest_plate) || inventory.count(Item::scrap) >= 5 || item == Item::laser;
        return !owns(world, item) && spare ? 3 : 0;
    }
    return careful && item == Item::incense && !owns(world, item) ? 0.01F : 0;
}

std::optional<Order> best_recipe(const World& world, bool careful) {
    std::optional<Order> best;
    float most = 0;
    for (Index index = 0; index < world.rules.bag->recipes.size(); ++index) {
        const float need = need_of(world, world.rules.bag->recipes[index].makes.item, careful);
        if (need > most && if_possible(world, {Verb::craft, index})) {
            best = {Verb::craft, index};
            most = need;
        }
    }
    return best;
}

std::optional<Order> put_to_use(const World& world, Index place) {
    const Slot held = world.player.inventory.bag.at(place);
    if (held.empty()) {
        return std::nullopt;
    }
    if (is_worn(held.item) && would_wear(world, held.item)) {
        return if_possible(world, {Verb::use, place});
    }
    const std::optional<Gun> gun = is_attachment(held.item) ? gun_for(world, held.item) : std::nullopt;
    return gun ? if_possible(world, {.verb = Verb::fit, .from = place, .gun = *gun}) : std::nullopt;
}

/// How many are worth their slots.
int worth_carrying(const World& world, Item item) {
    const int stack = world.rules.bag->stack_of(item);
    if (is_worn(item)) {
        return would_wear(world, item) ? 1 : 0;
    }
    if (is_attachment(item)) {
        return gun_for(world, item) ? 1 : 0;
    }
    switch (item) {
        case Item::first_aid:
        case Item::powder: return 2 * stack;
        case Item::ward: return 0;
        case Item::wire: return owns(world, Item::laser) && owns(world, Item::scope) ? 0 : stack;
        case Item::paper: return world.player.inventory.owns(Gun::sniper) ? stack : 0;
        default: return stack;
    }
}

}  // namespace

int rounds(const World& world, Gun gun) {
    const Player& player = world.player;
    return player.inventory.owns(gun) ? player.inventory.reserve(gun) + player.combat.magazines.at(slot(gun)) : 0;
}

int firepower(const World& world) {
    std::int64_t total = 0;
    for (const Gun gun : content::all_guns) {
        total += std::int64_t{rounds(world, gun)} * world.rules.gun(gun).damage * world.rules.gun(gun).pellets;
    }
    return static_cast<int>(std::min<std::int64_t>(total, 1'000'000));
}

bool has_use_for(const World& world, Item item) {
    return !goes_in_bag(item) || world.player.inventory.count(item) < worth_carrying(world, item);
}

bool has_bench_work(const World& world) {
    for (Index index = 0; index < world.rules.bag->recipes.size(); ++index) {
        if (preview(world, {Verb::craft, index}).hitch == Hitch::no_bench &&
            need_of(world, world.rules.bag->recipes[index].makes.item, true) > 0) {
            return true;
        }
    }
    return false;
}

std::optional<Order> next_order(const World& world, bool careful) {
    const Inventory& inventory = world.player.inventory;
    const auto places = static_cast<Index>(slots(world.rules, inventory));
    for (Index place = 0; place < places; ++place) {
        if (const std::optional<Order> order = put_to_use(world, place)) {
            return order;
        }
    }
    if (const std::optional<Order> order = best_recipe(world, careful)) {
        return order;
    }
    for (Index place = 0; careful && place < places; ++place) {
        const Slot held = inventory.bag.at(place);
        if (!held.empty() && worth_carrying(world, held.item) == 0) {
            return Order{Verb::drop, place};
        }
    }
    return std::nullopt;
}

std::optional<Order> order_to_use(const World& world, Item item) {
    const auto& bag = world.player.inventory.bag;
    const auto place = std::ranges::find_if(bag, [&](Slot held) { return held.holds(item); }) - bag.begin();
    return if_possible(world, {Verb::use, static_cast<Index>(place)});
}

bool wants_dressing(const World& world, bool careful, bool in_a_fight) {
    const Health& health = world.player.health;
    const std::optional<Item> dressing = best_dressing(world);
    if (!dressing || world.player.dressing.going) {
        return false;
    }
    if (!careful) {
        return health.share() <= 0.6F;
    }
    const bool stocked = world.player.inventory.count(*dressing) >= world.rules.bag->remedy_stack;
    const int worth_it = heals(world, *dressing) * (stocked && !in_a_fight ? 2 : 3) / 4;
    return health.most - health.points >= (in_a_fight ? std::max(worth_it, health.most * 2 / 5) : worth_it);
}

}  // namespace gwimun::bots
