#include "station/bag.hpp"

#include <utility>

#include "station/equipment.hpp"
#include "station/remedies.hpp"
#include "station/supply.hpp"

namespace gwimun::station {
namespace {

using content::Stack;
using content::Wear;
using Verb = Order::Verb;

void remove(Slot& from, int count) { from = count < from.count ? Slot{from.item, from.count - count} : Slot{}; }

/// Tries an order on a copy of what is carried.
struct Trial {
    const World& world;
    const Order& order;
    Preview& after;
    const content::StationRules& rules = world.rules;
    Inventory& inventory = after.inventory;
    std::span<Slot> bag = std::span(inventory.bag).first(slots(rules, inventory));

    Slot& worn(Wear wear) { return inventory.worn.at(slot(wear)); }

    Hitch move(Slot& from) {
        if (order.to >= bag.size() || order.to == order.from) {
            return Hitch::nothing;
        }
        Slot& to = bag[order.to];
        const int merged = to.holds(from.item) ? std::min(from.count, rules.bag->stack_of(from.item) - to.count) : 0;
        if (merged > 0) {
            to.count += merged;
            remove(from, merged);
        } else {
            std::swap(from, to);
        }
        return Hitch::none;
    }

    Hitch split(Slot& from) {
        const auto empty = std::ranges::find_if(bag, &Slot::empty);
        if (from.count < 2 || empty == bag.end()) {
            return from.count < 2 ? Hitch::nothing : Hitch::no_room;
        }
        *empty = {from.item, from.count / 2};
        remove(from, empty->count);
        return Hitch::none;
    }

    /// A bandage or a kit stays in the bag until the wound is dressed.
    Hitch use(Slot& from) {
        const Player& player = world.player;
        if (is_dressing(from.item)) {
            return player.health.points < player.health.most ? Hitch::none : Hitch::unhurt;
        }
        if (from.item == Item::vest_plate && worn(Wear::vest).empty()) {
            return Hitch::no_vest;
        }
        if (is_worn(from.item)) {
            std::swap(from, worn(wear_of(from.item)));
            return Hitch::none;
        }
        const Item item = from.item;
        remove(from, 1);
        if (item == Item::ward) {
            return door_to_ward(world) == no_index ? Hitch::no_door : Hitch::none;
        }
        if (item == Item::incense) {
            return world.real_now() < player.warp.ready_at ? Hitch::none : Hitch::bell_ready;
        }
        return Hitch::nothing;
    }

    Hitch fit(Slot& from) {
        if (!is_attachment(from.item) || !inventory.owns(order.gun) ||
            !rules.bag->attachment(from.item).fits.at(slot(order.gun))) {
            return Hitch::does_not_fit;
        }
        std::swap(from, after.fitted.at(slot(socket_of(from.item))));
        return Hitch::none;
    }

    Hitch put_away(std::span<Slot> places) {
        if (order.from >= places.size() || places[order.from].empty()) {
            return Hitch::nothing;
        }
        after.stack = {std::exchange(places[order.from], {}).item, 1};
        if (after.stack.item == Item::vest && !worn(Wear::plate).empty()) {
            return Hitch::plate_first;
        }
        return stow_whole(after.stack);
    }

    Hitch stow_whole(Stack stack) {
        if (room_for(rules, inventory, stack.item) < stack.count) {
            return is_ammo(stack.item) ? Hitch::ammunition_full : Hitch::no_room;
        }
        stow(rules, inventory, stack);
        return Hitch::none;
    }

    /// The materials come out first, so that the slots which they free can take the result.
    Hitch craft() {
        if (order.from >= rules.bag->recipes.size()) {
            return Hitch::nothing;
        }
        const content::Recipe& recipe = rules.bag->recipes[order.from];
        after.stack = recipe.makes;
        for (const Stack& needed : recipe.takes) {
            if (inventory.count(needed.item) < needed.count) {
                return Hitch::lacks_materials;
            }
            take_out(inventory, needed);
        }
        return recipe.at_bench && !at_bench(world) ? Hitch::no_bench : stow_whole(recipe.makes);
    }

