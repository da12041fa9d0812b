#pragma once

#include "view/field/particles.hpp"
#include "view/field/standing.hpp"

// How the player's weapons look and sound.
namespace gwimun::view {

/// A name is empty where a weapon has no such thing.
struct WeaponLook {
    std::string_view sprite;
    std::string_view second_sprite;  ///< A sword's wake, a rope between knots or a pole.
    std::uint32_t light = 0;
    std::string_view fired;  ///< The sound of a use.
    std::string_view landed;
    Mote mote = Mote::blast;  ///< What a landing leaves.
};

/// By its motion, and by whether the player has evolved it.
const WeaponLook& look_of(const field::World& world, Index weapon);

void show_landing(const field::World& world, const field::BlowLanded& event, Particles& particles);

void add_blow_lights(const Scene& scene);
/// Pools and ropes.
void draw_ground_blows(const Scene& scene);
void add_poles(const Scene& scene, std::vector<Standing>& standing);
/// Whatever flies or swings.
void draw_blows(const Scene& scene);

}  // namespace gwimun::view
