#include "station/equipment.hpp"

#include "content/station/bag_rules.hpp"

namespace gwimun::station {

Standing standing(const content::StationRules& rules, const Inventory& inventory) {
    Standing sum{rules.player.attack + inventory.attack_steps * rules.bag->attack_step, rules.player.defence,
                 rules.warp.cooldown};
    for (const Slot& worn : inventory.worn) {
        if (!worn.empty()) {
            const content::WornDef& def = rules.bag->worn.at(slot(worn.item));
            sum = {sum.attack + def.attack, sum.defence + def.defence, scaled(sum.warp_cooldown, def.warp_cooldown),
                   sum.step_noise * def.step_noise};
        }
    }
    return sum;
}

void reckon_standing(World& world) {
    const Standing now = standing(world.rules, world.player.inventory);
    world.player.combat.attack = now.attack;
    world.player.health.defence = now.defence;
}

std::optional<int> attack_step_price(const World& world) {
    const std::vector<int>& prices = world.rules.bag->step_prices;
    const auto bought = static_cast<std::size_t>(world.player.inventory.attack_steps);
    return bought < prices.size() ? std::optional(prices[bought]) : std::nullopt;
}

GunFigures figures(const content::StationRules& rules, Gun gun, const Sockets& fitted) {
    const content::GunDef& base = rules.gun(gun);
    GunFigures sum{static_cast<float>(base.damage), base.hip_spread, base.aim_time, base.zoom, base.noise};
    for (const Slot& socket : fitted) {
        if (!socket.empty()) {
            const content::AttachmentDef& def = rules.bag->attachment(socket.item);
            sum = {sum.damage * def.damage,
                   sum.hip_spread * def.hip_spread,
                   scaled(sum.aim_time, def.aim_time),
                   std::max(sum.zoom, def.least_zoom),
                   std::min(sum.noise, def.most_noise),
                   sum.seen_from * def.seen_from,
                   sum.flash && def.flash};
        }
    }
    return sum;
}

int shots_to_kill(const World& world, Gun gun, const Sockets& fitted, int attack, Index breed) {
    const content::Breed& victim = world.breed(breed);
    const float shot = figures(world.rules, gun, fitted).damage * static_cast<float>(world.rules.gun(gun).pellets);
    const int each = std::max(1, combat::damage_through(shot, attack, world.rules.monsters.of(victim.rank).defence));
    const float share = victim.rank == content::Rank::boss ? world.rules.tiger.health_share : 1;
    return (combat::hit_points(static_cast<float>(victim.stats.health) * share) + each - 1) / each;
}

}  // namespace gwimun::station