    Hitch run() {
        switch (order.verb) {
            case Verb::craft: return craft();
            case Verb::take_off: return put_away(inventory.worn);
            case Verb::unfit: return put_away(after.fitted);
            default: break;
        }
        if (order.from >= bag.size() || bag[order.from].empty()) {
            return Hitch::nothing;
        }
        Slot& from = bag[order.from];
        after.stack = {from.item, order.verb == Verb::move || order.verb == Verb::drop ? from.count : 1};
        switch (order.verb) {
            case Verb::move: return move(from);
            case Verb::split: return split(from);
            case Verb::use: return use(from);
            case Verb::fit: return fit(from);
            case Verb::drop:
            case Verb::drop_one: remove(from, after.stack.count); return Hitch::none;
            default: return Hitch::nothing;
        }
    }
};

}  // namespace

std::size_t slots(const content::StationRules& rules, const Inventory& inventory) {
    const int pouches = std::min(inventory[Item::pouch], content::most_slots);
    return static_cast<std::size_t>(
        std::min(content::most_slots, rules.bag->slots + pouches * rules.bag->slots_in_pouch));
}

int room_for(const content::StationRules& rules, const Inventory& inventory, Item item) {
    if (is_ammo(item)) {
        return std::max(0, rules.gun(gun_of(item)).most_reserve - inventory[item]);
    }
    if (!goes_in_bag(item)) {
        return 999;
    }
    int room = 0;
    for (const Slot& place : std::span(inventory.bag).first(slots(rules, inventory))) {
        room += place.empty() || place.item == item ? rules.bag->stack_of(item) - place.count : 0;
    }
    return room;
}

void stow(const content::StationRules& rules, Inventory& inventory, Stack stack) {
    if (!goes_in_bag(stack.item)) {
        inventory[stack.item] += stack.count;
        return;
    }
    for (const bool empty : {false, true}) {
        for (Slot& place : inventory.bag) {
            if (stack.count > 0 && (empty ? place.empty() : place.holds(stack.item))) {
                const int added = std::min(stack.count, rules.bag->stack_of(stack.item) - place.count);
                place = {stack.item, place.count + added};
                stack.count -= added;
            }
        }
    }
}

void take_out(Inventory& inventory, Stack stack) {
    for (; stack.count > 0; --stack.count) {
        const auto size = [&](const Slot& place) { return place.holds(stack.item) ? place.count : 1'000'000; };
        remove(*std::ranges::min_element(inventory.bag, {}, size), 1);
    }
}

bool at_bench(const World& world) {
    const Body& body = world.player.body;
    return std::ranges::any_of(world.building.fixtures, [&](const content::FixtureDef& fixture) {
        return fixture.kind == content::FixtureDef::Kind::bench && world.building.place_of(fixture).room == body.room &&
               within(flat(fixture.handle), flat(body.at), world.rules.bag->bench_reach);
    });
}

Preview preview(const World& world, const Order& order) {
    if (slot(order.gun) >= content::gun_count) {
        return {Hitch::nothing};
    }
    Preview after{Hitch::none, world.player.inventory, world.player.combat.fitted.at(slot(order.gun))};
    after.hitch = Trial{world, order, after}.run();
    return after;
}

bool carry_out(World& world, const Order& order) {
    const Preview after = preview(world, order);
    if (after.hitch != Hitch::none) {
        return false;
    }
    Player& player = world.player;
    player.inventory = after.inventory;
    player.combat.fitted.at(slot(order.gun)) = after.fitted;
    reckon_standing(world);
    world.events.emplace_back(Ordered{order, after.stack});
    if (order.verb == Verb::drop || order.verb == Verb::drop_one) {
        drop(world, after.stack, player.body.at);
    } else if (order.verb == Verb::use) {
        apply_remedy(world, after.stack.item);
    }
    world.tally.crafted += order.verb == Verb::craft ? 1 : 0;
    return true;
}

}  // namespace gwimun::station
