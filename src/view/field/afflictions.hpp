#pragma once

#include <string_view>

#include "view/field/creatures.hpp"

// What the signatures do to the hero, and the stars of a stunned named.
namespace gwimun::view {

/// Tints her for the chill, the ice or the charm.
void afflict(const Scene& scene, Standing& hero);
/// Over her: the ice, the roots or the charm that holds her, and the frost that is creeping up.
void draw_holds(const Scene& scene);
/// How to break out, while she is held.
void draw_break_prompt(const Scene& scene, std::string_view dash_key);
void draw_stuns(const Scene& scene, const Creatures& creatures);

/// `blindness` after some more seconds: it goes toward 1 while she is blind, and back to 0.
float blinder(float blindness, const field::World& world, float seconds);
/// The dark closes in on her, and only the eyes of the evil spirits show in it.
void draw_blindness(const Scene& scene, const Creatures& creatures, float blindness);

}  // namespace gwimun::view
