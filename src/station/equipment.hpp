#pragma once

#include "station/world.hpp"

// What the things worn and fitted add up to. It is always worked out afresh from the base figures.
namespace gwimun::station {

struct Standing {
    int attack = 0;
    int defence = 0;
    Time warp_cooldown = 0;
    float step_noise = 1;  ///< A factor.
};

/// Pass a changed copy of the inventory to see what a change would do.
Standing standing(const content::StationRules& rules, const Inventory& inventory);

/// Brings the player's attack and defence up to date.
void reckon_standing(World& world);

/// The embers that the next step of attack costs; nothing once all are bought.
std::optional<int> attack_step_price(const World& world);

struct GunFigures {
    float damage = 0;  ///< Of a pellet.
    float hip_spread = 0;
    Time aim_time = 0;
    float zoom = 1;
    float noise = 0;
    float seen_from = 1;  ///< A factor of how far off monsters see the player.
    bool flash = true;
};

GunFigures figures(const content::StationRules& rules, Gun gun, const Sockets& fitted);

/// Of the gun in hand.
inline GunFigures figures(const World& world) {
    const Combat& combat = world.player.combat;
    return figures(world.rules, combat.gun, combat.fitted.at(slot(combat.gun)));
}

/// At close range, to the trunk, with every pellet.
int shots_to_kill(const World& world, Gun gun, const Sockets& fitted, int attack, Index breed);

}  // namespace gwimun::station
