#include "content/station/bag_rules.hpp"

#include "content/station/reading.hpp"

namespace gwimun::content {
namespace {

float factor(const Value& table, std::string_view key) { return table.has(key) ? table[key].number(0.05, 10) : 1; }

Recipe read_recipe(const Value& table) {
    Recipe recipe{
        {static_cast<Item>(table.key_among({item_names.begin(), item_names.end()})), table["count"].whole(1, 999)},
        read_stacks(table["takes"]),
        table.has("at_bench") && table["at_bench"].flag()};
    std::erase_if(recipe.takes, [](const Stack& stack) { return stack.count == 0; });
    if (is_key_item(recipe.makes.item)) {
        table.reject("a gun, a pouch or a key item cannot be made");
    } else if (table["takes"].is_table() && (recipe.takes.empty() || recipe.takes.size() > 4 ||
                                             !std::ranges::all_of(recipe.takes, goes_in_bag, &Stack::item))) {
        table["takes"].reject("must be from one to four kinds of thing that go in the bag");
    }
    return recipe;
}

WornDef read_worn(const Value& table) {
    const auto points = [&](std::string_view key) { return table.has(key) ? table[key].whole(0, 10'000) : 0; };
    return {points("attack"), points("defence"), factor(table, "warp_cooldown"), factor(table, "step_noise")};
}

AttachmentDef read_attachment(const Value& table) {
    AttachmentDef def{.damage = factor(table, "damage"),
                      .hip_spread = factor(table, "hip_spread"),
                      .aim_time = factor(table, "aim_time"),
                      .seen_from = factor(table, "seen_from"),
                      .least_zoom = table.has("zoom") ? table["zoom"].number(1, 20) : 1,
                      .most_noise = table.has("noise") ? table["noise"].number(0, 500) : 1e9F,
                      .flash = !table.has("flash") || table["flash"].flag()};
    for (const Value& gun : table["fits"].items(0, gun_count)) {
        def.fits.at(gun.one_of({item_names.begin(), item_names.begin() + gun_count})) = true;
    }
    return def;
}

}  // namespace

BagRules read_bag(const Value& station) {
    const Value table = station["bag"];
    BagRules rules{.slots = table["slots"].whole(1, most_slots),
                   .slots_in_pouch = table["slots_in_pouch"].whole(0, most_slots),
                   .material_stack = table["material_stack"].whole(1, 99),
                   .remedy_stack = table["remedy_stack"].whole(1, 99),
                   .bench_reach = table["bench_reach"].number(2.2, 50),
                   .bandage = table["bandage"].whole(1, 1'000'000),
                   .dressing = table["dressing"].seconds(0.05, 30),
                   .ward = table["ward"].seconds(1, 600),
                   .ward_reach = table["ward_reach"].number(1, 10),
                   .attack_step = table["attack_step"].whole(0, 1000),
                   .step_prices = each(table["step_prices"].items(0, 50),
                                       [](const Value& price) { return price.whole(0, 1'000'000); }),
                   .recipes = each(station["recipes"].entries(1, item_names.size()), read_recipe)};
    std::ranges::stable_sort(rules.recipes, {}, [](const Recipe& recipe) { return recipe.makes.item; });
    for (std::size_t index = 0; index < item_names.size(); ++index) {
        const auto item = static_cast<Item>(index);
        if (is_worn(item)) {
            rules.worn.at(index) = read_worn(station["worn"][name_of(item)]);
        } else if (is_attachment(item)) {
            rules.attachments.at(slot(socket_of(item))) = read_attachment(station["attachments"][name_of(item)]);
        }
    }
    return rules;
}

}  // namespace gwimun::content
