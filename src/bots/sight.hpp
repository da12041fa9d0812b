#pragma once

#include <optional>
#include <vector>

#include "field/world.hpp"

namespace gwimun::bots {

/// What a person could read off the screen at one moment. A bot knows nothing else about the monsters.
struct Sight {
    struct Body {
        Vec2 position;
        Vec2 velocity;
        float reach = 0;  ///< It hurts within this distance of its centre.
        float damage = 0;
        float chase_speed = 0;  ///< 0 for what keeps its course.
    };
    struct Ground {
        Vec2 position;
        float radius = 0;
        float lands_in = 0;
        float damage = 0;
    };
    struct Prize {
        Vec2 position;
        float size = 0;
    };

    Time at = 0;
    std::vector<Body> monsters;
    std::vector<Body> shots;
    std::vector<Ground> marks;
    std::vector<Prize> gems;
    std::vector<Vec2> potions;
    std::optional<Body> quarry;  ///< The nearest named or boss in view.
    std::optional<Ground> ring;
};

Sight look(const field::World& world);

/// Nobody reads a screen exactly: this shifts each moving thing, and bends its course, by up to a share `error`.
void misjudge(Sight& sight, float error, Random& random);

}  // namespace gwimun::bots
