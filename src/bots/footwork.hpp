#pragma once

#include "bots/sight.hpp"

namespace gwimun::bots {

/// What a player knows of herself, with no delay.
struct Self {
    Vec2 position;
    Vec2 going;
    float radius = 0;
    float speed = 0;
    float health = 0;
    float health_share = 1;
    float pickup_range = 0;
    float dash_length = 0;  ///< 0 while she cannot dash.
    float dash_seconds = 0;
    float weapon_reach = 0;   ///< Of the shortest that she holds.
    bool struggles = false;   ///< She is held, and a dash would free her.
    float urge_to_stand = 0;  ///< To raise a ward.
    bool dashes_to_strike = false;
};

/// Imagines going each way for a second, among what was seen `delay` seconds ago, and takes the best.
field::Input choose_step(const content::BotDef& def, const Self& self, const Sight& sight, float delay,
                         const field::Terrain& terrain, Random& random);

}  // namespace gwimun::bots
