#include "app/screens/bag/desk.hpp"

#include <utility>

#include "content/feel_effects.hpp"
#include "station/remedies.hpp"

namespace gwimun::app::bag {

bool Desk::give(std::span<const Order> orders) {
    const Order& first = orders.front();
    const station::Preview after = station::preview(world, first);
    if (after.hitch != Hitch::none) {
        refuse(why(after.hitch));
        return false;
    }
    notice = {};
    if (first.verb == Order::Verb::craft) {
        notice.text = context.phrases().fill("bag.made", {{"item", name(after.stack)}});
    }
    // A dressing takes time, and a ward should be seen to go up.
    closing = first.verb == Order::Verb::use && (is_dressing(after.stack.item) || after.stack.item == Item::ward);
    for (const Order& order : orders) {
        session_.give(order);
    }
    return true;
}

void Desk::refuse(std::string why) {
    notice = {std::move(why), true};
    context.sound.play("ui_back");
}

std::optional<std::size_t> Desk::operate(ui::Focus& focus, const Frame& frame) const {
    const auto [moved, chosen] = focus.update(frame.menu, frame.seconds, feel_settings(context.content));
    if (moved) {
        context.sound.play("ui_move");
    }
    return chosen;
}

const std::string& Desk::name(Item item) const { return context.say(std::string("station.items.") + name_of(item)); }

std::string Desk::name(content::Stack stack) const {
    return stack.count > 1 ? name(stack.item) + " ×" + std::to_string(stack.count) : name(stack.item);
}

std::string Desk::about(Item item) const {
    const content::BagRules& rules = *world.rules.bag;
    return context.phrases().fill(std::string("bag.about.") + name_of(item),
                                  {{"points", std::to_string(is_dressing(item) ? station::heals(world, item) : 0)},
                                   {"seconds", std::to_string(rules.ward / one_second)},
                                   {"slots", std::to_string(rules.slots_in_pouch)}});
}

const std::string& Desk::why(Hitch hitch) const {
    return context.say(std::string("station.hitches.") + station::hitch_names.at(static_cast<std::size_t>(hitch)));
}

ui::Hint Desk::confirm_hint(const std::string& key) const {
    return context.device == platform::Device::mouse ? ui::Hint{context.say("buttons.mouse_left"), say(key)}
                                                     : context.hint("confirm", "bag." + key);
}

ui::Hint Desk::cancel_hint() const {
    const ui::Hint hint = context.hint("back", "controls.cancel");
    return {context.device == platform::Device::mouse ? context.say("buttons.mouse_right") : hint.key, hint.meaning};
}

}  // namespace gwimun::app::bag
