#include "content/arsenal.hpp"

#include "content/reader.hpp"

namespace gwimun::content {
namespace {

constexpr std::size_t most_levels = 8;

WeaponLevel read_level(const Value& row) {
    return {row["damage"].number(1, 1'000'000), row["cooldown"].seconds(0.05, 60), row["amount"].whole(1, 24),
            row["radius"].number(1, 1000)};
}

void needs_card(const Value& table, const std::string& id) {
    table.needs(Need::Kind::text, "items." + id);
    table.needs(Need::Kind::text, "about." + id);
    table.needs(Need::Kind::sprite, "icon/" + id);
}

/// Reads `own`, and takes from `base` each key that it leaves out.
WeaponDef read_form(const Value& own, const Value& base) {
    using enum Motion;
    const auto key = [&](std::string_view name) { return own.has(name) ? own[name] : base[name]; };
    WeaponDef weapon;
    weapon.motion = base["motion"].choice<Motion>(
        {"seek", "gust", "cleave", "orbit", "pulse", "pool", "chain", "scatter", "sweep", "trail", "snipe", "turret"});
    weapon.push = key("push").number(0, 30);
    weapon.heals = own.has("heals") ? own["heals"].number(0, 1000) : 0;
    const auto is = [&](auto... motions) { return ((weapon.motion == motions) || ...); };
    if (!is(pulse, cleave)) {
        weapon.range = key("range").number(1, 2000);
        weapon.lasts = key("seconds").seconds(0.05, 30);
    }
    if (is(seek, gust, orbit, pool, scatter, snipe, turret)) {
        weapon.speed = key("speed").number(10, 2000);
    }
    if (!is(orbit)) {
        weapon.stagger = key("stagger").seconds(0, 2);
    }
    if (is(orbit, pool, chain, trail, turret)) {
        weapon.interval = key("interval").seconds(0.05, 10);
    }
    if (is(seek, gust, cleave, scatter, sweep, trail, snipe)) {
        weapon.spread_degrees = key("spread_degrees").number(0, 360);
    }
    if (is(seek)) {
        weapon.turn_rate = key("turn_rate").number(0, 60);
    }
    if (is(seek, gust, chain, scatter, snipe, turret)) {
        weapon.pierce = key("pierce").whole(1, 1000);
    }
    if (is(seek, gust, scatter, snipe, turret) && own.has("blast")) {
        weapon.blast = own["blast"].number(0, 500);
    }
    weapon.pulls = is(pool, trail) && own.has("pulls") && own["pulls"].flag();
    return weapon;
}

/// A mod that changes a weapon's motion has no way to take the old one's figures out of its evolution.
void excuse_figures(const Value& evolution) {
    for (const char* name : {"range", "seconds", "speed", "stagger", "interval", "spread_degrees", "turn_rate",
                             "pierce", "blast", "pulls"}) {
        if (evolution.has(name)) {
            static_cast<void>(evolution[name]);
        }
    }
}

bool is_locked(const Value& table) { return table.has("locked") && table["locked"].flag(); }

void read_weapon(const Value& table, Arsenal& arsenal) {
    needs_card(table, table.key());
    WeaponDef& weapon = arsenal.weapons.emplace_back(read_form(table, table));
    weapon.id = table.key();
    weapon.locked = is_locked(table);
    weapon.levels = each(table["levels"].items(1, most_levels), read_level);
    if (table.has("evolution")) {
        const Value evolution = table["evolution"];
        if (table["motion"].layer() > 0) {
            excuse_figures(evolution);
        }
        WeaponDef form = read_form(evolution, table);
        form.id = evolution["id"].text();
        form.levels = {read_level(evolution["level"])};
        needs_card(evolution["id"], form.id);
        weapon.evolution = static_cast<Index>(arsenal.evolutions.size());
        arsenal.evolutions.push_back({std::move(form), evolution["charm"].one_of(ids_of(arsenal.charms))});
    }
}

float read_bonus(const Value& bonus, Boon boon) {
    switch (boon) {
        case Boon::cooldown:
        case Boon::armour: return bonus.number(0, 0.9);
        case Boon::amount: return static_cast<float>(bonus.whole(0, 12));
        case Boon::health: return bonus.number(0, 10'000);
        case Boon::regeneration: return bonus.number(0, 100);
        default: return bonus.number(0, 10);
    }
}

CharmDef read_charm(const Value& table) {
    needs_card(table, table.key());
    const auto boon = table["boon"].choice<Boon>(boon_names());
    return {table.key(), boon,
            each(table["levels"].items(1, most_levels), [boon](const Value& one) { return read_bonus(one, boon); }),
            is_locked(table)};
}

ChoicesDef read_choices(const Value& table) {
    return {.rerolls = table["rerolls"].whole(0, 99),
            .skips = table["skips"].whole(0, 99),
            .banishes = table["banishes"].whole(0, 99),
            .skip_refund = table["skip_refund"].number(0, 0.9),
            .pair_weight = table["pair_weight"].number(0.01, 100)};
}

SupplyDef read_supply(const Value& table) {
    return {table["every"].seconds(1, 36'000), static_cast<std::size_t>(table["most"].whole(0, 50)),
            table["reach"].number(1, 500)};
}

FindsDef read_finds(const Value& table, const std::vector<CharmDef>& charms) {
    const Value jars = table["jars"];
    const Value shrines = table["shrines"];
    const auto read_blessing = [&](const Value& bonus) {
        const Index charm = bonus.key_among(ids_of(charms));
        return BlessingDef{charm, read_bonus(bonus, charm < charms.size() ? charms[charm].boon : Boon::damage)};
    };
    return {.margin = table["margin"].number(1, 600),
            .chest_reach = table["chests"]["reach"].number(1, 500),
            .jars = read_supply(jars),
            .spoils = {jars["gem"].number(0.01, 100), jars["potion"].number(0, 100), jars["gathering"].number(0, 100),
                       jars["reroll"].number(0, 100)},
            .gem_share = jars["gem_share"].number(0, 1),
            .shrines = read_supply(shrines),
            .prayer = shrines["prayer"].seconds(0.1, 60),
            .blessing_lasts = shrines["seconds"].seconds(1, 600),
            .blessings = each(shrines["blessings"].entries(1, 64), read_blessing)};
}

}  // namespace

const std::vector<std::string>& boon_names() {
    static const std::vector<std::string> names{"damage", "cooldown",     "area",  "amount", "critical", "armour",
                                                "health", "regeneration", "speed", "pickup", "xp",       "luck"};
    return names;
}

Arsenal read_arsenal(const Value& root) {
    Arsenal arsenal;
    arsenal.charms = each(root["charms"].entries(0, 64), read_charm);
    for (const Value& table : root["weapons"].entries(1, 64)) {
        read_weapon(table, arsenal);
    }
    arsenal.choices = read_choices(root["choices"]);
    arsenal.finds = read_finds(root["finds"], arsenal.charms);
    return arsenal;
}

}  // namespace gwimun::content
