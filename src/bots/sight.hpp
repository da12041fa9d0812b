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
    /// A warning, a pool or a fire.
    struct Ground {
        enum class Harm : std::uint8_t {
            blow,     ///< Once, to whoever is on it then.
            lasting,  ///< Again and again.
            ice       ///< To whoever stands still.
        };

        Harm harm = Harm::blow;
        combat::Patch::Shape shape = combat::Patch::Shape::circle;
        Vec2 position;
        Vec2 to;  ///< The far end of a lane or cone.
        float radius = 0;
        float begins_in = 0;
        float ends_in = 0;
        float damage = 0;  ///< With something added for a hold, a slowing or blindness.

        /// How far a point is from the way out. Below 0 outside.
        float depth(Vec2 point) const;
    };
    struct Circle {
        Vec2 position;
        float radius = 0;
    };
    struct Prize {
        Vec2 position;
        float size = 0;
    };

    Time at = 0;
    std::vector<Body> monsters;
    std::vector<Body> shots;
    std::vector<Ground> marks;
    std::vector<Circle> trees;  ///< As wide as they are to her.
    std::vector<Prize> gems;
    std::vector<Vec2> potions;
    std::vector<field::Find> finds;  ///< A chest is marked at the edge of the screen from anywhere.
    std::optional<Body> quarry;      ///< The nearest named or boss in view. A double has no shadow, and is never it.
    bool quarry_is_stunned = false;
    std::optional<Circle> ring;
    bool held = false;  ///< Frozen, rooted or charmed.
};

Sight look(const field::World& world);

/// Nobody reads a screen exactly: this shifts each moving thing, bends its course and mistimes each warning, by up to a
/// share `error`.
void misjudge(Sight& sight, float error, Random& random);

}  // namespace gwimun::bots
