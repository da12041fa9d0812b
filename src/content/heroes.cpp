#include "content/heroes.hpp"

#include "content/reader.hpp"

namespace gwimun::content {
namespace {

/// A mod that changes a hero's gift has no way to take the old one's figures out.
void excuse_figures(const Value& table) {
    for (const char* name : {"fills", "seconds", "reach", "pace", "push", "more_cards", "fewer_weapons"}) {
        if (table.has(name)) {
            static_cast<void>(table[name]);
        }
    }
}

HeroDef read_hero(const Value& table, const Arsenal& arsenal) {
    using enum Gift;
    table.needs(Need::Kind::text, "hero." + table.key() + ".name");
    table.needs(Need::Kind::text, "hero." + table.key() + ".rule");
    HeroDef hero{.id = table.key(),
                 .weapon = table.has("weapon") ? table["weapon"].one_of(ids_of(arsenal.weapons)) : no_index,
                 .gift = table["gift"].choice<Gift>({"none", "trance", "ward", "ambush", "learning"})};
    if (table["gift"].layer() > 0) {
        excuse_figures(table);
    }
    if (hero.gift == trance || hero.gift == ward) {
        hero.fills = table["fills"].seconds(0.1, 600);
        hero.reach = table["reach"].number(1, 1000);
    }
    if (hero.gift == trance || hero.gift == ambush) {
        hero.lasts = table["seconds"].seconds(0.1, 600);
    }
    if (hero.gift == trance) {
        hero.pace = table["pace"].number(1, 4);
    } else if (hero.gift == ward) {
        hero.push = table["push"].number(0, 30);
    } else if (hero.gift == learning) {
        hero.more_cards = static_cast<std::size_t>(table["more_cards"].whole(0, 3));
        hero.fewer_weapons = static_cast<std::size_t>(table["fewer_weapons"].whole(0, 7));
    }
    return hero;
}

}  // namespace

std::vector<HeroDef> read_heroes(const Value& heroes, const Arsenal& arsenal) {
    std::vector<HeroDef> all = each(heroes.entries(1, 16), [&](const Value& one) { return read_hero(one, arsenal); });
    put_first(all, {"shaman", "monk", "hunter", "scholar"});
    return all;
}

}  // namespace gwimun::content
