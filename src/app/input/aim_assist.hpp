#pragma once

#include "core/vec3.hpp"

namespace gwimun::field {
struct World;
}
namespace gwimun::station {
struct World;
}

// Help with aiming. It bends a person's input before the rules see it, so a replay needs to know nothing of it.
// In both, `strength` is from 0, for none, to 1.
namespace gwimun::app {

/// Toward the monster that is nearest to `aim`, if one is near enough.
Vec2 assisted_aim(const field::World& world, Vec2 aim, float strength);

struct AimHelp {
    float grip = 1;  ///< Multiplies the player's own turning.
    Look pull;       ///< To be added to the look.
};
/// For the monster in plain sight that is nearest to the crosshair.
AimHelp help_aiming(const station::World& world, Look look, float strength, float seconds);

}  // namespace gwimun::app
