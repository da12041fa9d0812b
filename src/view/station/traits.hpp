#pragma once

#include "view/station/scene.hpp"

namespace gwimun::view::indoors {

/// Bends, lifts and thins a posed body: the charge, the daze, the hop, and coming and going by sorcery.
/// `since_came` is the seconds since it was conjured or last appeared.
void strike_attitude(const Scene& scene, const station::Actor& actor, float since_came, gfx::Instance& body);

/// What hangs about a living named, by its element. A double has all of it but the shadow.
void show_traits(const Scene& scene, const station::Actor& actor, gfx::Instance& body);

/// Stars that circle its head, `radius` metres out.
void show_daze(const Scene& scene, const gfx::Instance& body, float radius);

}  // namespace gwimun::view::indoors
