#include "app/screens/bag/choices.hpp"

#include <algorithm>

namespace gwimun::app::bag {
namespace {

using Verb = Order::Verb;

Choice fitting(const Desk& desk, Index from, Gun gun) {
    return {desk.context.phrases().fill("bag.fit_to", {{"gun", desk.name(item_of(gun))}}), {{Verb::fit, from, 0, gun}}};
}

std::vector<Choice> uses(const Desk& desk, Index from, Item item) {
    if (is_material(item)) {
        return {};
    }
    if (!is_attachment(item)) {
        const char* wearing = item == Item::vest_plate ? "insert" : "wear";
        return {{desk.say(is_worn(item) ? wearing : "use"), {{Verb::use, from}}}};
    }
    std::vector<Choice> choices;
    for (const Gun gun : content::all_guns) {
        if (station::preview(desk.world, {Verb::fit, from, 0, gun}).hitch == Hitch::none) {
            choices.push_back(fitting(desk, from, gun));
        }
    }
    return choices;
}

std::vector<Choice> recipes_taking(const Desk& desk, Item one, Item other) {
    std::vector<Choice> choices;
    for (Index index = 0; const content::Recipe& recipe : desk.world.rules.bag->recipes) {
        const auto takes = [&](Item item) { return std::ranges::count(recipe.takes, item, &content::Stack::item) > 0; };
        if (takes(one) && takes(other)) {
            choices.push_back({desk.name(recipe.makes), {{Verb::craft, index}}});
        }
        ++index;
    }
    return choices;
}

}  // namespace

station::Slot held_at(const station::Inventory& inventory, Place place) {
    if (place.kind == Place::Kind::slot || place.kind == Place::Kind::worn) {
        return place.kind == Place::Kind::slot ? inventory.bag.at(place.index) : inventory.worn.at(place.index);
    }
    const auto item = static_cast<Item>(place.index);
    return inventory.has(item) ? station::Slot{item, inventory[item]} : station::Slot{};
}

std::vector<Choice> choices_for(const Desk& desk, Place place) {
    const Index from = place.index;
    if (place.kind == Place::Kind::worn) {
        return {{desk.say("take_off"), {{Verb::take_off, from}}}};
    }
    const station::Slot held = held_at(desk.inventory(), place);
    std::vector<Choice> choices = uses(desk, from, held.item);
    choices.push_back({desk.say("combine"), {}, Choice::Kind::combine});
    choices.push_back({desk.say("move"), {}, Choice::Kind::move});
    if (held.count > 1) {
        choices.push_back({desk.say("split"), {{Verb::split, from}}});
        choices.push_back({desk.say("drop_one"), {{Verb::drop_one, from}}});
    }
    choices.push_back({desk.say(held.count > 1 ? "drop_all" : "drop"), {{Verb::drop, from}}});
    return choices;
}

std::optional<Order> putting_down(const Desk& desk, Index from, Place to) {
    const Item item = desk.inventory().bag.at(from).item;
    if (to.kind == Place::Kind::slot && to.index < station::slots(desk.world.rules, desk.inventory())) {
        return Order{Verb::move, from, to.index};
    }
    if (to.kind == Place::Kind::worn && is_worn(item) && slot(wear_of(item)) == to.index) {
        return Order{Verb::use, from};
    }
    if (to.kind == Place::Kind::gun && is_attachment(item) && !held_at(desk.inventory(), to).empty()) {
        return Order{Verb::fit, from, 0, static_cast<Gun>(to.index)};
    }
    return std::nullopt;
}

std::vector<Choice> combinations(const Desk& desk, Index from, Place with) {
    const Item item = desk.inventory().bag.at(from).item;
    const station::Slot other = held_at(desk.inventory(), with);
    const bool in_bag = with.kind == Place::Kind::slot;
    if (other.empty() || with == Place{Place::Kind::slot, from}) {
        return {};
    }
    if (with.kind == Place::Kind::gun && is_attachment(item)) {
        return {fitting(desk, from, gun_of(other.item))};
    }
    if (item == Item::vest_plate && other.item == Item::vest && !in_bag) {
        return uses(desk, from, item);
    }
    if (!in_bag) {
        return {};
    }
    if (std::minmax(item, other.item) == std::minmax(Item::vest, Item::vest_plate)) {
        const Order first{Verb::use, from};
        const Order second{Verb::use, with.index};
        return {{desk.say("insert"), item == Item::vest ? std::vector{first, second} : std::vector{second, first}}};
    }
    if (item != other.item) {
        return recipes_taking(desk, item, other.item);
    }
    if (other.count < desk.world.rules.bag->stack_of(item)) {
        return {{desk.say("combine"), {{Verb::move, from, with.index}}}};
    }
    return {};
}

}  // namespace gwimun::app::bag
