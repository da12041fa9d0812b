#pragma once

#include "content/parade_rules.hpp"
#include "field/world.hpp"

// The Parade's rules, but for how its host gathers (muster.hpp). In a run of the Field they change nothing.
namespace gwimun::field {

/// Sets the clocks and the build for the opening, or for the host that the config asks for.
void begin_parade(World& world);

/// What the host should be by now.
content::HostStage host_stage(const World& world);

/// How far the waves, surges and named have come. In the Field it is the run clock.
inline Time cycle_time(const World& world) { return world.now() - world.parade.cycle_began; }

/// No wave, surge, roar or spell adds to a horde of this size.
std::size_t most_monsters(const World& world);

/// Pulls the camera back, and hurts a player who keeps to one spot.
void run_parade(World& world);

/// From 0, until the spot that she keeps to is marked, to 1 when it hurts.
float grasp_closed(const World& world);

/// What her level adds to every weapon's damage, as a share.
float damage_past_caps(const World& world);
content::WeaponLevel past_caps(const World& world, content::WeaponLevel figures);

/// Once the cards have run out, a level only adds to `past_caps`, and does not stop the run.
void pass_over_spent_cards(World& world);

}  // namespace gwimun::field
