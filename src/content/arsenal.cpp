#include "content/arsenal.hpp"

#include "content/reader.hpp"

namespace gwimun::content {
namespace {

constexpr std::size_t most_levels = 8;

WeaponLevel read_level(const Value& row) {
    return {row["damage"].number(1, 1'000'000), row["cooldown"].seconds(0.05, 60), row["amount"].whole(1, 24),
            row["radius"].number(1, 1000)};
}

void needs_card(const Value& table) {
    table.needs(Need::Kind::text, "items." + table.key());
    table.needs(Need::Kind::text, "about." + table.key());
    table.needs(Need::Kind::sprite, "icon/" + table.key());
}

WeaponDef read_weapon(const Value& table) {
    needs_card(table);
    WeaponDef weapon;
    weapon.id = table.key();
    weapon.motion = table["motion"].choice<Motion>({"seek", "gust", "cleave", "orbit", "pulse", "pool"});
    weapon.levels = each(table["levels"].items(1, most_levels), read_level);
    weapon.push = table["push"].number(0, 30);
    const auto is = [&](auto... motions) { return ((weapon.motion == motions) || ...); };
    if (!is(Motion::pulse, Motion::cleave)) {
        weapon.range = table["range"].number(1, 2000);
        weapon.speed = table["speed"].number(10, 2000);
        weapon.lasts = table["seconds"].seconds(0.05, 30);
    }
    if (!is(Motion::orbit)) {
        weapon.stagger = table["stagger"].seconds(0, 2);
    }
    if (is(Motion::orbit, Motion::pool)) {
        weapon.interval = table["interval"].seconds(0.05, 10);
    }
    if (is(Motion::seek, Motion::gust, Motion::cleave)) {
        weapon.spread_degrees = table["spread_degrees"].number(0, 180);
    }
    if (is(Motion::seek)) {
        weapon.turn_rate = table["turn_rate"].number(0, 60);
    }
    if (is(Motion::seek, Motion::gust)) {
        weapon.pierce = table["pierce"].whole(1, 1000);
    }
    return weapon;
}

CharmDef read_charm(const Value& table) {
    needs_card(table);
    const auto boon = table["boon"].choice<Boon>(boon_names());
    const auto read_bonus = [boon](const Value& bonus) {
        switch (boon) {
            case Boon::cooldown:
            case Boon::armour: return bonus.number(0, 0.9);
            case Boon::amount: return static_cast<float>(bonus.whole(0, 12));
            case Boon::health: return bonus.number(0, 10'000);
            case Boon::regeneration: return bonus.number(0, 100);
            default: return bonus.number(0, 10);
        }
    };
    return {table.key(), boon, each(table["levels"].items(1, most_levels), read_bonus)};
}

}  // namespace

const std::vector<std::string>& boon_names() {
    static const std::vector<std::string> names{"damage", "cooldown",     "area",  "amount", "critical", "armour",
                                                "health", "regeneration", "speed", "pickup", "xp",       "luck"};
    return names;
}

Arsenal read_arsenal(const Value& root) {
    return {each(root["weapons"].entries(1, 64), read_weapon), each(root["charms"].entries(0, 64), read_charm)};
}

}  // namespace gwimun::content
